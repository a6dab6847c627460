//! KSudoku's XML. `<graph>` says what kind of puzzle it is, and `<values>` holds the givens.

use lens_messages::term;
use lens_model::{Cell, Digit, Error};

use crate::shared::entry::Entry;
use crate::shared::fault::other_size;
use crate::shared::parsed::Parsed;
use crate::shared::refusal::variant;
use crate::shared::xml::{self, Item, damaged};

pub fn read(text: &str, app: &'static str) -> Result<Parsed, Error> {
    let (mut order, mut family, mut kind, mut values) = (None, None, None, None);
    xml::walk(text, app, &mut |Item { element, attribute, value, .. }| {
        match (element, attribute) {
            ("graph", Some("order")) => order = value.trim().parse::<usize>().ok(),
            ("graph", Some("type")) => family = Some(value),
            ("graph", Some("specific-type")) => kind = Some(value),
            ("values", None) => values = Some(value.trim()),
            _ => {}
        }
        Ok(())
    })?;
    match (order, kind.or(family)) {
        (Some(9), Some("Plain" | "sudoku")) => {}
        (Some(side), Some("Plain" | "sudoku")) => return Err(other_size(side)),
        (Some(_), Some(kind)) => return Err(variant(app, kind)),
        _ => return Err(damaged(app, term!(file_without_kind))),
    }
    let entries = values.and_then(entries).ok_or_else(|| damaged(app, term!(file_not_81_values)))?;
    Parsed::new(&entries)
}

/// The cells run column by column, and `b` to `j` are 1 to 9.
fn entries(values: &str) -> Option<Vec<Entry>> {
    let values: &[u8; 81] = values.as_bytes().try_into().ok()?;
    let entry = |cell: Cell| match values[cell.column().offset() * 9 + cell.row().offset()] {
        b'_' => Some(Entry::Blank),
        letter => Digit::new(letter.checked_sub(b'a')?.into()).map(Entry::Given),
    };
    Cell::all().map(entry).collect()
}
