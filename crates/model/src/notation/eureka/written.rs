//! A chain as it was written, before the board is looked at: a title, terms and signs, then claims.

use super::claims::{Claim, Prose};
use super::syntax::{Cursor, normalised};
use super::terms::Spot;
use super::{Objection, Refusal};
use crate::grid::CellSet;
use crate::proof::graph::LinkKind;

pub(super) const LONGEST_TEXT: usize = 2000;
const EXAMPLE: &str = "A chain looks like (2=8)r1c4 - (8=5)r1c9 - (5=2)r4c9.";

pub(super) struct Written {
    /// Never empty.
    pub spots: Vec<Spot>,
    /// The sign from its end back to its start, if it says that it is a loop.
    pub closing: Option<LinkKind>,
    /// From the title as well as from the end.
    pub claims: Vec<Claim>,
}

/// Where the first term that is part of a link begins.
pub(super) fn first_link(text: &[char]) -> Option<Cursor<'_>> {
    term_starts(text).find(|cursor| cursor.sees(Cursor::linked_term))
}

fn term_starts(text: &[char]) -> impl Iterator<Item = Cursor<'_>> {
    let is_inside_term = |at: usize| at > 0 && "(=".contains(text[at - 1]);
    let cursors = (0..text.len()).map(move |at| Cursor { text, at });
    cursors.filter(move |it| it.is_at_word_start() && !text[it.at].is_whitespace() && !is_inside_term(it.at))
}

impl Written {
    pub fn read(eureka: &str) -> Result<Self, Refusal> {
        let refuse = |objection: Objection, message: String| Err(objection.because(message, CellSet::EMPTY));
        if eureka.len() > LONGEST_TEXT {
            return refuse(Objection::TooLong, "This is too long to be one chain.".to_owned());
        }
        if eureka.trim().is_empty() {
            return refuse(Objection::Empty, format!("There is no chain to check. {EXAMPLE}"));
        }
        let text = normalised(eureka);
        Self::from_text(&text).map_err(|at| unreadable(eureka, Cursor { text: &text, at }))
    }

    /// The error is where the reading stopped.
    fn from_text(text: &[char]) -> Result<Self, usize> {
        let lone_term = || term_starts(text).find(|cursor| cursor.sees(|it| it.term(None, None)));
        let mut cursor = first_link(text).or_else(lone_term).ok_or(0_usize)?;
        let mut claims = title(&text[..cursor.at])?;
        let (spots, closing) = terms(&mut cursor)?;
        claims.extend(Claim::all_in(cursor, Prose::Conclusion)?);
        Ok(Self { spots, closing, claims })
    }
}

/// The claims that a title makes.
fn title(text: &[char]) -> Result<Vec<Claim>, usize> {
    let is_label = |at: usize| {
        let mut cursor = Cursor { text, at };
        cursor.label().is_some() && text[cursor.at..].iter().all(|it| it.is_whitespace())
    };
    let end = Cursor { text, at: (0..text.len()).find(|&at| is_label(at)).unwrap_or(text.len()) };
    let before_sign = &text[..end.at];
    let is_hyphenated =
        end.at < text.len() && before_sign.iter().rev().nth(1).is_some_and(|it| it.is_alphabetic());
    let leads_on = end.last_seen().is_some_and(|last| "=-".contains(last)) && !is_hyphenated;
    // Passing over a broken first term would silently check a different chain.
    if leads_on && before_sign.iter().any(char::is_ascii_digit) {
        return Err(0);
    }
    Claim::all_in(Cursor { text, at: 0 }, Prose::Title)
}

/// The nodes, and the sign that closes a loop.
fn terms(cursor: &mut Cursor) -> Result<(Vec<Spot>, Option<LinkKind>), usize> {
    let (mut spots, mut sign) = (Vec::<Spot>::new(), None);
    loop {
        let carried = spots.last().and_then(|spot| spot.digits.last().copied());
        cursor.label();
        spots.extend(cursor.attempt(|cursor| cursor.term(sign, carried)).ok_or(cursor.at)?);
        sign = cursor.sign();
        if sign.is_none() {
            cursor.take(&[",", ";"]);
        }
        let says_loop = cursor.take(&["loop", "(loop)", "ring", "cycle", "@"]).is_some();
        // A weak link that leads nowhere closes the loop, as forums write it.
        if says_loop || (sign == Some(LinkKind::Weak) && cursor.sees(Cursor::therefore)) {
            return Ok((spots, sign.or(Some(LinkKind::Weak))));
        }
        if sign.is_none() {
            return Ok((spots, None));
        }
    }
}

fn unreadable(eureka: &str, mut cursor: Cursor) -> Refusal {
    cursor.skip_spaces();
    let rest: String = eureka.chars().skip(cursor.at).take(16).collect();
    let fault = match rest.trim_end() {
        "" => "stops short".to_owned(),
        rest => format!("cannot be read from \"{rest}\""),
    };
    let (line, column) = cursor.place();
    Objection::Unreadable { line, column }.because(format!("The chain {fault}. {EXAMPLE}"), CellSet::EMPTY)
}
