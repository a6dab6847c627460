//! The easy steps that writers leave out.

use lens_model::Position;
use lens_solver::Finish;

/// A position that a move could have been written for.
pub(crate) struct Stage {
    pub position: Position,
    /// How it differs from the grid as shown, in a sentence.
    pub note: Option<&'static str>,
}

/// A position, and then that position after its singles and after its basics.
pub(crate) fn from(position: &Position, notes: [Option<&'static str>; 3]) -> Vec<Stage> {
    let singles = Finish::Singles.made_in(position);
    let basics = Finish::Basics.made_in(&singles);
    let stages = [position.clone(), singles, basics].into_iter().zip(notes);
    let mut stages: Vec<Stage> = stages.map(|(position, note)| Stage { position, note }).collect();
    stages.dedup_by(|later, earlier| later.position == earlier.position);
    stages
}
