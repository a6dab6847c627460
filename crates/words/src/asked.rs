//! The sentence that closes an answer on the pencil mark that was asked about.

use super::Sentence;
use lens_grid::{Candidate, CellSet};
use lens_messages::msg;
use lens_proof::Deduction;

/// `None` unless the deduction removes the mark, directly or by placing a rival.
pub fn closing(deduction: &Deduction, mark: Candidate) -> Option<Sentence> {
    let Candidate { digit, cell } = mark;
    let message = if deduction.eliminations.contains(mark) {
        msg!(answer_removed, cell, digit)
    } else {
        let placed = (deduction.placements & mark.rivals()).iter().next()?;
        match CellSet::of(&[cell, placed.cell]).shared_houses().first().filter(|_| placed.cell != cell) {
            Some(house) => msg!(answer_in_house, house, digit, cell),
            None => msg!(answer_in_cell, cell, digit),
        }
    };
    Some(Sentence { targets: vec![mark], ..Sentence::new(&message) })
}
