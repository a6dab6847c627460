//! A collection of puzzles, where one bad line need not spoil the rest.

use lens_model::{Error, ErrorCode, Position};

use crate::prepare::prepare;
use crate::{parse, parse_line};

/// The puzzles that could be read, and the lines that could not.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// There is at least one.
    pub puzzles: Vec<Position>,
    /// Each with its line.
    pub skipped: Vec<Error>,
}

/// Like [`parse`], but in a list with a puzzle to a line, it skips the bad lines.
pub fn parse_listing(text: &str) -> Result<Listing, Error> {
    let error = match parse(text) {
        Ok(puzzles) => return Ok(Listing { puzzles, skipped: Vec::new() }),
        Err(error) if error.code == ErrorCode::TooLarge => return Err(error),
        Err(error) => error,
    };
    let mut listing = Listing::default();
    for (line, number) in prepare(text)?.lines().zip(1..) {
        match parse_line(line) {
            Ok(puzzles) => listing.puzzles.extend(puzzles),
            Err(fault) if fault == crate::no_puzzle() => {}
            Err(fault) => listing.skipped.push(fault.at(number, 1)),
        }
    }
    // With more bad lines than good, it is some other text that happens to hold a puzzle.
    let is_a_list = listing.puzzles.len() > listing.skipped.len() && !listing.skipped.is_empty();
    if is_a_list { Ok(listing) } else { Err(error) }
}
