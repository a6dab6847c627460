//! Why a position cannot be finished. A cell is blamed only where that is proven.

use lens_messages::{Arg, Message, msg};
use serde::Serialize;

use super::{CandidateSet, CellSet, Complaint, Position, Solution, Solutions, Unsettled};

/// Where a position has left its puzzle's solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mistakes {
    /// Placed digits that are wrong.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<super::Candidate>"))]
    pub wrong: CandidateSet,
    /// True candidates that were rubbed out.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<super::Candidate>"))]
    pub erased: CandidateSet,
}

/// More suspects than this are no help to check one by one.
const MOST_TO_CHECK: usize = 6;

fn any_solution(outcome: Result<Solutions, Unsettled>) -> Option<Solution> {
    outcome.map_or_else(|unsettled| unsettled.found, Solutions::any)
}

impl Position {
    /// None unless it is proven that the position cannot be finished and that its givens can.
    pub fn mistakes(&self) -> Mistakes {
        if self.try_solutions() != Ok(Solutions::None) {
            return Mistakes::default();
        }
        self.departure().map(|(mistakes, _)| mistakes).unwrap_or_default()
    }

    /// Compares with a solution of the digits, or else of the givens, and says whether that is the only one.
    fn departure(&self) -> Option<(Mistakes, bool)> {
        [CellSet::ALL, self.givens()].into_iter().find_map(|kept| {
            let outcome = self.keeping(kept).try_solutions();
            let solution = any_solution(outcome)?;
            let mistakes = Mistakes { wrong: self.placed() - solution, erased: self.erased() & solution };
            Some((mistakes, matches!(outcome, Ok(Solutions::One(_)))))
        })
    }

    /// Why a position that is proven to have no solution has none. It points at the fault where it can.
    pub fn diagnosis(&self) -> Complaint {
        let (message, cells) = match self.departure() {
            Some((mistakes, true)) => blame(mistakes),
            // The puzzle has several solutions, so no one cell is to blame.
            Some((mistakes, false)) if mistakes.wrong.is_empty() => (msg!(too_few_marks), CellSet::EMPTY),
            Some(_) => (msg!(some_wrong_digit), CellSet::EMPTY),
            None => match self.suspect_digits() {
                Some(cells) => (suspect(cells), cells),
                None => (msg!(no_solution), CellSet::EMPTY),
            },
        };
        Complaint { message, cells }
    }

    /// Taking out any one of these digits leaves a solution. `None` if the search could not tell.
    fn suspect_digits(&self) -> Option<CellSet> {
        let placed = CellSet::ALL - self.open();
        let mut suspects = CellSet::EMPTY;
        for cell in placed {
            let outcome = self.keeping(placed.without(cell)).try_solutions();
            if any_solution(outcome).is_some() {
                suspects.insert(cell);
            } else if outcome.is_err() {
                return None;
            }
        }
        Some(suspects)
    }
}

fn blame(Mistakes { wrong, erased }: Mistakes) -> (Message, CellSet) {
    if wrong.is_empty() {
        (msg!(missing_marks, cells = Arg::list(erased.cells())), erased.cells())
    } else {
        (msg!(wrong_digits, cells = Arg::list(wrong.cells())), wrong.cells())
    }
}

fn suspect(cells: CellSet) -> Message {
    match cells.len() {
        0 => msg!(several_wrong_givens),
        1..=MOST_TO_CHECK => msg!(check_givens, cells = Arg::list(cells)),
        _ => msg!(one_wrong_given, cells = cells.compact()),
    }
}
