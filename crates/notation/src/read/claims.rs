//! What a writer says that a move proves, picked out of the words around it.

use super::cursor::{Cursor, NOT};
use super::{Notation, wiki};
use crate::tree::{Claim, ClaimedEnding, Prose};
use lens_grid::{CellSet, Conclusions, DigitSet};

const IS_NOT: &[&str] = &[
    "cannot be",
    "can't be",
    "can’t be",
    "can not be",
    "is not",
    "isn't",
    "isn’t",
    "are not",
    "must not be",
    "loses",
    "lose",
];
const IS: &[&str] = &["=", "must be", "has to be", "is"];
const REMOVES: &[&str] = &[
    "eliminates",
    "eliminating",
    "eliminate",
    "removes",
    "removing",
    "remove",
    "kills",
    "rules out",
    "excludes",
    "deletes",
    "no",
];
const REMOVED: &[&str] = &["eliminated", "removed", "taken off", "false", "excluded", "goes"];
const JOINERS: &[&str] = &[",", "|", "&", "and"];
const THEN: &[&str] = &["then", "after", "afterwards", "now", "next", "leaving", "leaves", "which", "later"];
const SINGLES_FINISH: &[&str] = &["stte", "ste", "singles to the end", "singles to end"];
const BASICS_FINISH: &[&str] = &["btte", "bte", "lclste", "lcste", "lclstte", "lcstte", "basics to the end"];

/// Whether it places, its digits and its cells.
type Parts = (bool, DigitSet, Vec<CellSet>);

#[derive(Clone, Copy)]
pub(super) struct ClaimReader {
    prose: Prose,
    /// Whether a candidate with no sign would be placed. After words, it may be only a mention.
    bare_places: Option<bool>,
    /// Cells may be written as `B7`.
    is_lettered: bool,
}

impl ClaimReader {
    pub const TITLE: Self = Self { prose: Prose::Title, bare_places: None, is_lettered: false };

    /// For what follows some reasoning.
    pub fn after(notation: Option<Notation>) -> Self {
        Self { prose: Prose::Conclusion, bare_places: None, is_lettered: notation == Some(Notation::Wiki) }
    }

    /// Every claim in the rest of the text. The error is where something stands that is neither a claim
    /// nor plain words.
    pub fn all_in(mut self, mut cursor: Cursor) -> Result<Vec<Claim>, usize> {
        let mut claims: Vec<Claim> = Vec::new();
        let mut words_since_claim = 0;
        loop {
            cursor.skip_spaces();
            let Some(next) = cursor.peek() else { return Ok(claims) };
            if self.is_lettered && wiki::pass_restatement(&mut cursor) {
                continue;
            }
            if cursor.therefore().is_some() {
                self.bare_places = (self.prose != Prose::Title).then_some(true);
            } else if let Some(claim) = self.read(&mut cursor) {
                self.bare_places = (self.prose != Prose::Title).then_some(claim.places);
                words_since_claim = 0;
                claims.push(claim);
            } else if let Some((places, digits)) = self.predicate(cursor).filter(|_| !claims.is_empty()) {
                let claim = about_the_same_cell(&claims, places, digits, &mut cursor)?;
                claims.push(Claim { prose: self.prose, ..claim });
            } else if words_since_claim > 1 && cursor.sees(Cursor::cells) && !sentence_has_a_digit(cursor) {
                cursor.cells();
            } else if is_notation(&cursor, self.prose) {
                return Err(cursor.at);
            } else {
                if cursor.is_at_word_start() && next.is_alphabetic() && !cursor.faces(&["and"]) {
                    self.pass_word(cursor, !claims.is_empty());
                    words_since_claim += usize::from(!claims.is_empty());
                }
                cursor.at += 1;
            }
        }
    }

    /// `must be 7` or `it cannot be 8`, at the end of a clause that names no cell.
    fn predicate(self, mut cursor: Cursor) -> Option<(bool, DigitSet)> {
        if self.prose == Prose::Title || !cursor.is_at_word_start() || cursor.faces(&["="]) {
            return None;
        }
        cursor.word(&["it", "which"]);
        let said = relation(&mut cursor)?;
        (cursor.is_at_line_end() || cursor.faces(&[".", ",", ";", "!", ")"])).then_some(said)
    }

    fn pass_word(&mut self, cursor: Cursor, has_claimed: bool) {
        self.bare_places = None;
        if self.prose == Prose::Conclusion && has_claimed && cursor.sees(|it| it.word(THEN)) {
            self.prose = Prose::Aftermath;
        }
    }

