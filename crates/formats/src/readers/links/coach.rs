//! sudoku.coach's state code: JSON, compressed by zlib, in unpadded base 32.

use lens_model::{DigitSet, Error, ErrorCode};
use serde_json::Value;

use super::fault::{bad_code, damaged, variant};
use crate::shared::entry::Entry;
use crate::shared::fault::other_size;
use crate::shared::json::{self, is_nothing, number};
use crate::shared::packed::from_zlib_base32;
use crate::shared::parsed::Parsed;

const SITE: &str = "sudoku.coach";

/// `code` is what follows `SCv7_`.
pub(super) fn read(code: &str) -> Result<Parsed, Error> {
    let Some(code) = code.strip_prefix("32_") else {
        let message = "This kind of sudoku.coach code cannot be read. Only codes that start SCv7_32_ can.";
        return Err(Error::new(ErrorCode::Unsupported, message));
    };
    let text = from_zlib_base32(code).map_err(|fault| bad_code(SITE, fault))?;
    let state = json::parse(&text).map_err(|_| damaged(SITE))?;
    if let Some(size) = state.get("gridSize").and_then(number).filter(|&size| size != 9) {
        return Err(other_size(size as usize));
    }
    if !is_nothing(state.get("givenConstraints")) {
        return Err(variant(SITE, "constraints"));
    }
    Parsed::new(&entries(&state).ok_or_else(|| damaged(SITE))?)
}

fn entries(state: &Value) -> Option<Vec<Entry>> {
    let field = |key: &str| state.get(key).and_then(Value::as_str).filter(|text| !text.is_empty());
    let givens = digits(field("givenDigits")?)?;
    let placed = field("userDigits").map_or(Some([0; 81]), digits)?;
    let masks = field("userCellCandidates").map_or(Some([0; 81]), masks)?;
    let mut entries = Vec::with_capacity(81);
    for cell in 0..81 {
        let is_given = givens[cell] > 0;
        let value = if is_given { givens[cell] } else { placed[cell] };
        // The lowest bit of a mask stands for no digit.
        entries.push(Entry::played(value, is_given, DigitSet::from_mask(masks[cell] / 2)?)?);
    }
    Some(entries)
}

fn digits(text: &str) -> Option<[u32; 81]> {
    let digit = |character: char| if character == '.' { Some(0) } else { character.to_digit(10) };
    text.chars().map(digit).collect::<Option<Vec<u32>>>()?.try_into().ok()
}

fn masks(text: &str) -> Option<[u32; 81]> {
    text.split('-').map(|mask| mask.parse().ok()).collect::<Option<Vec<u32>>>()?.try_into().ok()
}
