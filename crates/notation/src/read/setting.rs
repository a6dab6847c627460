//! The patterns that a move names for its links to rest on, such as `UR(26)r48c56`.

use super::cursor::Cursor;
use crate::tree::{NamedDeadly, Setting};
use lens_grid::{CellSet, HouseSet};
use lens_proof::argument::Fish;

pub(super) const KNOWN_DEADLY: &[&str] = &[
    "ur",
    "aur",
    "ul",
    "xr",
    "bug",
    "oddagon",
    "tridagon",
    "broken wing",
    "unique rectangle",
    "unique loop",
];
const OTHER_DEADLY: &[&str] =
    &["bug-lite", "bug lite", "buglite", "dp", "mug", "ar", "eur", "deadly pattern"];

/// All that is named anywhere in the text.
pub(super) fn read(text: &[char]) -> Setting {
    let mut setting = Setting::default();
    for cursor in Cursor::starts(text) {
        setting.deadly.extend(deadly(&mut { cursor }));
        setting.fish = setting.fish.or_else(|| fish(&mut { cursor }));
        setting.almost_fish.extend(fish_lines(&mut { cursor }));
        setting.stem |= stem(&mut { cursor }).unwrap_or_default();
        setting.hidden = setting.hidden.or_else(|| {
            let mut cursor = cursor;
            cursor.word(&["ahs"])?;
            let digits = cursor.digit_set()?;
            Some((cursor.houses()?.single()?, digits))
        });
    }
    setting
}

/// A deadly pattern's name, with any digits and cells that follow it.
pub(super) fn deadly(cursor: &mut Cursor) -> Option<NamedDeadly> {
    let is_known = cursor.word(OTHER_DEADLY).is_none();
    let is_grave = is_known && cursor.word(KNOWN_DEADLY)? == "bug";
    let blank = Default::default;
    let mut named =
        NamedDeadly { is_known, digits: blank(), cells: Default::default(), houses: Default::default() };
    cursor.attempt(|cursor| cursor.take(&["+", "type"]).and_then(|_| cursor.digit()));
    if is_grave {
        return Some(named);
    }
    // After a colon or on the next line, digits and cells are the chain's first term.
    if !cursor.is_at_line_end() {
        let mut ahead = *cursor;
        named.digits = ahead
            .digit_set()
            .filter(|digits| digits.len() > 1 || ahead.sees(Cursor::cells))
            .unwrap_or_default();
        ahead.word(&["in", "at"]);
        match ahead.cells().filter(|cells| cells.len() > 3) {
            Some(cells) => (named.cells, *cursor) = (cells, ahead),
            None if named.digits.len() > 1 && !ahead.sees(Cursor::digits) => drop(cursor.digit_set()),
            None => named.digits = blank(),
        }
    }
    let houses = cursor.attempt(|cursor| cursor.word(&["in"]).and_then(|_| cursor.houses()));
    Some(NamedDeadly { houses: houses.unwrap_or_default(), ..named })
}

/// `(5)r17\c38`, or `5 r17 c38`.
pub(super) fn fish(cursor: &mut Cursor) -> Option<Fish> {
    cursor.attempt(|cursor| {
        let digit = cursor.digit_set()?.single()?;
        let base = cursor.houses()?;
        let is_spaced = cursor.peek() == Some(' ') && base.len() > 1;
        let has_stroke = cursor.take(&["\\", "/"]).is_some();
        let cover = cursor.houses()?;
        // With only a space between them, "5 r1c2 r3c4" is a digit and two cells.
        let is_parallel = |houses: HouseSet| houses.pairs().all(|(a, b)| a.kind() == b.kind());
        (has_stroke || (is_spaced && is_parallel(base) && is_parallel(cover))).then_some(Fish {
            digit,
            base,
            cover,
        })
    })
}

/// `c148\r1568`, as it stands in brackets after a node. These are the lines that the digit has to be in.
pub(super) fn fish_lines(cursor: &mut Cursor) -> Option<HouseSet> {
    cursor.attempt(|cursor| {
        let base = cursor.houses()?;
        cursor.take(&["\\"])?;
        cursor.houses().and_then(|_| cursor.take(&[")"])).map(|_| base)
    })
}

/// `degrees of freedom of 2-1489{r8c49}`.
fn stem(cursor: &mut Cursor) -> Option<CellSet> {
    cursor.take(&["degrees of freedom of"])?;
    cursor.digit()?;
    cursor.take(&["-"])?;
    cursor.digits()?;
    cursor.maybe_bracketed(Cursor::cells)
}
