//! JSON: a 9×9 array, 81 values, a line in a string, or a list of any of them, also inside an object.

use lens_model::{Digit, Error, ErrorCode};
use serde_json::Value;

use crate::collection::Collection;
use crate::sheet::{Entry, Sheet, other_size, wrong_count, wrong_row};

/// No puzzle format nests deeper, and deeper text is refused before it is parsed.
const DEEPEST: usize = 32;
/// A string or list below this length is a row at most.
const SHORTER_THAN_A_PUZZLE: usize = 40;
/// Other keys, such as "solution", are passed over.
const PUZZLE_KEYS: [&str; 10] =
    ["text", "puzzle", "puzzles", "grid", "grids", "board", "givens", "value", "mission", "newboard"];

pub(crate) fn is_json(text: &str) -> bool {
    let mut start = text.chars().filter(|it| !it.is_whitespace());
    match (start.next(), start.next()) {
        (Some('{'), Some('"')) | (Some('['), Some('[' | '{' | '"')) => true,
        (Some('['), Some(next)) => {
            (next.is_ascii_digit() || next == 'n')
                && text.trim_end().ends_with(']')
                && text.matches('[').count() == 1
                && text.contains(',')
        }
        _ => false,
    }
}

pub(crate) fn parse(text: &str) -> Result<Value, Error> {
    let depths = text.bytes().scan(0_usize, |depth, byte| {
        *depth = if b"[{".contains(&byte) {
            *depth + 1
        } else {
            depth.saturating_sub(usize::from(b"]}".contains(&byte)))
        };
        Some(*depth)
    });
    if depths.max().unwrap_or(0) > DEEPEST {
        return Err(Error::new(ErrorCode::Syntax, "This JSON is nested too deeply to be a puzzle."));
    }
    serde_json::from_str(text.trim_end()).map_err(|error| {
        // The parser counts bytes.
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count();
        let fault =
            if error.is_eof() { "cut short".into() } else { format!("damaged at character {column}") };
        Error::new(ErrorCode::Syntax, format!("This looks like JSON, but it is {fault}."))
            .at(error.line(), column)
    })
}

/// A whole number, or one in a string.
pub(crate) fn number(value: &Value) -> Option<u32> {
    match value.as_f64() {
        Some(number) => Some(number as u32).filter(|&whole| f64::from(whole) == number),
        None => value.as_str()?.trim().parse().ok(),
    }
}

/// Absent, null, false, or an empty list or string.
pub(crate) fn is_nothing(value: Option<&Value>) -> bool {
    match value {
        None | Some(Value::Null | Value::Bool(false)) => true,
        Some(Value::Array(items)) => items.is_empty(),
        Some(Value::Object(fields)) => fields.is_empty(),
        Some(other) => other.as_str() == Some(""),
    }
}

pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    let mut puzzles = Collection::default();
    gather(&parse(text)?, &mut puzzles)?;
    Ok(puzzles)
}

/// Whether the values are meant as cells. A stray word among them is then refused by its row and column.
fn are_cells(values: &[Value]) -> bool {
    let is_within = |value: &Value, length: usize| {
        !matches!(value, Value::Array(_) | Value::Object(_))
            && value.as_str().is_none_or(|text| text.len() < length)
    };
    let words = values.iter().filter(|value| !is_within(value, 4)).count();
    values.iter().all(|value| is_within(value, SHORTER_THAN_A_PUZZLE)) && 2 * words < values.len().max(1)
}

/// The lines of a string are not those of the file around it, so its errors carry no place of their own.
fn read_string(text: &str) -> Result<Collection, Error> {
    crate::text::read(text).map_err(|error| Error { at: None, ..error })
}

fn gather(value: &Value, puzzles: &mut Collection) -> Result<(), Error> {
    let is_row = |value: &Value| {
        value.as_array().is_some_and(|cells| cells.len() < SHORTER_THAN_A_PUZZLE && are_cells(cells))
    };
    let is_written_row = |value: &Value| value.as_str().is_some_and(|row| row.len() < SHORTER_THAN_A_PUZZLE);
    match value {
        Value::String(text) => puzzles.append(read_string(text)?),
        Value::Object(_) if value.get("size").is_some() && value.get("grid").is_some() => {
            puzzles.add(crate::links::f_puzzles(value)?)
        }
        Value::Object(_) => {
            return PUZZLE_KEYS
                .iter()
                .find_map(|key| value.get(key))
                .map_or(Ok(()), |inner| gather(inner, puzzles));
        }
        Value::Array(values) if values.is_empty() => {}
        Value::Array(cells) if are_cells(cells) => match cells.len() {
            81 => puzzles.add(sheet(cells.iter())?),
            count => return Err(wrong_count("This list", count)),
        },
        Value::Array(rows) if rows.iter().all(is_row) => puzzles.add(grid(rows)?),
        Value::Array(rows) if rows.iter().all(is_written_row) => {
            puzzles
                .append(read_string(&rows.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"))?);
        }
        Value::Array(values) => {
            for (value, number) in values.iter().zip(1..) {
                let numbered = |error: Error| Error { message: format!("Entry {number}: {error}"), ..error };
                gather(value, puzzles).map_err(numbered)?;
            }
        }
        _ => {}
    }
    Ok(())
}

pub(crate) fn rows_of(rows: &[Value]) -> Result<Vec<&Value>, Error> {
    let rows: Vec<&[Value]> =
        rows.iter().map(|row| row.as_array().map(Vec::as_slice).unwrap_or_default()).collect();
    if rows.len() != 9 && rows.iter().all(|row| row.len() == rows.len()) {
        return Err(other_size(rows.len()));
    }
    match rows.iter().position(|row| row.len() != 9) {
        Some(row) => Err(wrong_row(row, rows[row].len())),
        None if rows.len() != 9 => Err(crate::sheet::wrong_height(rows.len())),
        None => Ok(rows.into_iter().flatten().collect()),
    }
}

fn grid(rows: &[Value]) -> Result<Sheet, Error> {
    sheet(rows_of(rows)?.into_iter())
}

fn sheet<'a>(cells: impl Iterator<Item = &'a Value>) -> Result<Sheet, Error> {
    let entry = |(index, cell): (usize, &Value)| match (cell, number(cell)) {
        (Value::Null, _) | (_, Some(0)) => Ok(Entry::Blank),
        (Value::String(text), None)
            if text.trim().chars().all(|it| Entry::from_char(it) == Some(Entry::Blank)) =>
        {
            Ok(Entry::Blank)
        }
        (_, number) => number.and_then(Digit::new).map(Entry::Digit).ok_or_else(|| {
            let shown = cell.as_str().map(str::to_owned).or(number.map(|it| it.to_string()));
            crate::sheet::stray(shown.as_deref().unwrap_or("?"), index / 9, index % 9)
        }),
    };
    Sheet::new(&cells.enumerate().map(entry).collect::<Result<Vec<Entry>, Error>>()?)
}
