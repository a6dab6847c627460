//! JSON: a 9×9 array, 81 values, a line in a string, or a list of any of them, also inside an object.

mod cell;
mod keys;
pub(crate) mod quoted;

use lens_messages::msg;
use lens_model::Error;
use serde_json::Value;

use super::links::{coach, f_puzzles};
use super::rare::Rare;
use super::text;
use crate::clean::clean;
use crate::shared::collection::Collection;
use crate::shared::fault::{stray, wrong_count};
use crate::shared::json::{cells_of, parse};
use crate::shared::parsed::Parsed;

/// A string or list below this length is a row at most.
const SHORTER_THAN_A_PUZZLE: usize = 40;

pub(crate) fn is_json(text: &str) -> bool {
    let mut start = text.chars().filter(|it| !it.is_whitespace());
    match (start.next(), start.next()) {
        (Some('{'), Some('"')) => !has_more_than_an_object(text),
        (Some('['), Some('[' | '{' | '"')) => true,
        (Some('['), Some(next)) => {
            (next.is_ascii_digit() || next == 'n')
                && text.trim_end().ends_with(']')
                && text.matches('[').count() == 1
                && text.contains(',')
        }
        _ => false,
    }
}

fn has_more_than_an_object(text: &str) -> bool {
    quoted::first_object(text).is_some_and(|(_, object)| object.len() < text.trim().len())
}

pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    match parse(text) {
        Ok(value) => read_value(&value),
        Err(error) => read_printout(text)?.ok_or(error),
    }
}

/// For text that has not been cleaned, and so is JSON or nothing.
pub(crate) fn read_strictly(text: &str) -> Result<Collection, Error> {
    read_value(&parse(text)?)
}

/// Python and NumPy print lists that start like JSON. Damaged objects stay refused, as they may hold rules.
fn read_printout(text: &str) -> Result<Option<Collection>, Error> {
    if text.contains('{') || text.matches('[').count() != text.matches(']').count() {
        return Ok(None);
    }
    text::read(text).map(|puzzles| Some(puzzles).filter(|it| !it.is_empty()))
}

/// Whether the values are meant as cells. A stray word among them is then refused by its row and column.
fn are_cells(values: &[Value]) -> bool {
    let is_within = |value: &Value, length: usize| {
        let is_plain = !matches!(value, Value::Array(_) | Value::Object(_));
        cell::is_described(value) || (is_plain && value.as_str().is_none_or(|text| text.len() < length))
    };
    let words = values.iter().filter(|value| !is_within(value, 4)).count();
    values.iter().all(|value| is_within(value, SHORTER_THAN_A_PUZZLE)) && 2 * words < values.len().max(1)
}

/// The lines of a string are not those of the file around it, so its errors carry no place of their own.
fn read_string(text: &str) -> Result<Collection, Error> {
    let unplaced = |error: Error| Error { at: None, ..error };
    text::read(&clean(text)).map(|found| found.map_faults(unplaced)).map_err(unplaced)
}

fn is_row(value: &Value) -> bool {
    value.as_array().is_some_and(|cells| cells.len() < SHORTER_THAN_A_PUZZLE && are_cells(cells))
}

fn is_written_row(value: &Value) -> bool {
    value.as_str().is_some_and(|row| row.len() < SHORTER_THAN_A_PUZZLE)
}

fn gather(value: &Value, puzzles: &mut Collection) -> Result<(), Error> {
    match value {
        Value::String(text) => puzzles.append(read_string(text)?),
        Value::Array(values) => gather_list(values, puzzles)?,
        Value::Object(_) if f_puzzles::is_json(value) => puzzles.add(f_puzzles::from_json(value)?),
        Value::Object(_) if coach::is_json(value) => puzzles.add(coach::from_json(value)?),
        Value::Object(fields) => match Rare::in_json(value) {
            Some(rare) => puzzles.append(rare.read()?),
            None => puzzles.append(keys::read(fields)?),
        },
        _ => {}
    }
    Ok(())
}

fn read_value(value: &Value) -> Result<Collection, Error> {
    let mut puzzles = Collection::default();
    gather(value, &mut puzzles)?;
    puzzles.unless_all_bad()
}

/// A list holds one puzzle's cells, one puzzle's rows, or several puzzles.
fn gather_list(values: &[Value], puzzles: &mut Collection) -> Result<(), Error> {
    if values.is_empty() {
        return Ok(());
    }
    if are_cells(values) {
        if values.len() != 81 {
            return Err(wrong_count("list", values.len()));
        }
        puzzles.add(from_cells(values.iter().collect())?);
    } else if values.iter().all(is_row) {
        puzzles.add(from_cells(cells_of(values)?)?);
    } else if values.iter().all(is_written_row) {
        let rows: Vec<&str> = values.iter().filter_map(Value::as_str).collect();
        puzzles.append(read_string(&rows.join("\n"))?);
    } else {
        for (value, number) in values.iter().zip(1..) {
            let numbered = |error: Error| error.within(|fault| msg!(in_entry, number, fault));
            puzzles.add_entry(read_value(value), numbered);
        }
    }
    Ok(())
}

fn from_cells(cells: Vec<&Value>) -> Result<Parsed, Error> {
    let mut entries = Vec::with_capacity(81);
    for (index, cell) in cells.into_iter().enumerate() {
        entries.push(cell::entry(cell).ok_or_else(|| stray(&cell::shown(cell), index / 9, index % 9))?);
    }
    Parsed::of_game(&entries)
}
