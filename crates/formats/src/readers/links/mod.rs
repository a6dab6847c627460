//! Other sites' links, and the codes that they carry.

mod address;
mod coach;
mod exchange;
pub(crate) mod f_puzzles;
mod fault;
mod sudokupad;
pub(crate) mod sudokuwiki;

use lens_model::Error;

use self::address::{after, is_from, parameter, value};
use self::fault::short_link;
use crate::shared::parsed::Parsed;

/// The puzzle of each link or code in a line.
pub(crate) fn in_line(line: &str) -> impl Iterator<Item = Result<Parsed, Error>> {
    let words = line.split(|it: char| it.is_whitespace() || "<>()[]\"'".contains(it));
    words.filter(|word| word.contains(['/', 'S', 's'])).filter_map(read)
}

/// `None` if the word is neither a link to a puzzle nor a code.
fn read(word: &str) -> Option<Result<Parsed, Error>> {
    if let Some(code) = after(word, "SCv7_") {
        Some(coach::read(&code))
    } else if sudokuwiki::is_code(word) {
        Some(sudokuwiki::read(&value(word)))
    } else if is_from(word, "sudokuwiki.org") {
        sudokuwiki::read_link(word)
    } else if is_from(word, "sudokuexchange.com") {
        Some(exchange::read(&parameter(word, "s")?, "Sudoku Exchange"))
    } else if is_from(word, "f-puzzles.com") {
        f_puzzles::read_link(word)
    } else if is_from(word, "sudokupad.app") || is_from(word, "crackingthecryptic.com") {
        sudokupad::read_link(word)
    } else if is_from(word, "sudoku.coach") && word.contains("/s/") {
        Some(Err(short_link("sudoku.coach")))
    } else {
        None
    }
}
