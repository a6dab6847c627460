//! Why a position cannot be finished. A cell is blamed only where that is proven.

use serde::Serialize;

use super::{CandidateSet, CellSet, Position, Solution, Solutions, Unsettled};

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

/// What is known about a position that has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    /// The puzzle has one solution, and these depart from it.
    Mistaken(Mistakes),
    /// The puzzle has several, so no one cell is to blame. Changing these would reach one of them.
    Mendable(Mistakes),
    /// The givens are at fault. Taking out any one of these digits leaves a solution.
    OneOf(CellSet),
    /// Taking out one digit is never enough.
    SeveralWrong,
    /// The search could not tell.
    Unknown,
}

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

    /// The position must have no solution.
    pub(crate) fn diagnosis(&self) -> Diagnosis {
        match self.departure() {
            Some((mistakes, true)) => Diagnosis::Mistaken(mistakes),
            Some((mistakes, false)) => Diagnosis::Mendable(mistakes),
            None => self.suspect_digits(),
        }
    }

    fn suspect_digits(&self) -> Diagnosis {
        let placed = CellSet::ALL - self.open();
        let mut suspects = CellSet::EMPTY;
        for cell in placed {
            let outcome = self.keeping(placed.without(cell)).try_solutions();
            if any_solution(outcome).is_some() {
                suspects.insert(cell);
            } else if outcome.is_err() {
                return Diagnosis::Unknown;
            }
        }
        if suspects.is_empty() { Diagnosis::SeveralWrong } else { Diagnosis::OneOf(suspects) }
    }
}
