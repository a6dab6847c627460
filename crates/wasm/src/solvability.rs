//! Whether a position can be finished, as JavaScript sees it.

use lens_model::{Cell, Digit, Error, Position, Solution, Solutions};
use serde::Serialize;

/// How many ways there are to finish a position.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solvability {
    /// "unknown" means that the search gave up, which is no fault of the position.
    #[cfg_attr(test, ts(inline))]
    count: Count,
    /// 81 digits. With "many", it is one of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    solution: Option<String>,
    /// With "none": what is wrong, and where.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    failure: Option<Error>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Count {
    None,
    One,
    Many,
    Unknown,
}

impl Solvability {
    pub fn of(position: &Position) -> Self {
        let (count, solution, failure) = match position.try_solutions() {
            Ok(Solutions::None) => (Count::None, None, Some(Error::no_solution(position))),
            Ok(Solutions::One(solution)) => (Count::One, Some(solution), None),
            Ok(Solutions::Many(solution)) => (Count::Many, Some(solution), None),
            Err(unsettled) => (Count::Unknown, unsettled.found, None),
        };
        Self { count, solution: solution.map(line_of), failure }
    }
}

fn line_of(solution: Solution) -> String {
    Cell::all().filter_map(|cell| solution.digits_in(cell).first()).map(Digit::to_char).collect()
}
