//! The positions that a move could have been written for. Writers leave out the easy steps.

use lens_messages::{Term, term};
use lens_model::{Cell, Conclusions, Finish, Position, TechniqueSet};
use lens_solver::{Options, Solving, exhaust};

static ALONE: [Option<Term>; 3] = [None, Some(term!(judged_after_singles)), Some(term!(judged_after_basics))];
static IN_TURN: [Option<Term>; 3] = [
    Some(term!(judged_after_moves)),
    Some(term!(judged_after_moves_and_singles)),
    Some(term!(judged_after_moves_and_basics)),
];

#[derive(Clone)]
pub(crate) struct Stage {
    pub position: Position,
    /// How it differs from the grid as shown, in a sentence.
    pub note: Option<Term>,
}

/// The grid as shown, and what the basics make of it.
pub(crate) fn alone(shown: &Position) -> Vec<Stage> {
    with_basics(shown, ALONE)
}

/// The same for the position that the earlier moves have reached.
pub(crate) fn in_turn(reached: &Position) -> Vec<Stage> {
    with_basics(reached, IN_TURN)
}

fn with_basics(position: &Position, notes: [Option<Term>; 3]) -> Vec<Stage> {
    let singles = exhaust(position, Finish::Singles);
    let basics = exhaust(&singles, Finish::Basics);
    let stages = [position.clone(), singles, basics].into_iter().zip(notes);
    let mut stages: Vec<Stage> = stages.map(|(position, note)| Stage { position, note }).collect();
    stages.dedup_by(|later, earlier| later.position == earlier.position);
    stages
}

/// The grid with just what the earlier moves claim, where a log stands.
pub(crate) fn as_logged(position: &Position) -> Stage {
    Stage { position: position.clone(), note: Some(term!(judged_after_moves)) }
}

/// The position after each basic step in turn. A writer may have stopped at any of them.
pub(crate) fn part_way(start: &Position) -> impl Iterator<Item = Stage> + use<> {
    let mut position = start.clone();
    Solving::new(start, &Options::only(TechniqueSet::BASICS)).into_iter().flatten().map(move |step| {
        position.apply(&step.conclusions());
        Stage { position: position.clone(), note: Some(term!(judged_part_way)) }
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
    Some(Stage { position, note: Some(term!(judged_before_digit)) })
}

/// Whether all that is claimed has come about in the position.
pub(crate) fn bears_out(position: &Position, claimed: &Conclusions) -> bool {
    let standing = *position.candidates() | position.placed();
    let is_done =
        (claimed.eliminations & standing).is_empty() && claimed.placements.is_subset(&position.placed());
    !claimed.is_empty() && is_done
}
