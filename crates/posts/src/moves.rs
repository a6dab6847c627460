//! One move of a post, with its verdict.

use lens_messages::{Term, msg};
use lens_model::support::Excerpt;
use lens_model::{Error, ErrorCode, Position, Step};
use serde::Serialize;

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// What it proves, if it holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
    /// Why it is false or unread. `at` is a place in `text`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
    /// Its `stte` or `bte`, which has a verdict of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// The move with one slip put right, if that makes it hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<String>,
}

impl Move {
    pub(crate) fn new(excerpt: &Excerpt, position: &Position, note: Option<Term>) -> Self {
        Self {
            text: excerpt.text.clone(),
            line: excerpt.lines[0] + 1,
            verdict: Verdict::Holds,
            position: position.clone(),
            note: note.map(|note| note.text().to_owned()),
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
        let message = msg!(move_without_grid, fault = &fault.message);
        Self::new(excerpt, position, None).refused(Error::new(ErrorCode::Syntax, message))
    }
}
