//! What the solution says of a sheet. All of this searches, so a page asks it of a worker.

use super::{Change, Sheet};
use crate::{CandidateSet, CellSet, Mistakes, Position, Solutions};

impl Sheet {
    /// The wrong digits and the erased true candidates that leave it without a solution.
    pub fn mistakes(&self) -> Mistakes {
        if let Ok(position) = self.position() {
            return position.mistakes();
        }
        // Digits clash, or a cell is bare, so only the givens can say what is right.
        let puzzle = Position::assembled(self.givens, self.givens.cells(), CandidateSet::EMPTY).ok();
        let solution = puzzle.and_then(|puzzle| puzzle.try_solutions().ok()?.any());
        let departure =
            |solution| Mistakes { wrong: self.entries - solution, erased: self.erased & solution };
        solution.map(departure).unwrap_or_default()
    }

    /// Whether the player's notes list every candidate that is left. `None` if only they can say: the
    /// notes are nearly everywhere, and yet may be partial or hold a slip.
    pub fn has_complete_notes(&self) -> Option<bool> {
        let open = CellSet::ALL - self.digits().cells();
        let unnoted = open - self.jottings.cells();
        if unnoted.len() * 4 > open.len() {
            return Some(false);
        }
        let trusted = self.changed(&Change::TrustNotes).ok()?.position().ok()?;
        let leaves_a_solution = trusted.try_solutions().is_ok_and(|found| found != Solutions::None);
        (unnoted.is_empty() && leaves_a_solution).then_some(true)
    }
}
