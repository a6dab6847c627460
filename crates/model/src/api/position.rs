//! The grid's calls that can fail, with their failures put into words.

use super::{Error, ErrorCode};
use crate::grid::{CellSet, Digit, Edit, Position};
use crate::proof::Deduction;

impl Position {
    /// A grid with these digits, of which those in `givens` were given, and every pencil mark that they allow.
    pub fn new(digits: &[Option<Digit>; 81], givens: CellSet) -> Result<Self, Error> {
        Ok(Self::from_digits(digits, givens)?)
    }

    /// The same position, or an error if some open cell has no pencil mark left.
    pub fn require_candidates(self) -> Result<Self, Error> {
        Ok(self.unless_bare()?)
    }

    /// It fills nothing in.
    #[deprecated = "use `require_candidates`"]
    pub fn filled_in(self) -> Result<Self, Error> {
        self.require_candidates()
    }

    /// The position after a change. A change that breaks a rule of the grid is an error.
    pub fn edited(&self, edit: Edit) -> Result<Self, Error> {
        Ok(self.after_edit(edit)?)
    }

    /// The position after a deduction, which is verified first. A sound step empties a cell only where
    /// there was no solution, and that is the error.
    pub fn after(&self, deduction: &Deduction) -> Result<Self, Error> {
        deduction.verify(self)?;
        let mut after = self.clone();
        after.apply(&deduction.conclusions());
        let unplaced = deduction.placements - after.placed();
        let emptied = after.bare_cells() | unplaced.cells();
        if emptied.is_empty() { Ok(after) } else { Err(Error::emptied(emptied)) }
    }

    /// The error for a position that is proven to have no solution. It points at the fault where it can.
    pub fn no_solution(&self) -> Error {
        Error::complaining(ErrorCode::NoSolution, self.diagnosis().into())
    }
}
