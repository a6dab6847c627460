//! f-puzzles: JSON, compressed by lz-string.

use lens_model::{Cell, Error};
use serde_json::Value;

use super::address::parameter;
use crate::shared::entry::Entry;
use crate::shared::fault::other_size;
use crate::shared::json::{self, digits, is_nothing, number};
use crate::shared::packed::{despite_merged_slashes, from_lz_base64, is_base64};
use crate::shared::parsed::Parsed;
use crate::shared::refusal::{bad_code, damaged, short_link, variant};
use crate::shared::rules::{IRREGULAR, are_boxes, rule_in_metadata, rule_in_words, rule_of_cage};

const SITE: &str = "f-puzzles";
/// Any other key that is set is taken for a rule, so that a new kind of constraint is never ignored.
const HARMLESS_KEYS: [&str; 7] =
    ["size", "grid", "author", "solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions"];

pub(super) fn read_link(link: &str) -> Option<Result<Parsed, Error>> {
    match parameter(link, "load") {
        Some(code) => Some(read(&code)),
        None => parameter(link, "id").map(|_| Err(short_link(SITE))),
    }
}

/// Whether the word is a code without its link. `{"size"` always compresses to the same start.
pub(super) fn is_code(word: &str) -> bool {
    word.starts_with("N4IgzglgXg") && is_base64(word)
}

pub(super) fn read(code: &str) -> Result<Parsed, Error> {
    let unpack = |code: &str| {
        let text = from_lz_base64(code).map_err(|fault| bad_code(SITE, fault))?;
        json::parse(&text).map_err(|_| damaged(SITE))
    };
    from_json(&despite_merged_slashes(code, unpack)?)
}

/// Other JSON has a `size` and a `grid` too, but plain values for cells.
pub(crate) fn is_json(object: &Value) -> bool {
    let first_cell = || object.get("grid")?.get(0)?.get(0);
    object.get("size").is_some() && first_cell().is_some_and(Value::is_object)
}

pub(crate) fn from_json(puzzle: &Value) -> Result<Parsed, Error> {
    let (Value::Object(fields), Some(rows)) = (puzzle, puzzle.get("grid").and_then(Value::as_array)) else {
        return Err(damaged(SITE));
    };
    if let Some(size) = puzzle.get("size").and_then(number).filter(|&size| size != 9) {
        return Err(other_size(size as usize));
    }
    if let Some(rule) = fields.iter().find_map(|(key, value)| rule_in(key, value)) {
        return Err(variant(SITE, rule));
    }
    let cells = json::cells_of(rows)?;
    let regions: Vec<Option<u32>> =
        Cell::all().zip(&cells).map(|(cell, value)| region(cell, value)).collect();
    if regions.contains(&None) || !are_boxes(&regions) {
        return Err(variant(SITE, IRREGULAR.text()));
    }
    let entries: Option<Vec<Entry>> = cells.into_iter().map(entry).collect();
    Parsed::of_game(&without_answer(entries.ok_or_else(|| damaged(SITE))?))
}

fn rule_in<'a>(key: &'a str, value: &'a Value) -> Option<&'a str> {
    match (key, value) {
        _ if HARMLESS_KEYS.contains(&key) || is_nothing(Some(value)) => None,
        ("title" | "ruleset", _) => rule_in_words(key, value),
        ("metadata", _) => rule_in_metadata(value),
        ("cage" | "killercage", Value::Array(cages)) => {
            cages.iter().find_map(|cage| rule_of_cage(cage.get("cells"), cage.get("value")))
        }
        _ => Some(key),
    }
}

/// A cell names its region only if that is not its box.
fn region(cell: Cell, value: &Value) -> Option<u32> {
    value.get("region").map_or(Some(cell.block().offset() as u32), number)
}

/// Setters fill in every cell so that the site can check an answer.
fn without_answer(mut entries: Vec<Entry>) -> Vec<Entry> {
    let is_full = entries.iter().all(|entry| matches!(entry, Entry::Given(_) | Entry::Placed(_)));
    if is_full {
        for entry in entries.iter_mut().filter(|entry| matches!(entry, Entry::Placed(_))) {
            *entry = Entry::Blank;
        }
    }
    entries
}

fn entry(cell: &Value) -> Option<Entry> {
    let cell = cell.as_object()?;
    let (notes, allowed) = (digits(cell.get("centerPencilMarks"))?, digits(cell.get("givenPencilMarks"))?);
    let value = if is_nothing(cell.get("value")) { 0 } else { number(cell.get("value")?)? };
    match Entry::played(value, !is_nothing(cell.get("given")), notes)? {
        Entry::Blank if !allowed.is_empty() => Some(Entry::Options(allowed)),
        entry => Some(entry),
    }
}
