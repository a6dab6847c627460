//! A player's changes to a position, and the mistakes among them.

use serde::{Deserialize, Serialize};

use super::{Candidate, CandidateSet, Cell, CellSet, Position};
use crate::support::prose::list;
use crate::{Error, ErrorCode, Solutions};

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

/// Where a position has left its puzzle's solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mistakes {
    /// Placed digits that are wrong.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Candidate>"))]
    pub wrong: CandidateSet,
    /// True candidates that were rubbed out.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Candidate>"))]
    pub erased: CandidateSet,
}

impl Position {
    /// The position after a change. A change that breaks a rule of the grid is an error.
    pub fn edited(&self, edit: Edit) -> Result<Self, Error> {
        let (mut placed, mut givens, mut erased) = (self.placed(), self.givens(), self.erased());
        let in_cell = |cell: Cell| self.placed() & CandidateSet::product(super::DigitSet::ALL, cell.into());
        match edit {
            Edit::Place(Candidate { cell, .. }) | Edit::Toggle(Candidate { cell, .. })
                if givens.contains(cell) =>
            {
                return Err(
                    Error::new(ErrorCode::Conflict, format!("{cell} is a given.")).with_cells(cell.into())
                );
            }
            Edit::Give(candidate) | Edit::Place(candidate) => {
                placed = (placed - in_cell(candidate.cell)) | candidate.into();
                givens |= if matches!(edit, Edit::Give(_)) { candidate.cell.into() } else { CellSet::EMPTY };
            }
            Edit::Toggle(mark) if self.has(mark) => erased.insert(mark),
            Edit::Toggle(mark) if erased.contains(mark) => erased.remove(mark),
            Edit::Toggle(mark) => {
                let blockers = (placed & (mark.rivals() | mark.into())).cells();
                let message = format!(
                    "{} cannot have the pencil mark {}, because of {}.",
                    mark.cell,
                    mark.digit,
                    list(blockers, "and")
                );
                return Err(Error::new(ErrorCode::Conflict, message).with_cells(blockers));
            }
            Edit::Clear(cell) => placed -= in_cell(cell),
            Edit::Mend => {
                let mistakes = self.mistakes();
                (placed, erased) = (placed - mistakes.wrong, erased - mistakes.erased);
            }
            Edit::Recompute => erased = CandidateSet::EMPTY,
        }
        let digits = std::array::from_fn(|index| placed.digits_in(Cell::new(index)?).first());
        let mut position = Self::new(&digits, givens)?;
        position.retain(*position.candidates() - erased);
        position.filled_in()
    }

    /// None if the position can be finished, or if its givens cannot.
    pub fn mistakes(&self) -> Mistakes {
        if self.solutions() != Solutions::None {
            return Mistakes::default();
        }
        let solvable =
            [CellSet::ALL, self.givens()].into_iter().find_map(|cells| self.keeping(cells).solutions().any());
        solvable.map_or_else(Mistakes::default, |solution| Mistakes {
            wrong: self.placed() - solution,
            erased: self.erased() & solution,
        })
    }

    /// The error for a position without a solution, which points at the fault where it can.
    pub fn no_solution(&self) -> Error {
        let error =
            |message: String, cells: CellSet| Error::new(ErrorCode::NoSolution, message).with_cells(cells);
        let Mistakes { wrong, erased } = self.mistakes();
        for (cells, fault) in
            [(wrong.cells(), "a wrong digit is"), (erased.cells(), "a true pencil mark is missing")]
        {
            if !cells.is_empty() {
                return error(
                    format!("There is no solution from here: {fault} in {}.", list(cells, "and")),
                    cells,
                );
            }
        }
        let placed = CellSet::ALL - self.open();
        let solvable_without =
            |&cell: &Cell| self.keeping(placed.without(cell)).solutions() != Solutions::None;
        let suspects: CellSet = placed.iter().filter(solvable_without).collect();
        let advice = match suspects.len() {
            0 => "More than one digit must be wrong.".to_owned(),
            1..=6 => format!("Check {}.", list(suspects, "and")),
            _ => format!("One wrong digit would explain it, in any of {suspects}."),
        };
        error(format!("This puzzle has no solution. {advice}"), suspects)
    }
}
