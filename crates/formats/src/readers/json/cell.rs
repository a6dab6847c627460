//! One cell of a grid in JSON that is in no app's format.

use lens_model::{Digit, DigitSet};
use serde_json::Value;

use crate::clean::clean;
use crate::shared::entry::Entry;
use crate::shared::json::{is_nothing, items, number};

const VALUE_KEYS: [&str; 3] = ["val", "value", "digit"];
const NOTE_KEYS: [&str; 2] = ["candidates", "notes"];
const GIVEN_KEYS: [&str; 4] = ["given", "isGiven", "fixed", "isFixed"];

fn field<'a>(cell: &'a Value, keys: &[&str]) -> Option<&'a Value> {
    keys.iter().find_map(|&key| cell.get(key))
}

/// Whether it is an object that stands for one cell, such as `{"value": 5}`.
pub(super) fn is_described(cell: &Value) -> bool {
    field(cell, &VALUE_KEYS).is_some_and(|value| plain(value).is_some())
}

pub(super) fn entry(cell: &Value) -> Option<Entry> {
    let Some(value) = field(cell, &VALUE_KEYS) else { return plain(cell) };
    match (plain(value)?, field(cell, &GIVEN_KEYS)) {
        (Entry::Digit(digit), None) => Some(Entry::Digit(digit)),
        (Entry::Digit(digit), given) => {
            Entry::played(digit.value().into(), !is_nothing(given), DigitSet::EMPTY)
        }
        _ => Entry::played(0, false, notes(field(cell, &NOTE_KEYS))?),
    }
}

fn plain(cell: &Value) -> Option<Entry> {
    let is_blank =
        |text: &str| clean(text).trim().chars().all(|it| Entry::from_char(it) == Some(Entry::Blank));
    match number(cell) {
        Some(0) => Some(Entry::Blank),
        Some(number) => Digit::new(number).map(Entry::Digit),
        None if cell.is_null() || cell.as_f64() == Some(-1.0) => Some(Entry::Blank),
        None => cell.as_str().is_some_and(is_blank).then_some(Entry::Blank),
    }
}

/// Some programs keep a slot for each digit, with `null` where it has gone.
fn notes(list: Option<&Value>) -> Option<DigitSet> {
    items(list).iter().filter(|item| !item.is_null()).map(|item| Digit::new(number(item)?)).collect()
}

/// A cell that cannot be read, as its error quotes it.
pub(super) fn shown(cell: &Value) -> String {
    cell.as_str().map_or_else(|| cell.to_string(), str::to_owned)
}
