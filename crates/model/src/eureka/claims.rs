//! What a writer says that a chain proves.

use super::syntax::Cursor;
use crate::proving::Chain;
use crate::support::prose::list;
use crate::{CandidateSet, Conclusions, DigitSet, Error, ErrorCode, Position};

#[derive(Default)]
pub(super) struct Claims {
    /// Each as it was written, which may name cells that lack the digit.
    removed: Vec<CandidateSet>,
    placed: CandidateSet,
}

fn digits(cursor: &mut Cursor) -> Option<DigitSet> {
    let bracketed = cursor.take(&["("]).is_some();
    cursor.skip_spaces();
    let mut digits: DigitSet = cursor.digits()?.into_iter().collect();
    // In "r1c1<>2,5" the 5 belongs here; in "r1c1<>2, 5r3c3" it does not.
    let more = |cursor: &mut Cursor| {
        cursor.take(&[","])?;
        cursor.skip_spaces();
        cursor.digits().filter(|_| !cursor.peek().is_some_and(char::is_alphabetic))
    };
    while let Some(more) = cursor.attempt(more) {
        digits |= more.into_iter().collect();
    }
    (!bracketed || cursor.take(&[")"]).is_some()).then_some(digits)
}

/// `r1c3<>2`, `r1c3=2`, `-2 r1c3` or `+2r1c3`, and whether it places.
fn claim(cursor: &mut Cursor) -> Option<(bool, CandidateSet)> {
    if let Some(sign) = cursor.take(&["-", "+", "~"]) {
        return Some((sign == "+", CandidateSet::product(digits(cursor)?, cursor.cells()?)));
    }
    let cells = cursor.cells()?;
    let sign = cursor.take(&["<>", "!=", "≠", "&lt;&gt;", "=", "-"])?;
    Some((sign == "=", CandidateSet::product(digits(cursor)?, cells)))
}

impl Claims {
    /// Reads the rest of the text. Words such as "stte" are passed over; a cell or a link that cannot be read is not.
    pub fn read(cursor: &mut Cursor) -> Option<Self> {
        let mut claims = Self::default();
        loop {
            cursor.therefore();
            match cursor.attempt(claim) {
                Some((true, placed)) => claims.placed |= placed,
                Some((false, removed)) => claims.removed.push(removed),
                None if cursor.peek().is_none() => return Some(claims),
                None if { *cursor }.cells().is_some() || cursor.peek() == Some('=') => return None,
                None => cursor.at += 1,
            }
        }
    }

    pub fn check(&self, position: &Position, chain: &Chain, conclusions: &Conclusions) -> Result<(), Error> {
        let mut after = position.clone();
        after.apply(conclusions);
        let refuse = |message: String, about: CandidateSet| {
            Err(Error::new(ErrorCode::BadConclusion, message).with_cells(about.cells()))
        };
        for &claimed in &self.removed {
            let standing = claimed & (*after.candidates() | conclusions.placements);
            if let Some(target) = standing.iter().next() {
                let missed =
                    [chain.start(), chain.end()].into_iter().filter(|end| !end.rivals().contains(target));
                let ends = list(missed.map(|end| format!("the {} in {}", end.digit, end.cells)), "or");
                return refuse(
                    format!(
                        "Every link holds, but the {} in {} stays: it is not ruled out by {ends}.",
                        target.digit, target.cell
                    ),
                    standing,
                );
            }
            if (claimed & *position.candidates()).is_empty() {
                return refuse(
                    format!("There is no {} to remove in {}.", list(claimed.digits(), "or"), claimed.cells()),
                    claimed,
                );
            }
        }
        // A single that the eliminations leave may be claimed too.
        let is_left = |it: &crate::Candidate| {
            after.has(*it) && it.members().iter().any(|&member| after.options(member).len() == 1)
        };
        match (self.placed - conclusions.placements).iter().find(|it| !is_left(it)) {
            Some(placed) => refuse(
                format!("Every link holds, but it does not follow that {} is {}.", placed.cell, placed.digit),
                placed.into(),
            ),
            None => Ok(()),
        }
    }
}
