//! sudoku.coach's state code: JSON, compressed by zlib, in unpadded base 32.

use lens_model::{DigitSet, Error, ErrorCode};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::{MOST_UNPACKED, damaged, too_large, variant};
use crate::json::{self, is_nothing, number};
use crate::sheet::{Entry, Sheet, other_size};

const SITE: &str = "sudoku.coach";

fn bytes(base32: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut held, mut bits) = (Vec::new(), 0_u32, 0);
    for character in base32.chars() {
        (held, bits) = (held << 5 | character.to_digit(32)?, bits + 5);
        if bits >= 8 {
            bits -= 8;
            bytes.push((held >> bits) as u8);
        }
    }
    Some(bytes)
}

/// `code` is what follows `SCv7_`.
pub(super) fn read(code: &str) -> Result<Sheet, Error> {
    let older = || {
        Error::new(
            ErrorCode::Unsupported,
            "This kind of sudoku.coach code cannot be read. Only codes that start SCv7_32_ can.",
        )
    };
    let compressed = bytes(code.strip_prefix("32_").ok_or_else(older)?).ok_or_else(|| damaged(SITE))?;
    let unpacked = decompress_to_vec_zlib_with_limit(&compressed, MOST_UNPACKED).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { too_large(SITE) } else { damaged(SITE) }
    })?;
    let state = json::parse(&String::from_utf8_lossy(&unpacked)).map_err(|_| damaged(SITE))?;
    if let Some(size) = state.get("gridSize").and_then(number).filter(|&size| size != 9) {
        return Err(other_size(size as usize));
    }
    if !is_nothing(state.get("givenConstraints")) {
        return Err(variant(SITE, "constraints"));
    }
    let text = |key: &str| state.get(key).and_then(Value::as_str).filter(|text| !text.is_empty());
    let digits = |text: &str| {
        text.chars().map(|it| it.to_digit(10).or((it == '.').then_some(0))).collect::<Option<Vec<u32>>>()
    };
    let entries = || {
        let givens = digits(text("givenDigits")?)?;
        let placed = text("userDigits").map_or(Some(vec![0; 81]), digits)?;
        let masks: Vec<u32> = text("userCellCandidates")
            .map_or(Some(vec![0; 81]), |it| it.split('-').map(|mask| mask.parse().ok()).collect())?;
        let entry = |cell: usize| {
            Entry::played(
                if givens[cell] > 0 { givens[cell] } else { placed[cell] },
                givens[cell] > 0,
                DigitSet::from_mask(masks[cell] / 2)?,
            )
        };
        ([givens.len(), placed.len(), masks.len()] == [81; 3])
            .then(|| (0..81).map(entry).collect::<Option<Vec<Entry>>>())?
    };
    Sheet::new(&entries().ok_or_else(|| damaged(SITE))?)
}
