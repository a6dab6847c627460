//! Text from a file that was not in Unicode, where each character outside ASCII has become U+FFFD.
//!
//! In a title that is harmless. In a grid it may have been a blank, three blanks or a space, so it is an error.

use lens_messages::{Arg, msg};
use lens_model::{Error, ErrorCode};

use crate::shared::collection::Collection;
use crate::shared::entry::Entry;

const LOST: char = char::REPLACEMENT_CHARACTER;
/// With fewer cells and lost characters in a stretch, it is not even one row.
const SHORTEST_ROW: usize = 5;
/// No date or number in a title is this long.
const SHORTEST_LINE: usize = 27;
/// Nor do this many titles look like rows.
const FEWEST_ROWS: usize = 3;

/// What was `found` in cleaned text, with lost characters as the cause wherever they spoil a grid.
pub(crate) fn blamed(text: &str, found: Result<Collection, Error>) -> Result<Collection, Error> {
    let lines = text.lines().zip(1..).filter(|(line, _)| line.contains(LOST));
    let spoiled: Vec<(&str, usize)> =
        lines.filter(|(line, _)| longest_stretch(line) >= SHORTEST_ROW).collect();
    let Some(&first) = spoiled.first() else { return found };
    let Ok(found) = found.and_then(Collection::unless_all_bad) else { return Err(fault(first)) };
    if found.is_empty() {
        return Err(fault(first));
    }
    let (puzzles, mut faults) = found.into_parts();
    let is_torn_line = |line: &str| longest_stretch(line) >= SHORTEST_LINE && !has_whole_puzzle(line);
    let (torn, rows): (Vec<_>, Vec<_>) = spoiled.into_iter().partition(|(line, _)| is_torn_line(line));
    let rows: Vec<_> = rows.into_iter().filter(|(line, _)| !line.contains(char::is_alphabetic)).collect();
    let first_row = rows.first().filter(|_| rows.len() >= FEWEST_ROWS || !faults.is_empty());
    let blamed: Vec<Error> = torn.iter().chain(first_row).copied().map(fault).collect();
    faults.retain(|other| blamed.iter().all(|it| it.at.map(|at| at.line) != other.at.map(|at| at.line)));
    let mut collection = Collection::default();
    puzzles.into_iter().for_each(|parsed| collection.add(parsed));
    blamed.into_iter().chain(faults).for_each(|fault| collection.skip(fault));
    Ok(collection)
}

fn is_cell(character: char) -> bool {
    Entry::from_char(character).is_some()
}

/// The most cells and lost characters with no word between them, among which are a digit and a lost one.
fn longest_stretch(line: &str) -> usize {
    let stretches = line.split(|it: char| it.is_alphabetic() && !is_cell(it));
    let is_of_a_grid = |it: &&str| it.contains(LOST) && it.contains(|digit: char| digit.is_ascii_digit());
    let length = |stretch: &str| stretch.chars().filter(|&it| it == LOST || is_cell(it)).count();
    stretches.filter(is_of_a_grid).map(length).max().unwrap_or(0)
}

/// The lost character then stands beside the puzzle, as a dash or a no-break space does.
fn has_whole_puzzle(line: &str) -> bool {
    line.split(|it: char| !is_cell(it)).any(|run| run.len() == 81)
}

fn fault((line, number): (&str, usize)) -> Error {
    let message = msg!(undecoded, sign = Arg::text(LOST));
    Error::new(ErrorCode::Syntax, message).at(number, line.chars().take_while(|&it| it != LOST).count() + 1)
}
