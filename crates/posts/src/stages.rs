//! The positions that a move could have been written for. Writers leave out the easy steps.

use lens_model::{Cell, Conclusions, Position, TechniqueSet};
use lens_solver::{Finish, Options, Solving};

const ALONE: [Option<&str>; 3] = [None, Some("Judged after the singles."), Some("Judged after the basics.")];
const AFTER_EARLIER_MOVES: &str = "Judged after the earlier moves.";
const IN_TURN: [Option<&str>; 3] = [
    Some(AFTER_EARLIER_MOVES),
    Some("Judged after the earlier moves and the singles."),
    Some("Judged after the earlier moves and the basics."),
];

#[derive(Clone)]
pub(crate) struct Stage {
    pub position: Position,
    /// How it differs from the grid as shown, in a sentence.
    pub note: Option<&'static str>,
}

/// The grid as shown, and what the basics make of it.
pub(crate) fn alone(shown: &Position) -> Vec<Stage> {
    with_basics(shown, ALONE)
}

/// The same for the position that the earlier moves have reached.
pub(crate) fn in_turn(reached: &Position) -> Vec<Stage> {
    with_basics(reached, IN_TURN)
}

fn with_basics(position: &Position, notes: [Option<&'static str>; 3]) -> Vec<Stage> {
    let singles = Finish::Singles.made_in(position);
    let basics = Finish::Basics.made_in(&singles);
    let stages = [position.clone(), singles, basics].into_iter().zip(notes);
    let mut stages: Vec<Stage> = stages.map(|(position, note)| Stage { position, note }).collect();
    stages.dedup_by(|later, earlier| later.position == earlier.position);
    stages
}

/// The grid with just what the earlier moves claim, where a log stands.
pub(crate) fn as_logged(position: &Position) -> Stage {
    Stage { position: position.clone(), note: Some(AFTER_EARLIER_MOVES) }
}

/// The position after each basic step in turn. A writer may have stopped at any of them.
pub(crate) fn part_way(start: &Position) -> impl Iterator<Item = Stage> + use<> {
    let mut position = start.clone();
    Solving::new(start, &Options::only(TechniqueSet::BASICS)).into_iter().flatten().map(move |step| {
        position.apply(&step.conclusions());
        Stage { position: position.clone(), note: Some("Judged after some of the basics.") }
    })
}

/// The grid with the digits that a move places taken out again. A last pencil mark looks like a digit.
pub(crate) fn reopened(shown: &Position, claimed: &Conclusions) -> Option<Stage> {
    let placed = claimed.placements & shown.placed();
    if placed.is_empty() {
        return None;
    }
    let mut position = shown.keeping(Cell::all().filter(|&cell| !placed.cells().contains(cell)).collect());
    position.retain(*shown.candidates() | placed);
    Some(Stage { position, note: Some("Judged before its digit was written in.") })
}
