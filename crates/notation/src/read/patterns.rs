//! Patterns, as named parts between semicolons: `UR(46)r47c23; guardians (3)r4c2, (5)r4c3`.

use super::cursor::Cursor;
use super::setting::fish;
use super::{ClaimReader, Context, Readings};
use crate::tree::{Item, Part, Reasoning};

/// A part with one of these names opens a pattern.
const OPENING: &[&str] = &[
    "np",
    "nt",
    "nq",
    "hp",
    "ht",
    "hq",
    "base",
    "fireworks",
    "bent set",
    "crossing",
    "templates",
    "ur",
    "ar",
    "ul",
    "xr",
    "oddagon",
    "tridagon",
    "broken wing",
    "bug",
    "blue",
];
const FURTHER: &[&str] = &[
    "endo fin",
    "fin",
    "in",
    "cover",
    "tip",
    "base",
    "target",
    "cross-line",
    "certain",
    "row",
    "column",
    "box",
    "excluder",
    "guardian",
    "subset with",
    "strong link",
    "gold",
    "purple",
    "green",
];
const MOST_PARTS: usize = 8;
const MOST_ITEMS: usize = 81;

fn item(cursor: &mut Cursor, takes_houses: bool) -> Option<Item> {
    cursor.attempt(|cursor| {
        let digits = cursor.digit_set().unwrap_or_default();
        let cells = if takes_houses { None } else { cursor.cells() };
        match cells {
            Some(cells) => Some(Item { digits, cells, ..Item::default() }),
            None => Some(Item { digits, houses: cursor.houses()?, ..Item::default() }),
        }
    })
}

fn part(cursor: &mut Cursor, names: &[&'static str]) -> Option<Part> {
    cursor.attempt(|cursor| {
        cursor.skip_spaces();
        let (at, name) = (cursor.at, cursor.take(names)?);
        if cursor.peek() == Some('s') {
            cursor.at += 1;
        }
        cursor.attempt(|cursor| cursor.take(&["+", "type"]).and_then(|_| cursor.digit()));
        cursor.take(&[":"]);
        let takes_houses = matches!(name, "in" | "cross-line" | "templates");
        let mut items = Vec::from_iter(item(cursor, takes_houses));
        let more = |cursor: &mut Cursor| cursor.take(&[",", "="]).and_then(|_| item(cursor, takes_houses));
        while let Some(item) = cursor.attempt(more).filter(|_| items.len() < MOST_ITEMS) {
            items.push(item);
        }
        (items.is_empty() == (name == "bug")).then_some(Part { name, items, at })
    })
}

/// A fish, or a single: the two that open with no name.
fn nameless(cursor: &mut Cursor) -> Option<Part> {
    let at = cursor.at;
    if let Some(fish) = fish(cursor) {
        let side = |houses| Item { digits: fish.digit.into(), houses, ..Item::default() };
        return Some(Part { name: "fish", items: vec![side(fish.base), side(fish.cover)], at });
    }
    let only =
        item(cursor, false).filter(|it| it.digits.len() == 1 && it.cells.len() + it.houses.len() == 1)?;
    let mut ahead = *cursor;
    ahead.therefore()?;
    // Only its own placement may follow, or else it opens an implication.
    ahead.text = &ahead.text[..ahead.text.len().min(ahead.at + 16)];
    let claimed = ClaimReader::after(None).all_in(ahead).ok()?;
    let is_placed = matches!(&claimed[..], [claim] if claim.places && claim.named().is_subset(&only.named()));
    is_placed.then(|| Part { name: "single", items: vec![only], at })
}

/// HoDoKu's `fr1c2` and `efr1c2`.
fn lettered_fins(cursor: &mut Cursor) -> Option<Part> {
    let at = cursor.at;
    let letters = { *cursor }.take(&["efr", "fr"])?;
    let mut items = Vec::new();
    let prefix = &letters[..letters.len() - 1];
    while let Some(item) = cursor.attempt(|cursor| cursor.take(&[prefix]).and_then(|_| item(cursor, false))) {
        items.push(item);
    }
    (!items.is_empty()).then_some(Part { name: if prefix == "f" { "fin" } else { "endo fin" }, items, at })
}

/// The parts, if nothing but a conclusion follows them.
pub(crate) fn parts(cursor: &mut Cursor) -> Option<Vec<Part>> {
    let mut parts = vec![part(cursor, OPENING).or_else(|| cursor.attempt(nameless))?];
    let further = |cursor: &mut Cursor| {
        cursor.take(&[";", ",", "+"]);
        part(cursor, FURTHER).or_else(|| lettered_fins(cursor))
    };
    while let Some(part) = cursor.attempt(further).filter(|_| parts.len() < MOST_PARTS) {
        parts.push(part);
    }
    let mut ahead = *cursor;
    ahead.skip_spaces();
    (ahead.peek().is_none() || ahead.sees(Cursor::therefore)).then_some(parts)
}

pub(super) fn starts(cursor: Cursor) -> bool {
    cursor.sees(parts)
}

pub(super) fn read(cursor: &mut Cursor, _: &Context) -> Readings {
    Ok(vec![Reasoning::Pattern(parts(cursor).ok_or(cursor.at)?)])
}
