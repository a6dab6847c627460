//! A chain as it was written, before the board is looked at.

use super::claims::Claims;
use super::syntax::{Cursor, normalised};
use crate::graph::LinkKind;
use crate::{CellSet, Digit, Error, ErrorCode};

const LONGEST_TEXT: usize = 2000;
/// In lines. Anything longer is a collection of puzzles.
const LONGEST_POST: usize = 500;
const EXAMPLE: &str = "A chain looks like (2=8)r1c4 - (8=5)r1c9 - (5=2)r4c9.";

/// A node. It has several digits where it stands for a set with the rest of its digits locked.
pub(super) struct Spot {
    pub digits: Vec<Digit>,
    pub cells: CellSet,
    /// The link that leads here.
    pub link: Option<LinkKind>,
    /// That link lies inside one bracket, so `cells` is the whole cell or set.
    pub is_inner: bool,
}

pub(super) struct Written {
    /// Never empty.
    pub spots: Vec<Spot>,
    pub says_loop: bool,
    pub claims: Claims,
}

/// `(2=8)`, `(5)` or `5`: runs of digits, each with the link before it.
fn digit_part(cursor: &mut Cursor) -> Option<Vec<(Option<LinkKind>, Vec<Digit>)>> {
    cursor.skip_spaces();
    if cursor.take(&["("]).is_none() {
        return Some(vec![(None, cursor.digits()?)]);
    }
    let mut runs = Vec::new();
    let mut before = None;
    loop {
        cursor.skip_spaces();
        let mut digits = cursor.digits()?;
        while cursor.take(&[",", "|"]).is_some() {
            digits.extend(cursor.digits()?);
        }
        runs.push((before, digits));
        if cursor.take(&[")"]).is_some() {
            return Some(runs);
        }
        before = Some(link(cursor)?);
    }
}

fn link(cursor: &mut Cursor) -> Option<LinkKind> {
    let sign = cursor.take(&["==", "=", "--", "-"])?;
    Some(if sign.starts_with('=') { LinkKind::Strong } else { LinkKind::Weak })
}

/// One bracket and its cells, in either order. Without digits, the one before is `carried` over.
fn term(cursor: &mut Cursor, link: Option<LinkKind>, carried: Option<Digit>) -> Option<Vec<Spot>> {
    let before = cursor.attempt(digit_part);
    let cells = cursor.cells()?;
    let after =
        || cursor.attempt(|cursor| digit_part(cursor.peek().filter(|&it| it == '(').map(|_| cursor)?));
    let runs = before.or_else(after).or_else(|| Some(vec![(None, vec![carried?])]))?;
    Some(
        runs.into_iter()
            .map(|(inner, digits)| Spot { digits, cells, link: inner.or(link), is_inner: inner.is_some() })
            .collect(),
    )
}

/// Where the first term of a line's chain is, past any title.
fn chain_start(text: &[char]) -> Option<usize> {
    let mut title_end = 0;
    for at in 0..text.len() {
        if (Cursor { text, at }).therefore() {
            break;
        }
        if text[at] == ':' && text[at..].iter().any(|it| "=-".contains(*it)) && starts_with_term(text, at + 1)
        {
            title_end = at + 1;
        }
    }
    let opens_word = |at: usize| at == 0 || !(text[at - 1].is_alphanumeric() || "(=".contains(text[at - 1]));
    (title_end..text.len())
        .find(|&at| opens_word(at) && !text[at].is_whitespace() && starts_with_term(text, at))
}

fn starts_with_term(text: &[char], at: usize) -> bool {
    term(&mut Cursor { text, at }, None, None).is_some()
}

impl Written {
    pub fn read(eureka: &str) -> Result<Self, Error> {
        if eureka.len() > LONGEST_TEXT {
            return Err(Error::new(ErrorCode::TooLarge, "This is too long to be one chain."));
        }
        let text = normalised(eureka);
        if text.iter().all(|it| it.is_whitespace()) {
            return Err(Error::new(ErrorCode::Empty, format!("There is no chain to check. {EXAMPLE}")));
        }
        let unreadable = |mut cursor: Cursor| {
            cursor.skip_spaces();
            let rest: String = eureka.chars().skip(cursor.at).take(16).collect();
            let fault = if rest.is_empty() {
                "stops short".to_owned()
            } else {
                format!("cannot be read from \"{}\"", rest.trim_end())
            };
            let (line, column) = (
                text[..cursor.at].split(|&it| it == '\n').count(),
                text[..cursor.at].iter().rev().take_while(|&&it| it != '\n').count(),
            );
            Error::new(ErrorCode::Syntax, format!("The chain {fault}. {EXAMPLE}")).at(line, column + 1)
        };
        let mut cursor = Cursor { text: &text, at: chain_start(&text).unwrap_or(0) };
        // Passing over a broken first term would silently check a different chain.
        if text[..cursor.at].iter().rfind(|it| !it.is_whitespace()).is_some_and(|it| "=-".contains(*it))
            && text[..cursor.at].iter().any(char::is_ascii_digit)
        {
            return Err(unreadable(Cursor { at: 0, ..cursor }));
        }
        let (mut spots, mut says_loop, mut before) = (Vec::<Spot>::new(), false, None);
        loop {
            let carried = spots.last().and_then(|spot| spot.digits.last().copied());
            spots.extend(
                cursor.attempt(|cursor| term(cursor, before, carried)).ok_or_else(|| unreadable(cursor))?,
            );
            before = if { cursor }.therefore() { None } else { link(&mut cursor) };
            cursor.attempt(|cursor| cursor.take(&[",", ";"]).filter(|_| before.is_none()));
            if cursor.take(&["loop", "(loop)", "ring", "cycle", "@"]).is_some() {
                says_loop = true;
                break;
            }
            if before.is_none() {
                break;
            }
            // A weak link that leads nowhere closes the loop, as forums write it.
            if before == Some(LinkKind::Weak) && { cursor }.therefore() {
                says_loop = true;
                break;
            }
        }
        let claims = Claims::read(&mut cursor).ok_or_else(|| unreadable(cursor))?;
        Ok(Self { spots, says_loop, claims })
    }
}

/// The first chain in a forum post, with the lines that it runs on to.
pub fn find_chain(post: &str) -> Option<String> {
    let is_chain = |line: &str| {
        let text = normalised(line);
        let mut cursor = Cursor { at: chain_start(&text)?, text: &text };
        let first = term(&mut cursor, None, None)?;
        let goes_on = !{ cursor }.therefore() && link(&mut cursor).is_some();
        (goes_on && (first.len() > 1 || text.contains(&'='))).then_some(())
    };
    let mut lines = post
        .lines()
        .map(str::trim)
        .take(LONGEST_POST)
        .filter(|line| line.len() <= LONGEST_TEXT)
        .skip_while(|line| !line.contains('=') || is_chain(line).is_none());
    let mut chain = lines.next()?.to_owned();
    let is_sign = |character: Option<char>| character.is_some_and(|it| "=->–—⇒".contains(it));
    for line in lines.take(20) {
        let is_rule = line.len() > 3 && !line.contains(|it: char| it.is_ascii_digit());
        if is_rule || !(is_sign(chain.chars().last()) || is_sign(line.chars().next())) {
            break;
        }
        chain = format!("{chain} {line}");
    }
    Some(chain.trim_end_matches("[/code]").to_owned())
}
