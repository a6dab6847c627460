//! The easy steps that writers leave out.

use lens_model::{Conclusions, Position, Technique, TechniqueSet};
use lens_solver::{Finish, Options, Solving};

/// The position once no such step is left. Without a solution, no step is made.
pub(crate) fn after(position: &Position, steps: Finish) -> Position {
    let techniques = match steps {
        Finish::Singles => TechniqueSet::up_to(Technique::NakedSingle),
        Finish::Basics => TechniqueSet::BASICS,
    };
    match Solving::new(position, &Options::only(techniques)) {
        Ok(mut solving) => {
            solving.by_ref().for_each(drop);
            solving.position().clone()
        }
        Err(_) => position.clone(),
    }
}

/// Adds what has been found in `other`, a position of the same puzzle.
pub(crate) fn catch_up(position: &mut Position, other: &Position) {
    position.apply(&Conclusions::placing(other.placed()));
    position.retain(*other.candidates());
}

/// A position that a move could have been written for.
pub(crate) struct Stage {
    pub position: Position,
    /// How it differs from the grid as shown, in a sentence.
    pub note: Option<&'static str>,
}

/// A position, and then that position after its singles and after its basics.
pub(crate) fn from(position: &Position, notes: [Option<&'static str>; 3]) -> Vec<Stage> {
    let singles = after(position, Finish::Singles);
    let basics = after(&singles, Finish::Basics);
    let stages = [position.clone(), singles, basics].into_iter().zip(notes);
    let mut stages: Vec<Stage> = stages.map(|(position, note)| Stage { position, note }).collect();
    stages.dedup_by(|later, earlier| later.position == earlier.position);
    stages
}
