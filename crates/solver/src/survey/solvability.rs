//! What backtracking says about a puzzle. No sound step changes it, so a whole path shares one answer.

use std::cell::OnceCell;

use lens_model::{CellSet, Error, Position, Solution, Solutions, Unsettled};

use crate::options::Options;

#[derive(Clone)]
pub(crate) struct Solvability {
    pub solution: Solution,
    /// It is proven that there is no other.
    pub is_unique: bool,
    /// The options let a step rest on that.
    pub may_be_assumed: bool,
    givens_suffice: OnceCell<bool>,
}

impl Solvability {
    /// For finding steps, where any solution will do.
    pub fn of(position: &Position) -> Result<Self, Error> {
        match position.try_solutions() {
            Err(Unsettled { found: Some(solution) }) => Ok(Self::new(position, solution, false)),
            outcome => Self::of_solutions(position, outcome?),
        }
    }

    /// For a path, which has to say how many solutions there are.
    pub fn counted(position: &Position) -> Result<Self, Error> {
        Self::of_solutions(position, position.try_solutions()?)
    }

    pub fn under(self, options: &Options) -> Self {
        Self { may_be_assumed: options.uniqueness != Some(false), ..self }
    }

    fn of_solutions(position: &Position, solutions: Solutions) -> Result<Self, Error> {
        let solution = solutions.any().ok_or_else(|| Error::no_solution(position))?;
        Ok(Self::new(position, solution, solutions.unique().is_some()))
    }

    fn new(position: &Position, solution: Solution, is_unique: bool) -> Self {
        let is_fresh = *position == position.keeping(position.givens());
        Self {
            solution,
            is_unique,
            may_be_assumed: true,
            givens_suffice: if is_fresh { true.into() } else { OnceCell::new() },
        }
    }

    pub(super) fn givens_suffice(&self, position: &Position) -> bool {
        self.is_unique && *self.givens_suffice.get_or_init(|| suffice(position, position.givens()))
    }

    pub(super) fn digits_suffice(&self, position: &Position) -> bool {
        self.givens_suffice(position) || (self.is_unique && suffice(position, CellSet::ALL))
    }
}

fn suffice(position: &Position, cells: CellSet) -> bool {
    matches!(position.keeping(cells).try_solutions(), Ok(Solutions::One(_)))
}
