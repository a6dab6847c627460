//! Our puzzles in the containers that sites and apps use.

use lens_model::{Cell, DigitSet, Position};
use serde_json::{Value, json};

pub fn lz(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

/// What follows `SCv7_` in a sudoku.coach code.
pub fn zlib_base32(text: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 6);
    format!("32_{}", data_encoding::BASE32_DNSSEC.encode(&bytes))
}

pub fn value_of(position: &Position, cell: Cell) -> u8 {
    position.digit(cell).map_or(0, |digit| digit.value())
}

pub fn values_of(marks: DigitSet) -> Vec<u8> {
    marks.iter().map(|digit| digit.value()).collect()
}

pub fn nine_rows(cell: impl Fn(Cell) -> Value) -> Value {
    json!(Cell::all().map(cell).collect::<Vec<_>>().chunks(9).collect::<Vec<_>>())
}

/// The object with more fields.
pub fn with(object: &Value, more: Value) -> Value {
    let mut fields = object.as_object().unwrap().clone();
    fields.extend(more.as_object().unwrap().clone());
    Value::Object(fields)
}

pub fn box_of(cell: Cell) -> usize {
    cell.index() / 27 * 3 + cell.index() % 9 / 3
}

/// The boxes, but with r1c4 and r3c3 exchanged.
pub fn jigsaw_of(cell: Cell) -> usize {
    match cell.index() {
        3 => 0,
        20 => 1,
        _ => box_of(cell),
    }
}
