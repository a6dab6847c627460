//! A deduction with its words.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::grid::{Candidate, Position};
use crate::notation;
use crate::proof::Deduction;
use crate::words::{self, Sentence};

/// One deduction, proven by its graph and told in a player's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Step {
    /// With its variant: "Doubly Linked ALS-XZ".
    pub name: String,
    /// The technique, conclusions and graph. A step dereferences to it.
    #[cfg_attr(feature = "typescript", ts(flatten))]
    pub deduction: Deduction,
    /// True when the step assumes a single solution.
    pub uniqueness: bool,
    /// One line; Eureka for every chain.
    pub notation: String,
    /// The conclusions in words: "r1c3 and r4c4 cannot be 2."
    pub summary: String,
    /// The walk-through. Every link belongs to a sentence.
    pub explanation: Vec<Sentence>,
}

impl Step {
    /// Puts a deduction into words. It must hold in `position`; see [`Deduction::verify`].
    pub fn new(position: &Position, deduction: Deduction) -> Self {
        let argument = deduction.argument(position);
        Self {
            name: words::name(position, &deduction, &argument),
            uniqueness: deduction.assumes_one_solution(position),
            notation: notation::write(position, &deduction, &argument),
            summary: words::summary(position, &deduction),
            explanation: words::explanation(position, &deduction, &argument),
            deduction,
        }
    }

    /// Makes the words end on a pencil mark that the step removes, directly or by placing a rival.
    pub fn end_on(&mut self, mark: Candidate) {
        let ends_there = self.explanation.last().is_some_and(|last| last.targets == [mark]);
        let Some(closing) = words::closing(self, mark).filter(|_| !ends_there) else { return };
        if !self.eliminations.contains(mark) {
            self.summary = format!("{} {}", self.summary, closing.text);
        }
        self.explanation.push(closing);
    }
}

// Written out because `flatten` sends every key to JavaScript afresh, which is most of the cost of a single.
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Deduction { technique, also, variant, placements, eliminations, graph, table } = &self.deduction;
        let mut step = serializer.serialize_struct("Step", 12)?;
        step.serialize_field("technique", technique)?;
        step.serialize_field("also", also)?;
        variant.iter().try_for_each(|variant| step.serialize_field("variant", variant))?;
        step.serialize_field("name", &self.name)?;
        step.serialize_field("placements", placements)?;
        step.serialize_field("eliminations", eliminations)?;
        step.serialize_field("uniqueness", &self.uniqueness)?;
        step.serialize_field("graph", graph)?;
        table.iter().try_for_each(|table| step.serialize_field("table", table))?;
        step.serialize_field("notation", &self.notation)?;
        step.serialize_field("summary", &self.summary)?;
        step.serialize_field("explanation", &self.explanation)?;
        step.end()
    }
}

impl std::ops::Deref for Step {
    type Target = Deduction;

    fn deref(&self) -> &Deduction {
        &self.deduction
    }
}
