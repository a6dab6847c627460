//! Finds the puzzles in an object that is in no app's format.

use lens_model::Error;
use serde_json::{Map, Value};

use super::{SHORTER_THAN_A_PUZZLE, are_cells, is_row, read_value};
use crate::shared::collection::Collection;
use crate::shared::json::{is_nothing, number};
use crate::shared::refusal::variant;
use crate::shared::rules::{IRREGULAR, WORDED_KEYS, lists_boxes, rule_in_words};

/// If one of these holds a puzzle, no other key is looked at.
const PUZZLE_KEYS: [&str; 10] =
    ["text", "puzzle", "puzzles", "grid", "grids", "board", "givens", "value", "mission", "newboard"];

/// A key with one of these words in it holds no puzzle to solve.
const ANSWER_WORDS: [&str; 3] = ["solution", "solved", "answer"];
/// These hold a variant's rules.
const RULE_KEYS: [&str; 8] =
    ["cages", "killercages", "constraints", "thermos", "antiknight", "antiking", "diagonals", "jigsaw"];

pub(super) fn read(fields: &Map<String, Value>) -> Result<Collection, Error> {
    let puzzles = match under_usual_key(fields)? {
        Some(puzzles) => puzzles,
        None => under_any_key(fields)?,
    };
    match fields.iter().find_map(|(key, value)| rule_in(key, value)) {
        Some(rule) if !puzzles.is_empty() => Err(variant("JSON", rule)),
        _ => Ok(puzzles),
    }
}

fn under_usual_key(fields: &Map<String, Value>) -> Result<Option<Collection>, Error> {
    for value in PUZZLE_KEYS.iter().filter_map(|&key| fields.get(key)) {
        let puzzles = read_value(value)?;
        if !puzzles.is_empty() {
            return Ok(Some(puzzles));
        }
    }
    Ok(None)
}

/// Unknown keys may hold anything, so what is wrong with them counts only if none has a puzzle.
fn under_any_key(fields: &Map<String, Value>) -> Result<Collection, Error> {
    let (mut puzzles, mut near_miss) = (Collection::default(), None);
    for (key, value) in fields {
        let is_tried = PUZZLE_KEYS.contains(&key.as_str());
        if is_tried || names_an_answer(key) || key == "regions" || !could_be_a_puzzle(value) {
            continue;
        }
        match read_value(value) {
            Ok(found) => puzzles.append(found),
            Err(error) => drop(near_miss.get_or_insert(error)),
        }
    }
    near_miss.filter(|_| puzzles.is_empty()).map_or(Ok(puzzles), Err)
}

/// A date, or a few tags or scores, is no puzzle with cells missing.
fn could_be_a_puzzle(value: &Value) -> bool {
    match value {
        Value::String(text) => text.len() >= SHORTER_THAN_A_PUZZLE,
        Value::Array(items) if are_cells(items) => items.len() >= SHORTER_THAN_A_PUZZLE,
        Value::Array(items) if items.iter().all(is_row) => items.len() >= 8,
        _ => true,
    }
}

fn names_an_answer(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    ANSWER_WORDS.iter().any(|word| key.contains(word))
}

fn rule_in<'a>(key: &'a str, value: &Value) -> Option<&'a str> {
    match key {
        "regions" => (!value.is_null() && !lists_boxes(value)).then_some(IRREGULAR.text()),
        _ if is_nothing(Some(value)) || number(value) == Some(0) => None,
        _ if WORDED_KEYS.contains(&key) => rule_in_words(key, value),
        _ => RULE_KEYS.iter().any(|rule| key.eq_ignore_ascii_case(rule)).then_some(key),
    }
}
