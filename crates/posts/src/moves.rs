//! One move of a post, with its verdict.

use lens_model::support::Excerpt;
use lens_model::{Error, ErrorCode, Position, Step};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::ending::Ending;

/// What is known of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Its links hold, and its conclusions follow.
    Holds,
    /// A link or a claim is wrong.
    False,
    /// It cannot be read, or its position is not known, and so it may be right or wrong.
    Unread,
}

/// A move as it was written and judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Move {
    /// Its lines, without the forum's tags.
    pub text: String,
    /// The line of the post where it begins, from 1.
    pub line: usize,
    /// Whether it holds.
    pub verdict: Verdict,
    /// The position that it was judged in.
    #[cfg_attr(feature = "typescript", ts(as = "lens_model::support::PositionRecord"))]
    pub position: Position,
    /// How that differs from the grid as shown, or the proof from what was written.
    pub note: Option<String>,
    /// What it proves, if it holds.
    pub step: Option<Step>,
    /// Why it is false or unread. `at` is a place in `text`.
    pub error: Option<Error>,
    /// Its `stte` or `bte`, which has a verdict of its own.
    pub ending: Option<Ending>,
    /// The move with one slip put right, if that makes it hold.
    pub suggestion: Option<String>,
}

impl Move {
    pub(crate) fn new(excerpt: &Excerpt, position: &Position, note: Option<&str>) -> Self {
        Self {
            text: excerpt.text.clone(),
            line: excerpt.lines[0] + 1,
            verdict: Verdict::Holds,
            position: position.clone(),
            note: note.map(str::to_owned),
            step: None,
            error: None,
            ending: None,
            suggestion: None,
        }
    }

    pub(crate) fn refused(self, error: Error) -> Self {
        let is_false = matches!(error.code, ErrorCode::BadLink | ErrorCode::BadConclusion);
        Self { verdict: if is_false { Verdict::False } else { Verdict::Unread }, error: Some(error), ..self }
    }

    /// `position` is the post's first, since its own grid has that `fault`.
    pub(crate) fn without_a_grid(excerpt: &Excerpt, position: &Position, fault: &Error) -> Self {
        let message = format!("The grid of this move cannot be read. {fault}");
        Self::new(excerpt, position, None).refused(Error::new(ErrorCode::Syntax, message))
    }
}

// Written out because a step needs its position to give its reason.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Move", 9)?;
        fields.serialize_field("text", &self.text)?;
        fields.serialize_field("line", &self.line)?;
        fields.serialize_field("verdict", &self.verdict)?;
        fields.serialize_field("position", &self.position)?;
        self.note.iter().try_for_each(|note| fields.serialize_field("note", note))?;
        self.step.iter().try_for_each(|step| fields.serialize_field("step", &step.told(&self.position)))?;
        self.error.iter().try_for_each(|error| fields.serialize_field("error", error))?;
        self.ending.iter().try_for_each(|ending| fields.serialize_field("ending", ending))?;
        self.suggestion.iter().try_for_each(|text| fields.serialize_field("suggestion", text))?;
        fields.end()
    }
}
