//! Small pieces of English.

use std::fmt::{Display, Write};

use crate::grid::{Digit, HouseSet};

/// In bytes. Room that spares most lists from growing.
const USUAL_ITEM: usize = 24;

/// "a", "a and b", "a, b and c".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut list = List::default();
    for item in items {
        list.push(&item);
    }
    list.finish(conjunction)
}

/// It is apart from [`list`] so that the wasm holds one copy, and not one for each kind of item.
#[derive(Default)]
struct List {
    text: String,
    has_items: bool,
    last_comma: Option<usize>,
}

impl List {
    #[inline(never)]
    fn push(&mut self, item: &dyn Display) {
        self.text.reserve(USUAL_ITEM);
        if std::mem::replace(&mut self.has_items, true) {
            self.last_comma = Some(self.text.len());
            self.text.push_str(", ");
        }
        // A string takes any text.
        let _ = write!(self.text, "{item}");
    }

    #[inline(never)]
    fn finish(self, conjunction: &str) -> String {
        match self.last_comma.and_then(|comma| self.text.split_at_checked(comma)) {
            Some((rest, last)) => [rest, " ", conjunction, last.trim_start_matches(',')].concat(),
            None => self.text,
        }
    }
}

/// Small numbers in words, so that they are not taken for digits of the puzzle.
pub fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// "one cell", "three cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

/// The word that agrees with `count` things.
pub(crate) fn agreeing<'a>(count: usize, singular: &'a str, plural: &'a str) -> &'a str {
    if count == 1 { singular } else { plural }
}

/// "a 5", "an 8".
pub(crate) fn a_digit(digit: Digit) -> &'static str {
    ["a 1", "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "a 9"][digit.index()]
}

/// "rows 1 and 7", or "row 1, column 4 and box 9".
pub fn houses(houses: HouseSet) -> String {
    match houses.first().map(|house| house.kind()) {
        Some(kind) if houses.len() > 1 && houses.iter().all(|house| house.kind() == kind) => {
            let plural = if houses.is_subset(HouseSet::BOXES) { "es" } else { "s" };
            format!("{kind}{plural} {}", list(houses.iter().map(|house| house.offset() + 1), "and"))
        }
        _ => list(houses, "and"),
    }
}

/// Starts a sentence with a capital, unless it starts with a cell such as r4c7.
pub(crate) fn capitalised(mut text: String) -> String {
    let names_cell = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    if let Some(first) = text.get_mut(..1).filter(|_| !names_cell) {
        first.make_ascii_uppercase();
    }
    text
}
