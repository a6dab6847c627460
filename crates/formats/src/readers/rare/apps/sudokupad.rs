//! SudokuPad's own format, which `scl` and `ctc` codes carry. Most keys have a long and a short name.

use lens_messages::term;
use lens_model::{Cell, CellSet, Error, House};
use serde_json::Value;

use super::shorthand;
use crate::shared::entry::Entry;
use crate::shared::json::{self, cell_at, digits, is_nothing, items, number};
use crate::shared::packed::{despite_merged_slashes, from_lz_base64};
use crate::shared::parsed::Parsed;
use crate::shared::refusal::{bad_code, damaged, variant};
use crate::shared::rules::{IRREGULAR, rule_in_metadata, rule_in_words, rule_of_cage};

pub fn read_code(code: &str, app: &'static str) -> Result<Parsed, Error> {
    let unpack = |code: &str| {
        let text = from_lz_base64(code).map_err(|fault| bad_code(app, fault))?;
        shorthand::to_json(&text).and_then(|text| json::parse(&text).ok()).ok_or_else(|| damaged(app))
    };
    read(&despite_merged_slashes(code, unpack)?, app)
}

pub fn read(puzzle: &Value, app: &'static str) -> Result<Parsed, Error> {
    let (Some(fields), rows @ [_, ..]) = (puzzle.as_object(), items(cells_in(puzzle))) else {
        return Err(damaged(app));
    };
    let cells = json::cells_of(rows)?;
    if let Some(rule) = fields.iter().find_map(|(key, value)| rule_in(key, value)) {
        return Err(variant(app, rule));
    }
    let entries: Option<Vec<Entry>> = cells.into_iter().map(entry).collect();
    Parsed::of_game(&entries.ok_or_else(|| damaged(app))?)
}

fn cells_in(object: &Value) -> Option<&Value> {
    object.get("cells").or(object.get("ce"))
}

fn value_in(object: &Value) -> Option<&Value> {
    object.get("value").or(object.get("v"))
}

/// An unknown key that is set is taken for a rule, so that a new kind of constraint is never ignored.
fn rule_in<'a>(key: &'a str, value: &'a Value) -> Option<&'a str> {
    match key {
        _ if is_nothing(Some(value)) => None,
        "cells" | "ce" | "cellSize" | "cs" | "id" | "settings" | "solution" | "source" => None,
        "author" | "videos" | "vd" | "duration" | "d" => None,
        "title" | "t" | "rules" => rule_in_words(key, value),
        "metadata" | "metaData" => rule_in_metadata(value),
        "regions" | "re" => (!are_the_boxes(items(Some(value)))).then_some(IRREGULAR.text()),
        "cages" | "ca" => items(Some(value)).iter().find_map(rule_in_cage),
        "l" => Some(term!(rule_lines).text()),
        "a" => Some(term!(rule_arrows).text()),
        "o" => Some(term!(rule_overlays).text()),
        "u" => Some(term!(rule_underlays).text()),
        _ => Some(key),
    }
}

/// A cage around a whole house, with no sum, only repeats a classic rule.
fn rule_in_cage(cage: &Value) -> Option<&str> {
    let cells = cells_in(cage);
    let is_house = cells.and_then(cell_set).is_some_and(|cells| House::all().any(|it| it.cells() == cells));
    if is_house && is_nothing(value_in(cage)) { None } else { rule_of_cage(cells, value_in(cage)) }
}

fn are_the_boxes(regions: &[Value]) -> bool {
    let is_listed = |cell: Cell| regions.iter().any(|region| cell_set(region) == Some(cell.block().cells()));
    regions.len() == 9 && Cell::all().all(is_listed)
}

fn cell_set(list: &Value) -> Option<CellSet> {
    list.as_array()?.iter().map(cell_at).collect()
}

fn entry(cell: &Value) -> Option<Entry> {
    let value = if is_nothing(value_in(cell)) { 0 } else { number(value_in(cell)?)? };
    Entry::played(value, true, digits(cell.get("centremarks"))?).filter(|_| cell.is_object())
}
