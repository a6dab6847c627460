//! One cell as grids and tables write it.

use lens_model::{Digit, DigitSet};

use crate::sheet::Entry;

/// A sukaku cell: nine characters, of which the d-th is d or a blank.
pub(super) fn slots(cell: &[u8]) -> Option<DigitSet> {
    let slot = |(&byte, digit): (&u8, Digit)| match Entry::from_char(byte.into())? {
        Entry::Blank => Some(DigitSet::EMPTY),
        entry => (entry == Entry::Digit(digit)).then_some(digit.into()),
    };
    cell.iter().zip(Digit::all()).map(slot).collect::<Option<DigitSet>>().filter(|_| cell.len() == 9)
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
        [] => return Some(Entry::Blank),
        [only, ref rest @ ..] if rest.is_empty() || (only.is_ascii_digit() && is_zero_fraction(rest)) => {
            return Some(
                digit(only).map_or(Entry::from_char(only.into())?, |digit| Entry::Marks(digit.into())),
            );
        }
        [b'<', given, b'>'] => return digit(given).map(Entry::Given),
        [b'*', placed, b'*'] | [b'u', placed] => return digit(placed).map(Entry::Placed),
        _ => {}
    }
    if let Some(marks) = slots(token.as_bytes()).filter(|marks| !marks.is_empty()) {
        return Some(Entry::Marks(marks));
    }
    let is_marker = |it: char| it.is_ascii_alphabetic() || "*#@^%$&~!'()[]{}".contains(it);
    let core = token.trim_matches(is_marker);
    let mut marks = DigitSet::EMPTY;
    // A minus flags the next digit for removal, but it is still there.
    for character in core.chars().filter(|it| !matches!(it, '-' | '+')) {
        marks.insert(Digit::from_char(character).filter(|&digit| !marks.contains(digit))?);
    }
    (!marks.is_empty() && token.len() - core.len() <= 4).then_some(Entry::Marks(marks))
}
