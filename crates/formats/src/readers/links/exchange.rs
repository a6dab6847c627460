//! The packing that Sudoku Exchange and SudokuPad share: each character is a cell and up to five blanks after it.

use lens_messages::term;
use lens_model::{Digit, Error};

use crate::shared::entry::Entry;
use crate::shared::parsed::Parsed;
use crate::shared::refusal::{damaged, variant};

const SITE: &str = "Sudoku Exchange";
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) fn read(board: &str) -> Result<Parsed, Error> {
    if board.bytes().all(|it| it.is_ascii_digit() || it == b'.') {
        return Parsed::new(&Entry::from_line(board).unwrap_or_default());
    }
    match unpack(board) {
        Some((entries, "")) => Parsed::new(&entries),
        Some((_, "w")) => Err(variant(SITE, term!(rule_windoku).text())),
        Some((_, "x")) => Err(variant(SITE, term!(rule_diagonals).text())),
        _ => Err(damaged(SITE)),
    }
}

/// The 81 cells that the code starts with, and the rest of it.
pub(super) fn unpack(code: &str) -> Option<(Vec<Entry>, &str)> {
    let plain = code.split_at_checked(81).and_then(|(line, rest)| Some((Entry::from_line(line)?, rest)));
    if plain.is_some() {
        return plain;
    }
    let (mut entries, mut characters) = (Vec::new(), code.chars());
    while entries.len() < 81 {
        let index = ALPHABET.find(characters.next()?)?;
        entries.push(Digit::new(index as u32 % 10).map_or(Entry::Blank, Entry::Digit));
        entries.resize(entries.len() + index / 10, Entry::Blank);
    }
    // The last character may claim blanks past the end.
    entries.truncate(81);
    Some((entries, characters.as_str()))
}
