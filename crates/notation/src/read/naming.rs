//! A move that only names its pattern: a technique, some of its digits, cells and houses, and what it
//! removes. The words between them are passed over, so every program's lines and plain prose read alike.

use super::claims::{self, ClaimReader};
use super::cursor::{Cursor, NOT, normalised};
use super::marks::Marks;
use super::names::{self, Name};
use super::{LONGEST_MOVE, Notation};
use crate::tree::{Claim, Naming, Prose};
use lens_grid::{CellSet, DigitSet, HouseSet};
use lens_proof::{Family, TechniqueSet};

const HOUSE_WORDS: [(&[&str], HouseSet); 3] = [
    (&["rows", "row"], HouseSet::ROWS),
    (&["columns", "column", "cols", "col"], HouseSet::COLUMNS),
    (&["boxes", "box", "blocks", "block"], HouseSet::BOXES),
];
/// A number before one of these counts them, and is no digit.
const COUNTED: &[&str] = &["conjugate", "bicell", "cells", "strong", "fins", "guardians", "rows", "columns"];

/// The pattern that a move names, if it names one and its conclusions can be read.
pub fn read_naming(original: &str, marks: &Marks) -> Option<Naming> {
    let text = normalised(Some(original).filter(|it| it.len() <= LONGEST_MOVE)?);
    let mut naming = naming(&text)?;
    naming.lists.extend(marks.mentioned_in(original));
    Some(naming)
}

pub(super) fn naming(text: &[char]) -> Option<Naming> {
    let name = names::first(text)?;
    let arrow = (name.end..text.len())
        .find(|&at| !text[at].is_whitespace() && Cursor { text, at }.sees(Cursor::therefore));
    let mut naming = Naming {
        techniques: name.techniques,
        digits: DigitSet::EMPTY,
        lists: Vec::new(),
        houses: HouseSet::EMPTY,
        claims: Vec::new(),
        has_links: Notation::find(text).is_some(),
        ending: claims::ending(text),
    };
    let mut cursor = Cursor { text: &text[..arrow.unwrap_or(text.len())], at: 0 };
    while cursor.peek().is_some() {
        naming.take_in(&mut cursor, name, arrow.is_some())?;
        cursor.skip_spaces();
    }
    if let Some(at) = arrow {
        naming.claims.extend(ClaimReader::after(None).all_in(Cursor { text, at }).ok()?);
    }
    naming.claim_its_single();
    Some(naming)
}

impl Naming {
    /// Reads one thing, or passes over one character. It fails at a conclusion that cannot be read.
    fn take_in(&mut self, cursor: &mut Cursor, name: Name, concludes_later: bool) -> Option<()> {
        // Before an arrow, `r1c45 - {3679}` describes a set.
        let may_claim = !concludes_later || cursor.sees(|it| it.cells().and_then(|_| it.take(NOT)));
        if (name.start..name.end).contains(&cursor.at) {
            cursor.at = name.end;
        } else if let Some(claim) = cursor.attempt(|it| ClaimReader::TITLE.read(it).filter(|_| may_claim)) {
            self.claims.push(Claim { prose: Prose::Conclusion, ..claim });
        } else if let Some(cells) = cursor.cells() {
            self.lists.push(cells);
        } else if let Some(houses) = houses(cursor) {
            self.houses |= houses;
        } else if let Some(digits) = cursor.digits() {
            // Before the name stand the numbers of lists and ratings.
            if cursor.at > name.start && !cursor.sees(|it| it.word(COUNTED)) {
                self.digits |= DigitSet::of(&digits);
            }
        } else if cursor.faces(NOT) {
            return None;
        } else {
            cursor.at += 1;
        }
        Some(())
    }

    /// A single that names one digit and one cell has said what it places.
    fn claim_its_single(&mut self) {
        let is_single = self.techniques.is_subset(TechniqueSet::in_family(Family::Singles));
        if is_single && self.claims.is_empty() && self.digits.len() == 1 && self.cells().len() == 1 {
            let (digits, blocks) = (self.digits, vec![self.cells()]);
            self.claims.push(Claim { places: true, digits, blocks, prose: Prose::Conclusion, at: 0 });
        }
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.lists.iter().copied().collect()
    }

    /// Whether it says enough to tell one step from another.
    pub(crate) fn is_particular(&self) -> bool {
        let is_located = !self.lists.is_empty() || !self.houses.is_empty();
        !self.claims.is_empty() || (is_located && !self.digits.is_empty())
    }
}

/// `c59`, or `columns 5 and 9`.
fn houses(cursor: &mut Cursor) -> Option<HouseSet> {
    let in_words = |cursor: &mut Cursor| {
        let (_, kind) = HOUSE_WORDS.iter().find(|(words, _)| cursor.word(words).is_some())?;
        Some(cursor.digit_set()?.iter().filter_map(|number| kind.iter().nth(number.index())).collect())
    };
    let is_inside_word = cursor.text[..cursor.at].last().is_some_and(|it| it.is_alphabetic());
    if is_inside_word { None } else { cursor.houses().or_else(|| cursor.attempt(in_words)) }
}
