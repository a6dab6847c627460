//! The packing that Sudoku Exchange and SudokuPad share: each character is a cell and up to five blanks after it.

use lens_model::{Digit, Error};

use super::fault::{damaged, variant};
use crate::shared::entry::Entry;
use crate::shared::parsed::Parsed;

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/// The last character may claim blanks past the end.
const MOST_BLANKS: usize = 5;

pub(super) fn read(board: &str, site: &str) -> Result<Parsed, Error> {
    let is_unpacked = board.len() == 81 || board.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    if is_unpacked && let Some(entries) = Entry::from_line(board) {
        return Parsed::new(&entries);
    }
    let mut entries = Vec::new();
    for character in board.chars() {
        if entries.len() >= 81 {
            return Err(match character {
                'w' => variant(site, "windoku"),
                'x' => variant(site, "diagonals"),
                _ => damaged(site),
            });
        }
        let index = ALPHABET.find(character).ok_or_else(|| damaged(site))?;
        entries.push(Digit::new(index as u32 % 10).map_or(Entry::Blank, Entry::Digit));
        entries.resize(entries.len() + index / 10, Entry::Blank);
    }
    if !(81..=81 + MOST_BLANKS).contains(&entries.len()) {
        return Err(damaged(site));
    }
    Parsed::new(&entries[..81])
}
