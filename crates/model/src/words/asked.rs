//! The sentence that closes an answer on the pencil mark that was asked about.

use super::Sentence;
use super::prose::capitalised;
use crate::grid::{Candidate, CellSet};
use crate::proof::Deduction;

/// `None` unless the deduction removes the mark.
pub(crate) fn closing(deduction: &Deduction, mark: Candidate) -> Option<Sentence> {
    let Candidate { digit, cell } = mark;
    let text = if deduction.eliminations.contains(mark) {
        format!("That is why {cell} cannot be {digit}.")
    } else {
        let placed = (deduction.placements & mark.rivals()).iter().next()?;
        match CellSet::of(&[cell, placed.cell]).shared_houses().first().filter(|_| placed.cell != cell) {
            Some(house) => format!("{house} can hold only one {digit}, so {cell} cannot be {digit}."),
            None => format!("A cell can hold only one digit, so {cell} cannot be {digit}."),
        }
    };
    Some(Sentence { text: capitalised(text), targets: vec![mark], ..Sentence::default() })
}
