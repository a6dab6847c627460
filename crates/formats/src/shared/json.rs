//! JSON values, for the formats that are written in it.

use lens_messages::msg;
use lens_model::{Digit, DigitSet, Error, ErrorCode};
use serde_json::Value;

use super::fault::{other_size, wrong_height, wrong_row};

/// No puzzle format nests deeper, and deeper text is refused before it is parsed.
const DEEPEST: usize = 32;

pub(crate) fn parse(text: &str) -> Result<Value, Error> {
    if depth_of(text) > DEEPEST {
        return Err(Error::new(ErrorCode::Syntax, msg!(json_too_deep)));
    }
    serde_json::from_str(text.trim_end()).map_err(|error| damaged(text, &error))
}

fn depth_of(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn damaged(text: &str, error: &serde_json::Error) -> Error {
    // The parser counts bytes.
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count();
    let message = if error.is_eof() { msg!(json_cut_short) } else { msg!(json_damaged, column) };
    Error::new(ErrorCode::Syntax, message).at(error.line(), column)
}

/// A whole number, or one in a string.
pub(crate) fn number(value: &Value) -> Option<u32> {
    match value.as_f64() {
        Some(number) => Some(number as u32).filter(|&whole| f64::from(whole) == number),
        None => value.as_str()?.trim().parse().ok(),
    }
}

/// The items of a list. Anything else has none.
pub(crate) fn items(list: Option<&Value>) -> &[Value] {
    list.and_then(Value::as_array).map(Vec::as_slice).unwrap_or_default()
}

/// `None` if the list holds anything but digits.
pub(crate) fn digits(list: Option<&Value>) -> Option<DigitSet> {
    items(list).iter().map(|item| Digit::new(number(item)?)).collect()
}

/// 81 digits in a string, with 0 for a blank.
pub(crate) fn digit_line(text: &str) -> Option<[u32; 81]> {
    let digit = |character: char| if character == '.' { Some(0) } else { character.to_digit(10) };
    text.chars().map(digit).collect::<Option<Vec<u32>>>()?.try_into().ok()
}

/// `[row, column]`, counted from 0.
#[cfg(feature = "rare")]
pub(crate) fn cell_at(place: &Value) -> Option<lens_model::Cell> {
    let [row, column] = items(Some(place)) else { return None };
    lens_model::Cell::at(number(row)? as usize, number(column)? as usize)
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

/// The 81 values of a 9×9 array.
pub(crate) fn cells_of(rows: &[Value]) -> Result<Vec<&Value>, Error> {
    let rows: Vec<&[Value]> = rows.iter().map(|row| items(Some(row))).collect();
    if rows.len() != 9 && rows.iter().all(|row| row.len() == rows.len()) {
        return Err(other_size(rows.len()));
    }
    match rows.iter().position(|row| row.len() != 9) {
        Some(row) => Err(wrong_row(row, rows[row].len())),
        None if rows.len() != 9 => Err(wrong_height(rows.len())),
        None => Ok(rows.into_iter().flatten().collect()),
    }
}
