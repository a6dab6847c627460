//! SudokuWiki's `bd`: 81 digits, `S9B` and 81 base-36 pairs, or 81 base-32 pairs.

use lens_messages::{Arg, msg, term};
use lens_model::{Cell, Digit, DigitSet, Error, ErrorCode, Position};

use super::address::parameter;
use crate::shared::entry::Entry;
use crate::shared::parsed::Parsed;
use crate::shared::refusal::{damaged, variant};

const SITE: &str = "SudokuWiki";
/// In the `S9B` form, what is added to a placed digit and to a mask.
const PLACED: u32 = 9;
const MARKS: u32 = 18;

/// The site's other solvers take the same digits, under other rules.
const VARIANT_PAGES: [&str; 7] = ["sudokux", "jigsaw", "killer", "windoku", "colour", "kenken", "str8ts"];

/// Whether the word is a code without its link. The base-32 form has no mark, so it must read as cells.
pub(super) fn is_code(word: &str) -> bool {
    let is_s9b = word.len() > 150 && word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("S9B"));
    is_s9b || entries(word, 32, masked_entry).is_some()
}

pub(super) fn read_link(link: &str) -> Option<Result<Parsed, Error>> {
    let board = parameter(link, "bd")?;
    let page = link.split('?').next().unwrap_or(link).to_ascii_lowercase();
    if VARIANT_PAGES.iter().any(|name| page.contains(name)) {
        return Some(Err(variant(SITE, term!(rule_not_its_sudoku_solver).text())));
    }
    Some(read(&board))
}

pub(super) fn read(board: &str) -> Result<Parsed, Error> {
    match board.to_ascii_uppercase().as_bytes() {
        _ if board.len() == 162 => pairs(board, 32, masked_entry),
        [b'S', b'9', b'B', ..] => pairs(&board[3..], 36, s9b_entry),
        [b'S', _, b'B', ..] => Err(Error::new(ErrorCode::Unsupported, msg!(sudokuwiki_size))),
        &[kind @ b'A'..=b'Z', b'1'..=b'9', b'B', ..] => {
            Err(variant(SITE, &msg!(rule_kind, kind = Arg::text(char::from(kind))).to_string()))
        }
        _ => Parsed::new(&Entry::from_line(board).ok_or_else(|| damaged(SITE))?),
    }
}

fn pairs(text: &str, radix: u32, entry: fn(u32) -> Option<Entry>) -> Result<Parsed, Error> {
    Parsed::of_game(&entries(text, radix, entry).ok_or_else(|| damaged(SITE))?)
}

/// Each cell is a number of two digits in `radix`.
fn entries(text: &str, radix: u32, entry: fn(u32) -> Option<Entry>) -> Option<Vec<Entry>> {
    if text.len() != 162 {
        return None;
    }
    let digit = |byte: u8| char::from(byte).to_digit(radix);
    let cell = |pair: &[u8]| entry(digit(pair[0])? * radix + digit(pair[1])?);
    text.as_bytes().chunks_exact(2).map(cell).collect()
}

/// A mask of digits, above a bit that marks a given.
fn masked_entry(number: u32) -> Option<Entry> {
    let marks = DigitSet::from_mask(number / 2)?;
    if number % 2 == 1 {
        marks.single().map(Entry::Given)
    } else if marks.is_empty() {
        Some(Entry::Blank)
    } else {
        Some(Entry::Marks(marks))
    }
}

fn s9b_entry(number: u32) -> Option<Entry> {
    match number {
        0..=PLACED => Entry::played(number, true, DigitSet::EMPTY),
        10..=MARKS => Digit::new(number - PLACED).map(Entry::Placed),
        _ => DigitSet::from_mask(number - MARKS).map(Entry::Notes),
    }
}

pub(crate) fn link(position: &Position) -> String {
    let entry = |cell: Cell| match position.digit(cell) {
        Some(digit) if position.givens().contains(cell) => Entry::Given(digit),
        Some(digit) => Entry::Placed(digit),
        None => Entry::Notes(position.marks(cell)),
    };
    link_to_game(&Cell::all().map(entry).collect::<Vec<_>>())
}

pub(crate) fn link_to_game(entries: &[Entry]) -> String {
    let number = |entry: &Entry| match *entry {
        Entry::Blank => 0,
        Entry::Given(digit) | Entry::Digit(digit) => digit.value().into(),
        Entry::Placed(digit) => u32::from(digit.value()) + PLACED,
        Entry::Marks(marks) | Entry::Notes(marks) | Entry::Options(marks) => marks.index() as u32 + MARKS,
    };
    let pairs = entries.iter().map(number).flat_map(|number| [number / 36, number % 36]);
    let board: String = pairs.filter_map(|it| char::from_digit(it, 36)).collect();
    format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{board}")
}
