//! Tells a variant's rules from the notes that setters keep in the same places.

use lens_messages::{Term, term};
use lens_model::Cell;
use serde_json::Value;

use super::json::{is_nothing, number};
use super::variants::{variant_in_rules, variant_in_title};

pub(crate) static IRREGULAR: Term = term!(rule_irregular);

/// Whether the region of each cell, in order, makes the nine boxes, however they are numbered.
pub(crate) fn are_boxes<T: PartialEq>(regions: &[T]) -> bool {
    let agree = |one: Cell, other: Cell| {
        (regions[one.index()] == regions[other.index()]) == (one.block() == other.block())
    };
    regions.len() == 81 && Cell::all().all(|one| Cell::all().all(|other| agree(one, other)))
}

/// Whether JSON that gives each cell's region, as a list, as nine rows or as a string, gives the boxes.
pub(crate) fn lists_boxes(regions: &Value) -> bool {
    match regions {
        Value::String(text) => are_boxes(text.as_bytes()),
        Value::Array(items) => {
            let cells = items.iter().flat_map(|item| match item {
                Value::Array(row) => row.as_slice(),
                cell => std::slice::from_ref(cell),
            });
            cells.map(number).collect::<Option<Vec<u32>>>().is_some_and(|regions| are_boxes(&regions))
        }
        _ => false,
    }
}

/// The keys under which a title or the rules are written out.
pub(crate) const WORDED_KEYS: [&str; 6] = ["title", "name", "type", "variant", "rules", "ruleset"];

/// The variant that a title names, or that the text of the rules describes.
pub(crate) fn rule_in_words(key: &str, value: &Value) -> Option<&'static str> {
    rule_in_text(key, value.as_str()?)
}

fn rule_in_text(key: &str, text: &str) -> Option<&'static str> {
    match key {
        "rules" | "ruleset" | "type" | "variant" => variant_in_rules(text),
        _ => variant_in_title(text),
    }
}

/// The same for whichever of the [`WORDED_KEYS`] an object has.
pub(crate) fn rule_in_fields(object: &Value) -> Option<&'static str> {
    WORDED_KEYS.iter().find_map(|&key| rule_in_words(key, object.get(key)?))
}

/// The first rule that metadata switches on, or states in words.
pub(crate) fn rule_in_metadata(metadata: &Value) -> Option<&str> {
    let is_on = |value: &Value| value.as_bool() == Some(true) || value.as_str() == Some("true");
    let flag = metadata.as_object()?.iter().find(|(_, value)| is_on(value));
    flag.map(|(name, _)| name.as_str()).or_else(|| rule_in_fields(metadata))
}

/// The rule that a cage adds. One without cells, or one that says `name: text`, is only a note.
pub(crate) fn rule_of_cage<'a>(cells: Option<&Value>, label: Option<&'a Value>) -> Option<&'a str> {
    let note = label.and_then(Value::as_str).and_then(|label| label.split_once(':'));
    match note.filter(|(name, _)| !name.is_empty() && name.chars().all(|it| it.is_ascii_alphabetic())) {
        Some((name, text)) if WORDED_KEYS.contains(&name) => rule_in_text(name, text),
        Some((name, text)) => (text.trim() == "true").then_some(name),
        None => (!is_nothing(cells)).then_some(term!(rule_cages).text()),
    }
}
