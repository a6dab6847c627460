//! Positions that are a bivalue universal grave but for a few candidates.

use lens_model::argument::Deadly;
use lens_model::{CandidateSet, CellSet, DigitSet, Position};

use super::MOST_GUARDIANS;

pub(crate) fn graves(position: &Position) -> Vec<Deadly> {
    let mut found = Vec::new();
    if position.candidates().len() <= 2 * position.open().len() + MOST_GUARDIANS {
        choose(position, position.open() - position.cells_with(2), CandidateSet::EMPTY, &mut found);
    }
    found
}

/// Tries each pair of digits as the pattern's in each of the `crowded` cells.
fn choose(position: &Position, mut crowded: CellSet, guardians: CandidateSet, found: &mut Vec<Deadly>) {
    let Some(cell) = crowded.pop() else {
        return found.extend(Deadly::grave(position, guardians).filter(|_| !guardians.is_empty()));
    };
    for (first, second) in position.marks(cell).pairs() {
        let others = position.select(DigitSet::ALL.without(first).without(second), cell.into());
        choose(position, crowded, guardians | others, found);
    }
}
