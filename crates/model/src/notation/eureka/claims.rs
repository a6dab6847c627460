//! What a writer says that a chain proves, picked out of the words around it.

use super::syntax::Cursor;
use crate::grid::{CellSet, DigitSet};

const NOT: &[&str] = &["<>", "!=", "≠", "&lt;&gt;"];
const IS_NOT: &[&str] =
    &["cannot be", "can't be", "can’t be", "can not be", "is not", "isn't", "isn’t", "are not"];
const IS: &[&str] = &["=", "must be", "is"];
const JOINERS: &[&str] = &[",", "|", "&", "and"];

/// That some cells are, or are not, some digits.
pub(super) struct Claim {
    pub places: bool,
    pub digits: DigitSet,
    /// Each as it was named, such as r1c3 or r45c12.
    pub blocks: Vec<CellSet>,
    /// A title may recall what earlier moves did.
    pub prose: Prose,
}

/// Where words stand beside a chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prose {
    /// Before it. It may name the pattern's cells.
    Title,
    /// After it. A cell that is in no claim may be a conclusion that we failed to read.
    Conclusion,
}

impl Claim {
    /// Every claim in the rest of the text. The error is where something stands that is neither a
    /// claim nor plain words.
    pub fn all_in(mut cursor: Cursor, prose: Prose) -> Result<Vec<Self>, usize> {
        let mut claims = Vec::new();
        loop {
            cursor.skip_spaces();
            if cursor.peek().is_none() {
                return Ok(claims);
            } else if cursor.therefore().is_some() {
                continue;
            }
            match cursor.attempt(|cursor| Self::read(cursor, prose)) {
                Some(claim) => claims.push(claim),
                None if is_notation(&cursor, prose) => return Err(cursor.at),
                None => cursor.at += 1,
            }
        }
    }

    /// `r1c3<>2`, `r1c3=2`, `r1c3 cannot be 2`, `-2 r1c3`, `<>(2)r1c3` or `+2r1c3`.
    fn read(cursor: &mut Cursor, prose: Prose) -> Option<Self> {
        let is_hyphen = prose == Prose::Title && !cursor.is_at_word_start();
        if let Some(sign) = cursor.take(&["-", "+", "~"]).or_else(|| cursor.take(NOT)) {
            let claim = Self { places: sign == "+", digits: digits(cursor)?, blocks: cells(cursor)?, prose };
            return (!is_hyphen).then_some(claim);
        }
        let blocks = cells(cursor)?;
        let removes = [NOT, IS_NOT, &["-"]].iter().any(|signs| cursor.take(signs).is_some());
        if !removes {
            cursor.take(IS)?;
        }
        Some(Self { places: !removes, digits: digits(cursor)?, blocks, prose })
    }
}

/// Runs `read` on what comes next, with or without brackets around it.
fn maybe_bracketed<T>(cursor: &mut Cursor, read: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
    let is_bracketed = cursor.take(&["("]).is_some();
    cursor.skip_spaces();
    let found = read(cursor)?;
    (!is_bracketed || cursor.take(&[")"]).is_some()).then_some(found)
}

fn cells(cursor: &mut Cursor) -> Option<Vec<CellSet>> {
    maybe_bracketed(cursor, |cursor| cursor.blocks(JOINERS))
}

fn digits(cursor: &mut Cursor) -> Option<DigitSet> {
    // In "r1c1<>2,5" the 5 belongs here; in "r1c1<>2, 5r3c3" it does not.
    let more = |cursor: &mut Cursor| {
        cursor.take(&[",", "/", "&", "or", "and"])?;
        cursor.skip_spaces();
        cursor.digits().filter(|_| !cursor.peek().is_some_and(char::is_alphabetic))
    };
    maybe_bracketed(cursor, |cursor| {
        let mut digits = cursor.digits()?;
        while let Some(more) = cursor.attempt(more) {
            digits.extend(more);
        }
        Some(digits.into_iter().collect())
    })
}

/// Whether what comes next looks like part of a term or a conclusion.
fn is_notation(cursor: &Cursor, prose: Prose) -> bool {
    let rest = &cursor.text[cursor.at..];
    let follows_a_value = cursor.last_seen().is_some_and(|last| last.is_ascii_digit() || last == ')');
    let is_relation = cursor.sees(|it| it.take(NOT)) || (rest[0] == '=' && follows_a_value);
    let is_cell =
        cursor.sees(Cursor::cells) || matches!(rest, ['r', '0'..='9', ..] | ['0'..='9', 'c', '0'..='9', ..]);
    let is_signed_digit = cursor.is_at_word_start() && matches!(rest, ['-' | '+', '0'..='9', ..]);
    match prose {
        Prose::Title => is_relation,
        Prose::Conclusion => is_relation || is_cell || is_signed_digit || rest[0] == '=',
    }
}
