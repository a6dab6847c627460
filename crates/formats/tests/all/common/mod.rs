//! Puzzles of our own, and plain ways to write them.
#![allow(dead_code, reason = "each test file uses some of them")]

pub mod codes;

use lens_formats::parse;
use lens_model::{Band, Cell, ErrorCode, Position};
use lens_solver::{Options, Request, Solving, generate};

/// A generated puzzle after some steps.
pub fn position(seed: u32, steps: usize) -> Position {
    let puzzle = generate(&Request { seed, band: Some(Band::Medium), ..Request::default() }).unwrap().puzzle;
    let mut solving = Solving::new(&puzzle, &Options::default()).unwrap();
    solving.by_ref().take(steps).for_each(drop);
    solving.position().clone()
}

/// The digits as nine rows, with `blank` for an empty cell and `between` between cells.
pub fn rows(position: &Position, blank: &str, between: &str) -> Vec<String> {
    let cell = |cell: Cell| position.digit(cell).map_or(blank.to_owned(), |digit| digit.to_string());
    Cell::all().map(cell).collect::<Vec<_>>().chunks(9).map(|row| row.join(between)).collect()
}

/// A line for each row, which `dress` makes from its number and its text.
pub fn each(rows: Vec<String>, dress: impl Fn(usize, String) -> String) -> String {
    rows.into_iter().enumerate().map(|(index, row)| dress(index + 1, row) + "\n").collect()
}

#[track_caller]
pub fn assert_reads(text: &str, expected: &Position) {
    assert_eq!(parse(text), Ok(vec![expected.clone()]), "\n{text}");
}

#[track_caller]
pub fn assert_refused(text: &str, code: ErrorCode, message: &str) {
    let outcome = parse(text);
    let fits = outcome.as_ref().is_err_and(|error| error.code == code && error.message.contains(message));
    assert!(fits, "expected \"{message}\", not {outcome:?}\n{text}");
}
