//! GNOME Sudoku: its saved game in JSON, and the code that it puts on the clipboard.

use lens_model::{Cell, Digit, Error};
use serde_json::Value;

use crate::shared::entry::Entry;
use crate::shared::json::{cell_at, digits, is_nothing, number};
use crate::shared::parsed::Parsed;
use crate::shared::refusal::damaged;

/// The character that stands for 0 in a code.
const ZERO: u8 = b'!';

pub fn read_save(save: &Value, app: &'static str) -> Result<Parsed, Error> {
    Parsed::of_game(&saved_entries(save).ok_or_else(|| damaged(app))?)
}

/// Untouched cells are not listed.
fn saved_entries(save: &Value) -> Option<[Entry; 81]> {
    let mut entries = [Entry::Blank; 81];
    for listed in save.get("cells")?.as_array()? {
        let cell = cell_at(listed.get("position")?)?;
        let value = listed.get("value").map_or(Some(0), number)?;
        let is_given = !is_nothing(listed.get("fixed"));
        entries[cell.index()] = Entry::played(value, is_given, digits(listed.get("earmarks"))?)?;
    }
    Some(entries)
}

pub fn read_code(code: &str, app: &'static str) -> Result<Parsed, Error> {
    Parsed::new(&coded_entries(code).ok_or_else(|| damaged(app))?)
}

/// After `#`, five characters count the givens of two digits each. The givens' cells follow, digit by digit.
fn coded_entries(code: &str) -> Option<[Entry; 81]> {
    let numbers: Vec<usize> =
        code.bytes().skip(1).map(|it| it.checked_sub(ZERO).map(usize::from)).collect::<Option<_>>()?;
    let (pairs, mut places) = numbers.split_at_checked(5)?;
    let mut counts: Vec<usize> = pairs[..4].iter().flat_map(|pair| [pair % 9, pair / 9]).collect();
    counts.push(pairs[4]);

    let mut entries = [Entry::Blank; 81];
    for (digit, count) in Digit::all().zip(counts) {
        for place in places.split_off(..count)? {
            entries[Cell::at(place % 9, place / 9)?.index()] = Entry::Given(digit);
        }
    }
    places.is_empty().then_some(entries)
}
