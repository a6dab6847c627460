//! A player's changes to a position.

use serde::Deserialize;

use super::{Breach, Candidate, CandidateSet, Cell, CellSet, DigitSet, Position};

/// One thing that a player can do to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// Writes a given, over whatever the cell holds.
    Give(Candidate),
    /// Writes a digit, over any but a given.
    Place(Candidate),
    /// Rubs a pencil mark out, or writes it back.
    Toggle(Candidate),
    /// Takes the digit out of a cell.
    Clear(#[cfg_attr(feature = "typescript", ts(as = "String"))] Cell),
    /// Takes out every wrong digit, and writes back every true pencil mark.
    Mend,
    /// Writes back every pencil mark that the digits allow.
    Recompute,
}

impl Position {
    /// The position after a change. A change that breaks a rule of the grid is an error.
    pub fn edited(&self, edit: Edit) -> Result<Self, Breach> {
        let (mut placed, mut givens, mut erased) = (self.placed(), self.givens(), self.erased());
        let in_cell = |cell: Cell| CandidateSet::product(DigitSet::ALL, cell.into());
        match edit {
            Edit::Place(Candidate { cell, .. }) | Edit::Toggle(Candidate { cell, .. })
                if givens.contains(cell) =>
            {
                return Err(Breach::Given(cell));
            }
            Edit::Give(digit) => {
                placed = (placed - in_cell(digit.cell)) | digit.into();
                givens.insert(digit.cell);
            }
            Edit::Place(digit) => placed = (placed - in_cell(digit.cell)) | digit.into(),
            Edit::Toggle(mark) if self.has(mark) => erased.insert(mark),
            Edit::Toggle(mark) if erased.contains(mark) => erased.remove(mark),
            Edit::Toggle(mark) => {
                let blockers = placed & (mark.rivals() | mark.into());
                return Err(Breach::Blocked { mark, by: blockers.cells() });
            }
            Edit::Clear(cell) => placed -= in_cell(cell),
            Edit::Mend => {
                let mistakes = self.mistakes();
                placed -= mistakes.wrong;
                erased -= mistakes.erased;
            }
            Edit::Recompute => erased = CandidateSet::EMPTY,
        }
        Self::assembled(placed, givens, erased)
    }

    pub(crate) fn assembled(
        placed: CandidateSet,
        givens: CellSet,
        erased: CandidateSet,
    ) -> Result<Self, Breach> {
        let digits = std::array::from_fn(|index| placed.digits_in(Cell::new(index)?).first());
        let mut position = Self::new(&digits, givens)?;
        position.retain(*position.candidates() - erased);
        position.require_candidates()
    }
}
