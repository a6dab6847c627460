//! Works out what a step buys.

use lens_model::proving::Trial;
use lens_model::{Conclusions, Error, Finish, Outlook, Position, Step, Technique, TechniqueSet};

use crate::basics::Basics;
use crate::options::Options;
use crate::path::Solving;
use crate::survey::Solvability;

/// The position once no such step is left. Without a solution, no step is made.
pub fn exhaust(position: &Position, steps: Finish) -> Position {
    let techniques = match steps {
        Finish::Singles => TechniqueSet::up_to(Technique::NakedSingle),
        Finish::Basics => TechniqueSet::BASICS,
    };
    let Ok(mut solving) = Solving::new(position, &Options::only(techniques)) else {
        return position.clone();
    };
    solving.by_ref().for_each(drop);
    solving.position().clone()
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
