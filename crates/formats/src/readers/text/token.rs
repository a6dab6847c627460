//! One cell as grids and tables write it.

use lens_model::{Digit, DigitSet};

use crate::shared::entry::Entry;

/// What programs print for a cell without a value.
const EMPTY_VALUES: [&str; 5] = ["None", "null", "nil", "nan", "NaN"];
/// They single out some digits of a cell, as in `(3)69` or `56(+9)`. Even one after a minus is still there.
const INNER_MARKERS: &str = "-+()[]{}<>*#@^";

/// A sukaku cell: nine characters, of which the d-th is d or a blank.
pub(super) fn slots(cell: &[u8]) -> Option<DigitSet> {
    if cell.len() != 9 {
        return None;
    }
    let mut marks = DigitSet::EMPTY;
    for (&byte, digit) in cell.iter().zip(Digit::all()) {
        match Entry::from_char(byte.into())? {
            Entry::Blank => {}
            entry if entry == Entry::Digit(digit) => marks.insert(digit),
            _ => return None,
        }
    }
    Some(marks)
}

/// Whether the text is a sukaku cell with at least one digit.
pub(super) fn is_slots(cell: &[u8]) -> bool {
    slots(cell).is_some_and(|marks| !marks.is_empty())
}

/// What spreadsheets put after a whole number: `.0`, `,00` or `.00E+00`.
fn is_zero_fraction(rest: &[u8]) -> bool {
    matches!(rest, [b'.' | b',' | b'E' | b'e', .., b'0']) && rest[1..].iter().all(|it| b"0Ee+".contains(it))
}

/// Reads a cell, ignoring the markers that solvers and forums put around pencil marks.
/// A bare digit comes back as `Marks`; the grid decides whether it has pencil marks at all.
pub(super) fn read(token: &str) -> Option<Entry> {
    let digit = |byte: u8| Digit::from_char(byte.into());
    match *token.as_bytes() {
        [] => Some(Entry::Blank),
        [only] => lone(only),
        _ if EMPTY_VALUES.contains(&token) => Some(Entry::Blank),
        [whole @ b'0'..=b'9', ref rest @ ..] if is_zero_fraction(rest) => lone(whole),
        [b'<', given, b'>'] => digit(given).map(Entry::Given),
        [b'*', placed, b'*'] | [b'u', placed] => digit(placed).map(Entry::Placed),
        ref cell if is_slots(cell) => slots(cell).map(Entry::Marks),
        _ => pencil_marks(token).map(Entry::Marks),
    }
}

fn lone(byte: u8) -> Option<Entry> {
    match Entry::from_char(byte.into())? {
        Entry::Digit(digit) => Some(Entry::Marks(digit.into())),
        blank => Some(blank),
    }
}

/// Digits, each once, between a few markers.
fn pencil_marks(token: &str) -> Option<DigitSet> {
    let is_marker = |it: char| it.is_ascii_alphabetic() || "*#@^%$&~!'()[]{}".contains(it);
    let core = token.trim_matches(is_marker);
    let mut marks = DigitSet::EMPTY;
    for character in core.chars().filter(|&it| !INNER_MARKERS.contains(it)) {
        marks.insert(Digit::from_char(character).filter(|&digit| !marks.contains(digit))?);
    }
    (!marks.is_empty() && token.len() - core.len() <= 4).then_some(marks)
}
