//! f-puzzles: JSON, compressed by lz-string.

use lens_model::{Digit, DigitSet, Error};
use serde_json::Value;

use super::{MOST_UNPACKED, damaged, too_large, variant};
use crate::json::{self, is_nothing, number};
use crate::sheet::{Entry, Sheet, other_size};

const SITE: &str = "f-puzzles";
/// The decompressor has no limit of its own, and its output can grow with the square of its input.
/// A classic puzzle with every pencil mark takes a third of this.
const LONGEST_CODE: usize = 6000;
/// Any other key that is set is taken for a rule, so that a new kind of constraint is never ignored.
const HARMLESS_KEYS: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

pub(super) fn read(code: &str) -> Result<Sheet, Error> {
    if code.len() > LONGEST_CODE {
        return Err(too_large(SITE));
    }
    let is_base64 = code.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/=".contains(&it));
    let units =
        is_base64.then(|| lz_str::decompress_from_base64(code)).flatten().ok_or_else(|| damaged(SITE))?;
    if units.len() > MOST_UNPACKED {
        return Err(too_large(SITE));
    }
    sheet(&json::parse(&String::from_utf16_lossy(&units)).map_err(|_| damaged(SITE))?)
}

pub(crate) fn sheet(puzzle: &Value) -> Result<Sheet, Error> {
    let (Value::Object(fields), Some(rows)) = (puzzle, puzzle.get("grid").and_then(Value::as_array)) else {
        return Err(damaged(SITE));
    };
    if let Some(size) = puzzle.get("size").and_then(number).filter(|&size| size != 9) {
        return Err(other_size(size as usize));
    }
    if let Some((rule, _)) =
        fields.iter().find(|(key, value)| !HARMLESS_KEYS.contains(&key.as_str()) && !is_nothing(Some(value)))
    {
        return Err(variant(SITE, rule));
    }
    let cells = json::rows_of(rows)?;
    let is_moved = |(index, cell): (usize, &&Value)| {
        cell.get("region")
            .is_some_and(|region| number(region) != Some((index / 27 * 3 + index % 9 / 3) as u32))
    };
    if cells.iter().enumerate().any(is_moved) {
        return Err(variant(SITE, "irregular regions"));
    }
    let entry = |cell: &&Value| {
        let marks = |key: &str| -> Option<DigitSet> {
            cell.get(key)
                .and_then(Value::as_array)
                .into_iter()
                .flatten()
                .map(|it| Digit::new(number(it)?))
                .collect()
        };
        let notes = Some(marks("centerPencilMarks")?)
            .filter(|notes| !notes.is_empty())
            .or(marks("givenPencilMarks"))?;
        let value = if is_nothing(cell.get("value")) { 0 } else { number(cell.get("value")?)? };
        matches!(cell, Value::Object(_))
            .then(|| Entry::played(value, !is_nothing(cell.get("given")), notes))?
    };
    Sheet::new(&cells.iter().map(entry).collect::<Option<Vec<Entry>>>().ok_or_else(|| damaged(SITE))?)
}
