//! A deduction with its words.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::grid::{Candidate, Position};
use crate::notation;
use crate::proof::Deduction;
use crate::proof::argument::Argument;
use crate::words::{self, Passage, Sentence};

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
        let notation = notation::write(position, &deduction, &argument);
        Self { notation, ..Self::in_words(position, deduction, &argument) }
    }

    /// Like [`Self::new`], with an empty `notation`. It spares the viewer the code that writes it.
    #[doc(hidden)]
    pub fn without_notation(position: &Position, deduction: Deduction) -> Self {
        let argument = deduction.argument(position);
        Self::in_words(position, deduction, &argument)
    }

    fn in_words(position: &Position, deduction: Deduction, argument: &Argument) -> Self {
        Self {
            name: words::name(position, &deduction, argument),
            uniqueness: deduction.assumes_one_solution(position),
            notation: String::new(),
            summary: words::summary(&deduction),
            explanation: words::explanation(position, &deduction, argument),
            deduction,
        }
    }

    /// The cases and suppositions of the walk-through, in the order that they open.
    pub fn outline(&self) -> Vec<Passage> {
        words::outline(&self.graph, &self.explanation)
    }

    /// The step with its reason. `position` is the one that it holds in.
    pub fn told(&self, position: &Position) -> Told<'_> {
        Told { step: self, reason: self.reason(position) }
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

impl Deduction {
    /// Why the conclusions hold, in one or two sentences of at most 240 characters in all.
    pub fn reason(&self, position: &Position) -> String {
        words::reason(position, self, &self.argument(position))
    }
}

/// A step with its reason, as JavaScript and JSON see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told<'a> {
    step: &'a Step,
    reason: String,
}

impl<'a> Told<'a> {
    /// Steps that follow one another from `start`.
    pub fn in_turn(start: &Position, steps: &'a [Step]) -> Vec<Self> {
        let mut position = start.clone();
        let tell = |step: &'a Step| {
            let told = step.told(&position);
            position.apply(&step.conclusions());
            told
        };
        steps.iter().map(tell).collect()
    }

    /// The step itself.
    pub fn step(&self) -> &'a Step {
        self.step
    }

    /// See [`Deduction::reason`].
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

/// A chain that has reached no conclusion has the same reason in any position.
pub(super) fn write_partial<S: Serializer>(partial: &Option<Box<Step>>, to: S) -> Result<S::Ok, S::Error> {
    partial.as_deref().map(|step| Told { step, reason: words::UNFINISHED.to_owned() }).serialize(to)
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.write(None, serializer)
    }
}

impl Serialize for Told<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.step.write(Some(&self.reason), serializer)
    }
}

impl Step {
    // Written out because `flatten` sends every key to JavaScript afresh, which is most of the cost of a single.
    fn write<S: Serializer>(&self, reason: Option<&str>, serializer: S) -> Result<S::Ok, S::Error> {
        let Deduction { technique, also, variant, placements, eliminations, graph, table } = &self.deduction;
        let mut step = serializer.serialize_struct("Step", 15)?;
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
        step.serialize_field("signed", &self.conclusions().signed())?;
        step.serialize_field("summary", &self.summary)?;
        reason.iter().try_for_each(|reason| step.serialize_field("reason", reason))?;
        step.serialize_field("explanation", &self.explanation)?;
        step.serialize_field("outline", &self.outline())?;
        step.end()
    }
}

impl std::ops::Deref for Step {
    type Target = Deduction;

    fn deref(&self) -> &Deduction {
        &self.deduction
    }
}
