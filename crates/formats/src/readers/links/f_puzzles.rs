//! f-puzzles: JSON, compressed by lz-string.

use lens_model::{Cell, Digit, DigitSet, Error};
use serde_json::Value;

use super::address::parameter;
use super::fault::{bad_code, damaged, short_link, variant};
use crate::shared::entry::Entry;
use crate::shared::fault::other_size;
use crate::shared::json::{self, is_nothing, number};
use crate::shared::packed::from_lz_base64;
use crate::shared::parsed::Parsed;

const SITE: &str = "f-puzzles";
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

pub(super) fn read_link(link: &str) -> Option<Result<Parsed, Error>> {
    match parameter(link, "load") {
        Some(code) => Some(read(&code)),
        None => parameter(link, "id").map(|_| Err(short_link(SITE))),
    }
}

pub(super) fn read(code: &str) -> Result<Parsed, Error> {
    let text = from_lz_base64(code).map_err(|fault| bad_code(SITE, fault))?;
    from_json(&json::parse(&text).map_err(|_| damaged(SITE))?)
}

pub(crate) fn from_json(puzzle: &Value) -> Result<Parsed, Error> {
    let (Value::Object(fields), Some(rows)) = (puzzle, puzzle.get("grid").and_then(Value::as_array)) else {
        return Err(damaged(SITE));
    };
    if let Some(size) = puzzle.get("size").and_then(number).filter(|&size| size != 9) {
        return Err(other_size(size as usize));
    }
    for (key, value) in fields {
        if !HARMLESS_KEYS.contains(&key.as_str()) && !is_nothing(Some(value)) {
            return Err(variant(SITE, key));
        }
    }
    let cells = json::cells_of(rows)?;
    if Cell::all().zip(&cells).any(|(cell, value)| has_left_its_box(cell, value)) {
        return Err(variant(SITE, "irregular regions"));
    }
    let entries: Option<Vec<Entry>> = cells.into_iter().map(entry).collect();
    Parsed::new(&entries.ok_or_else(|| damaged(SITE))?)
}

fn has_left_its_box(cell: Cell, value: &Value) -> bool {
    value.get("region").is_some_and(|region| number(region) != Some(cell.block().offset() as u32))
}

fn entry(cell: &Value) -> Option<Entry> {
    let cell = cell.as_object()?;
    let mut notes = marks(cell.get("centerPencilMarks"))?;
    if notes.is_empty() {
        notes = marks(cell.get("givenPencilMarks"))?;
    }
    let value = if is_nothing(cell.get("value")) { 0 } else { number(cell.get("value")?)? };
    Entry::played(value, !is_nothing(cell.get("given")), notes)
}

/// `None` if the list holds anything but digits.
fn marks(list: Option<&Value>) -> Option<DigitSet> {
    let items = list.and_then(Value::as_array).map(Vec::as_slice).unwrap_or_default();
    items.iter().map(|item| Digit::new(number(item)?)).collect()
}
