//! sudoku.coach's state: JSON, bare or compressed by zlib into unpadded base 32.

use lens_messages::{msg, term};
use lens_model::{DigitSet, Error, ErrorCode};
use serde_json::Value;

use crate::shared::entry::Entry;
use crate::shared::fault::other_size;
use crate::shared::json::{self, digit_line, is_nothing, number};
use crate::shared::packed::from_zlib_base32;
use crate::shared::parsed::Parsed;
use crate::shared::refusal::{bad_code, damaged, variant};
use crate::shared::rules::{IRREGULAR, lists_boxes, rule_in_fields};

const SITE: &str = "sudoku.coach";
const ENCODING: &str = "32_";

/// Whether the word is the code of a whole game, which has no `SCv7_` in front.
pub(super) fn is_history(word: &str) -> bool {
    let is_base32 = |code: &str| code.len() > 40 && code.chars().all(|it| it.is_digit(32));
    word.strip_prefix(ENCODING).is_some_and(|code| is_base32(code) && code.contains(char::is_alphabetic))
}

/// `code` is a whole game's, or what follows `SCv7_`.
pub(super) fn read(code: &str) -> Result<Parsed, Error> {
    let Some(code) = code.strip_prefix(ENCODING) else {
        let message = msg!(coach_code);
        return Err(Error::new(ErrorCode::Unsupported, message));
    };
    let text = from_zlib_base32(code).map_err(|fault| bad_code(SITE, fault))?;
    from_json(&json::parse(&text).map_err(|_| damaged(SITE))?)
}

pub(crate) fn is_json(object: &Value) -> bool {
    object.get("givenDigits").is_some() || current_state(object).is_some_and(|it| it.contains("givenDigits"))
}

pub(crate) fn from_json(object: &Value) -> Result<Parsed, Error> {
    match current_state(object) {
        Some(state) => from_state(&json::parse(state).map_err(|_| damaged(SITE))?),
        None => from_state(object),
    }
}

/// A whole game lists its states under `a`, each as JSON in a string, and is at the one that `i` counts to.
fn current_state(game: &Value) -> Option<&str> {
    game.get("a")?.get(number(game.get("i")?)? as usize)?.as_str()
}

fn from_state(state: &Value) -> Result<Parsed, Error> {
    if let Some(size) = state.get("gridSize").and_then(number).filter(|&size| size != 9) {
        return Err(other_size(size as usize));
    }
    if !is_nothing(state.get("givenConstraints")) {
        return Err(variant(SITE, term!(rule_constraints).text()));
    }
    if state.get("regions").is_some_and(|regions| !regions.is_null() && !lists_boxes(regions)) {
        return Err(variant(SITE, IRREGULAR.text()));
    }
    if let Some(rule) = rule_in_fields(state) {
        return Err(variant(SITE, rule));
    }
    Parsed::of_game(&entries(state).ok_or_else(|| damaged(SITE))?)
}

fn entries(state: &Value) -> Option<Vec<Entry>> {
    let field = |key: &str| state.get(key).and_then(Value::as_str).filter(|text| !text.is_empty());
    let givens = digit_line(field("givenDigits")?)?;
    let placed = field("userDigits").map_or(Some([0; 81]), digit_line)?;
    let notes = field("userCellCandidates").map_or(Some([DigitSet::EMPTY; 81]), notes)?;
    Entry::game(&givens, &placed, &notes)
}

/// The lowest bit of a mask stands for no digit.
fn notes(masks: &str) -> Option<[DigitSet; 81]> {
    let marks = |mask: &str| DigitSet::from_mask(mask.parse::<u32>().ok()? / 2);
    masks.split('-').map(marks).collect::<Option<Vec<DigitSet>>>()?.try_into().ok()
}