    /// What the claims that can be read would do, whatever stands between them.
    pub fn legible(self, mut cursor: Cursor) -> Conclusions {
        let mut claimed = Conclusions::default();
        while cursor.peek().is_some() {
            if self.is_lettered && wiki::pass_restatement(&mut cursor) {
                continue;
            }
            match self.read(&mut cursor) {
                Some(claim) if claim.places => claimed.placements |= claim.named(),
                Some(claim) => claimed.eliminations |= claim.named(),
                None => cursor.at += 1,
            }
            cursor.skip_spaces();
        }
        claimed
    }

    pub fn read(self, cursor: &mut Cursor) -> Option<Claim> {
        let at = cursor.at;
        let forms = [Self::signed, Self::angled, Self::switched, Self::related, Self::passive, Self::bare];
        let (places, digits, blocks) = forms.iter().find_map(|form| cursor.attempt(|it| form(self, it)))?;
        Some(Claim { places, digits, blocks, prose: self.prose, at })
    }

    /// `-2 r1c3`, `<>(2)r1c3`, `+2r1c3` or `removes the 2 from r1c3`.
    fn signed(self, cursor: &mut Cursor) -> Option<Parts> {
        let is_word = cursor.is_at_word_start();
        let sign =
            cursor.take(&["-", "+", "~"]).or_else(|| cursor.take(NOT)).or_else(|| cursor.word(REMOVES))?;
        let is_inside_word = !is_word && (self.prose == Prose::Title || REMOVES.contains(&sign));
        cursor.word(&["the"]);
        let digits = cursor.digit_set().filter(|_| !is_inside_word)?;
        cursor.word(&["s", "'s", "’s"]);
        cursor.word(&["from", "in", "at"]);
        Some((sign == "+", digits, self.own_cells(cursor)?))
    }

    /// `<2>r1c3`.
    fn angled(self, cursor: &mut Cursor) -> Option<Parts> {
        let digits = cursor.take(&["<"]).and_then(|_| cursor.digit_set())?;
        cursor.take(&[">"])?;
        Some((false, digits, self.own_cells(cursor)?))
    }

    /// Sudoku Explainer's `r2c7.4 off`. Before an arrow it is a supposition, and "on & off" is a clash.
    fn switched(self, cursor: &mut Cursor) -> Option<Parts> {
        let blocks = self.cells(cursor)?;
        let digit = cursor.take(&["."]).and_then(|_| cursor.digit())?;
        let places = cursor.word(&["on", "off"])? == "on";
        (!cursor.faces(&["&"]) && !cursor.sees(Cursor::therefore)).then(|| (places, digit.into(), blocks))
    }

    /// `r1c3<>2`, `r1c3=2` or `r1c3 cannot be 2`.
    fn related(self, cursor: &mut Cursor) -> Option<Parts> {
        let blocks = self.cells(cursor)?;
        let dashed =
            |cursor: &mut Cursor| Some((false, cursor.take(&["-"]).and_then(|_| cursor.digit_set())?));
        let (places, digits) = cursor.attempt(relation).or_else(|| dashed(cursor))?;
        Some((places, digits, blocks))
    }

    /// `2r1c3 is false` or `2 can be removed from r1c3`.
    fn passive(self, cursor: &mut Cursor) -> Option<Parts> {
        let is_word = cursor.is_at_word_start();
        let digits = cursor.digit_set().filter(|_| is_word)?;
        cursor.word(&["in", "at"]);
        let before = self.cells(cursor);
        cursor.word(&["is", "are", "can be", "may be", "must be"]);
        cursor.word(REMOVED)?;
        let after = |cursor: &mut Cursor| {
            cursor.word(&["from", "in"]);
            self.own_cells(cursor)
        };
        Some((false, digits, before.or_else(|| after(cursor))?))
    }

    /// `2r1c3`.
    fn bare(self, cursor: &mut Cursor) -> Option<Parts> {
        Some((self.bare_places?, cursor.digit_set()?, self.own_cells(cursor)?))
    }

    /// The cells that end a claim. In `-2 r1c3, r4c4 is 5` the last one opens the next claim instead.
    fn own_cells(self, cursor: &mut Cursor) -> Option<Vec<CellSet>> {
        let start = *cursor;
        let all = self.cells(cursor)?;
        if all.len() == 1 || cursor.is_at_line_end() || !cursor.sees(relation) {
            return Some(all);
        }
        let opens_last_block = |&at: &usize| {
            let from_there = Cursor { at, ..start };
            from_there.is_at_word_start() && from_there.sees(|it| self.cells(it))
        };
        let last_block = (start.at..cursor.at).rfind(opens_last_block)?;
        let mut before = Cursor { text: &start.text[..last_block], ..start };
        let own = self.cells(&mut before)?;
        cursor.at = before.at;
        Some(own)
    }

