//! Reads a move once, and tries it in one position after another.

use lens_model::Deduction;
use lens_model::support::{Excerpt, Marks, Rejection, WrittenMove};

use crate::budget::Budget;
use crate::stages::Stage;

/// Reads the moves of one grid.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub marks: &'a Marks,
    pub budget: &'a Budget,
}

impl Reader<'_> {
    pub fn read<'t>(&self, excerpt: &'t Excerpt) -> WrittenMove<'t> {
        match (excerpt.is_named || excerpt.is_argued) && !self.budget.searches.is_spent() {
            true => WrittenMove::with_search(&excerpt.text, self.marks, lens_solver::find_named),
            false => WrittenMove::new(&excerpt.text),
        }
    }
}

/// Where a move held, or else where it got furthest.
pub(crate) type Attempt = (Stage, Result<Vec<Deduction>, Rejection>);

pub(crate) fn attempt(written: &WrittenMove, stages: impl IntoIterator<Item = Stage>) -> Option<Attempt> {
    let mut furthest: Option<(Stage, Rejection)> = None;
    for stage in stages {
        match written.judge(&stage.position) {
            Ok(deductions) => return Some((stage, Ok(deductions))),
            Err(rejection)
                if furthest.as_ref().is_none_or(|(_, it)| it.progress() < rejection.progress()) =>
            {
                furthest = Some((stage, rejection));
            }
            Err(_) => {}
        }
    }
    furthest.map(|(stage, rejection)| (stage, Err(rejection)))
}
