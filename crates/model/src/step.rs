//! A deduction with its words.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{Error, ErrorCode, Outlook};
use lens_grid::{Candidate, Position};
use lens_messages::{Arg, msg};
use lens_proof::Deduction;
use lens_proof::argument::Argument;
use lens_words::{Passage, Sentence};

/// One deduction, proven by its graph and told in a player's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Step {
    /// With its variant: "Doubly Linked ALS-XZ".
    pub name: String,
    /// The same for programs, which no language changes: "doubly-linked-als-xz".
    pub name_id: String,
    /// The technique, conclusions and graph. A step dereferences to it.
    #[cfg_attr(feature = "typescript", ts(flatten))]
    pub deduction: Deduction,
    /// True when the step assumes a single solution.
    pub uniqueness: bool,
    /// One line; Eureka for every chain.
    pub notation: String,
    /// The conclusions with signs: "+4 r1c1, -6 r5c3".
    pub signed: String,
    /// The conclusions in words: "r1c3 and r4c4 cannot be 2."
    pub summary: String,
    /// Why they hold, in one or two sentences of at most 240 characters in all.
    pub reason: String,
    /// The walk-through. Every link belongs to a sentence.
    pub explanation: Vec<Sentence>,
    /// The cases and suppositions of the walk-through, in the order that they open.
    pub outline: Vec<Passage>,
    /// What singles and basics do after it, where that was asked for.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub outlook: Option<Outlook>,
}

impl Step {
    /// Puts a deduction into words, in the chosen language. It must hold in `position`; see [`Deduction::verify`].
    pub fn new(position: &Position, deduction: Deduction) -> Self {
        let argument = deduction.argument(position);
        let notation = lens_notation::write(position, &deduction, &argument);
        let signed = lens_notation::signed(&deduction.conclusions());
        Self { notation, signed, ..Self::in_words(position, deduction, &argument) }
    }

    /// The same with its notation left empty, for a viewer that shows none and should be small.
    #[doc(hidden)]
    pub fn in_words(position: &Position, deduction: Deduction, argument: &Argument) -> Self {
        let name = lens_words::name(position, &deduction, argument);
        let told = lens_words::walk_through(position, &deduction, argument);
        Self {
            name: name.message.to_string(),
            name_id: name.id,
            uniqueness: deduction.assumes_one_solution(position),
            notation: String::new(),
            signed: String::new(),
            summary: lens_words::summary(&deduction).sentence(),
            reason: lens_words::reason(position, &deduction, argument),
            explanation: told.sentences,
            outline: told.outline,
            outlook: None,
            deduction,
        }
    }

    /// Makes the words end on a pencil mark that the step removes, directly or by placing a rival.
    pub fn end_on(&mut self, mark: Candidate) {
        let ends_there = self.explanation.last().is_some_and(|last| last.targets == [mark]);
        let Some(closing) = lens_words::closing(self, mark).filter(|_| !ends_there) else { return };
        if !self.eliminations.contains(mark) {
            self.summary = msg!(two_sentences, first = &self.summary, second = &closing.text).to_string();
        }
        self.explanation.push(closing);
    }
}

/// The position after a deduction, which is verified first. A sound step empties a cell only where
/// there was no solution, and that is the error.
pub fn after(position: &Position, deduction: &Deduction) -> Result<Position, Error> {
    deduction.verify(position)?;
    let mut after = position.clone();
    after.apply(&deduction.conclusions());
    let unplaced = deduction.placements - after.placed();
    let cells = after.bare_cells() | unplaced.cells();
    if cells.is_empty() {
        return Ok(after);
    }
    let message = msg!(step_empties_cells, cells = Arg::list(cells));
    Err(Error::new(ErrorCode::NoSolution, message).with_cells(cells))
}

// Written out because `flatten` sends every key to JavaScript afresh, which is most of the cost of a single.
// The patterns name every field, so the compiler refuses one that is left out.
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            name,
            name_id,
            deduction,
            uniqueness,
            notation,
            signed,
            summary,
            reason,
            explanation,
            outline,
            outlook,
        } = self;
        let Deduction { technique, also, variant, placements, eliminations, graph, table } = deduction;
        let mut step = serializer.serialize_struct("Step", 17)?;
        step.serialize_field("technique", technique)?;
        step.serialize_field("also", also)?;
        variant.iter().try_for_each(|variant| step.serialize_field("variant", variant))?;
        step.serialize_field("name", &Usually(technique.name(), name))?;
        step.serialize_field("nameId", &Usually(technique.id(), name_id))?;
        step.serialize_field("placements", placements)?;
        step.serialize_field("eliminations", eliminations)?;
        step.serialize_field("uniqueness", uniqueness)?;
        step.serialize_field("graph", graph)?;
        table.iter().try_for_each(|table| step.serialize_field("table", table))?;
        step.serialize_field("notation", notation)?;
        step.serialize_field("signed", signed)?;
        step.serialize_field("summary", summary)?;
        step.serialize_field("reason", reason)?;
        step.serialize_field("explanation", explanation)?;
        step.serialize_field("outline", outline)?;
        outlook.iter().try_for_each(|outlook| step.serialize_field("outlook", outlook))?;
        step.end()
    }
}

/// A text that is usually the fixed one before it. JavaScript is handed a fixed text only once.
struct Usually<'a>(&'static str, &'a str);

impl Serialize for Usually<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(usual, text) = self;
        if cfg!(target_family = "wasm") && text == usual {
            serializer.serialize_unit_variant("Usually", 0, usual)
        } else {
            serializer.serialize_str(text)
        }
    }
}

impl std::ops::Deref for Step {
    type Target = Deduction;

    fn deref(&self) -> &Deduction {
        &self.deduction
    }
}
