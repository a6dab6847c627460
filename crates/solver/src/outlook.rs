//! What a step buys.

use lens_model::proving::Trial;
use lens_model::{Conclusions, Error, Position, Step, Technique, TechniqueSet};
use serde::Serialize;

use crate::basics::Basics;
use crate::options::Options;
use crate::path::Solving;
use crate::survey::Solvability;

/// Where a step leads. The better of two outlooks is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outlook {
    /// The cells that it and the basics after it fill.
    pub placed: usize,
    /// What is then enough to finish the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub finishes: Option<Finish>,
}

/// The steps that are enough to finish a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    /// Singles, intersections and subsets.
    Basics,
    /// Singles alone.
    Singles,
}

impl Finish {
    /// The position once no such step is left. Without a solution, no step is made.
    pub fn made_in(self, position: &Position) -> Position {
        let techniques = match self {
            Self::Singles => TechniqueSet::up_to(Technique::NakedSingle),
            Self::Basics => TechniqueSet::BASICS,
        };
        let Ok(mut solving) = Solving::new(position, &Options::only(techniques)) else {
            return position.clone();
        };
        solving.by_ref().for_each(drop);
        solving.position().clone()
    }
}

pub(crate) struct Lookout<'a> {
    position: &'a Position,
    basics: Basics,
    exhausted: Position,
}

impl<'a> Lookout<'a> {
    pub fn new(position: &'a Position, solvability: &Solvability) -> Self {
        let basics = Basics::new(&solvability.solution);
        Self { position, exhausted: basics.exhaust(position), basics }
    }

    pub fn after(&self, conclusions: &Conclusions) -> Outlook {
        let left = self.basics.after(&self.exhausted, conclusions).open().len();
        let finish = || if self.singles_finish(conclusions) { Finish::Singles } else { Finish::Basics };
        Outlook { placed: self.position.open().len() - left, finishes: (left == 0).then(finish) }
    }

    fn singles_finish(&self, conclusions: &Conclusions) -> bool {
        let mut position = self.position.clone();
        position.apply(conclusions);
        let mut trial = Trial::new(&position);
        trial.settle() && trial.open().is_empty()
    }
}

/// What each of the position's `steps` leads to. They must hold there.
pub fn outlooks(position: &Position, steps: &[Step]) -> Result<Vec<Outlook>, Error> {
    let lookout = Lookout::new(position, &Solvability::of(position)?);
    Ok(steps.iter().map(|step| lookout.after(&step.conclusions())).collect())
}