    fn cells(self, cursor: &mut Cursor) -> Option<Vec<CellSet>> {
        let blocks = |cursor: &mut Cursor| match cursor.blocks(JOINERS) {
            Some(blocks) => Some(blocks.iter().map(|block| CellSet::of(block)).collect::<Vec<_>>()),
            None => wiki::lettered_cells(cursor).filter(|_| self.is_lettered).map(|cells| vec![cells]),
        };
        let mut all = cursor.maybe_bracketed(blocks)?;
        // `[r1c3],[r2c3]<>2`.
        let more = |cursor: &mut Cursor| cursor.take(JOINERS).and_then(|_| cursor.maybe_bracketed(blocks));
        while all.len() < 81
            && let Some(more) = cursor.attempt(more)
        {
            all.extend(more);
        }
        Some(all)
    }
}

/// `= 2`, `<> 2` or `cannot be a 2`: whether it places, and its digits.
fn relation(cursor: &mut Cursor) -> Option<(bool, DigitSet)> {
    let removes = [NOT, IS_NOT].iter().any(|signs| cursor.take(signs).is_some());
    if !removes {
        cursor.take(IS)?;
    }
    cursor.word(&["an", "a", "its"]);
    Some((!removes, cursor.digit_set()?))
}

/// The claim of a predicate that has no cell of its own. It can be read only if one cell stands before it.
fn about_the_same_cell(
    earlier: &[Claim],
    places: bool,
    digits: DigitSet,
    cursor: &mut Cursor,
) -> Result<Claim, usize> {
    let at = cursor.at;
    let cell = earlier.last().and_then(|claim| claim.named().cells().single()).ok_or(at)?;
    cursor.word(&["it", "which"]);
    relation(cursor).ok_or(at)?;
    Ok(Claim { places, digits, blocks: vec![cell.into()], prose: Prose::Conclusion, at })
}

/// Whether a claim begins here that removes something.
pub(super) fn starts_removal(mut cursor: Cursor) -> bool {
    ClaimReader::after(None).read(&mut cursor).is_some_and(|claim| !claim.places)
}

/// Whether the rest of the text is claims, with nothing but punctuation and a word such as `stte` between them.
pub(super) fn are_all_of(mut cursor: Cursor) -> bool {
    let mut has_claimed = false;
    while cursor.attempt(|it| ClaimReader::TITLE.read(it)).is_some() {
        has_claimed = true;
        cursor.take(&[",", ";", ".", "&", "and"]);
        cursor.skip_spaces();
    }
    cursor.word(SINGLES_FINISH).or_else(|| cursor.word(BASICS_FINISH));
    has_claimed && cursor.rest().iter().all(|it| !it.is_alphanumeric())
}

/// What the text says is enough to finish the puzzle.
pub(super) fn ending(text: &[char]) -> Option<ClaimedEnding> {
    Cursor::starts(text).find_map(|mut cursor| {
        let by_singles = cursor.word(SINGLES_FINISH).map(|_| ClaimedEnding::Singles);
        by_singles.or_else(|| cursor.word(BASICS_FINISH).map(|_| ClaimedEnding::Basics))
    })
}

/// Whether the sentence around a cell names a digit too, and so may draw a conclusion.
fn sentence_has_a_digit(cursor: Cursor) -> bool {
    let is_stop = |it: &char| ".!?;\n".contains(*it);
    let start = cursor.text[..cursor.at].iter().rposition(is_stop).map_or(0, |stop| stop + 1);
    let end = cursor.at + cursor.rest().iter().position(is_stop).unwrap_or(cursor.rest().len());
    Cursor::starts(&cursor.text[start..end]).any(|it| it.peek().is_some_and(|first| first.is_ascii_digit()))
}

/// Whether what comes next looks like part of a term or a conclusion.
fn is_notation(cursor: &Cursor, prose: Prose) -> bool {
    let rest = cursor.rest();
    let follows_a_value = || cursor.last_seen().is_some_and(|last| last.is_ascii_digit() || last == ')');
    let is_relation = cursor.faces(NOT) || (rest[0] == '=' && follows_a_value());
    let is_cell =
        cursor.sees(Cursor::cells) || matches!(rest, ['r', '0'..='9', ..] | ['0'..='9', 'c', '0'..='9', ..]);
    let is_signed_digit = cursor.is_at_word_start() && matches!(rest, ['-' | '+', '0'..='9', ..]);
    match prose {
        Prose::Title => is_relation,
        Prose::Conclusion | Prose::Aftermath => is_relation || is_cell || is_signed_digit || rest[0] == '=',
    }
}
