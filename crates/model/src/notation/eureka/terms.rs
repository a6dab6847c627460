//! One term of a chain, such as `(2=8)r1c4`, and the signs between terms.

use super::syntax::Cursor;
use crate::grid::{CellSet, Digit};
use crate::proof::graph::LinkKind;

/// A node as it was written. It has several digits where it stands for a set with all of those locked.
pub(super) struct Spot {
    pub digits: Vec<Digit>,
    pub cells: CellSet,
    /// The sign that leads here.
    pub sign: Option<LinkKind>,
    /// That sign lies inside one bracket, so `cells` is the whole cell or set.
    pub is_inner: bool,
    /// Where its term begins, as a line and a column.
    pub place: (usize, usize),
}

/// Digits inside a term, with the sign before them.
type Run = (Option<LinkKind>, Vec<Digit>);

impl Cursor<'_> {
    pub fn sign(&mut self) -> Option<LinkKind> {
        if self.sees(Self::therefore) {
            return None;
        }
        let sign = self.take(&["==", "=", "--", "-"])?;
        Some(if sign.starts_with('=') { LinkKind::Strong } else { LinkKind::Weak })
    }

    /// `ALS:` or `HP:`, which only says what sort of node follows.
    pub fn label(&mut self) -> Option<()> {
        self.attempt(|cursor| {
            cursor.skip_spaces();
            let letters = cursor.text[cursor.at..].iter().take_while(|it| it.is_ascii_alphabetic()).count();
            cursor.at += letters;
            cursor.take(&[":"]).filter(|_| letters > 0).map(drop)
        })
    }

    /// `(2=8)` or `(5)`.
    fn bracket(&mut self) -> Option<Vec<Run>> {
        self.take(&["("])?;
        let (mut runs, mut sign) = (Vec::new(), None);
        loop {
            self.skip_spaces();
            let mut digits = self.digits()?;
            while self.take(&[",", "|"]).is_some() {
                digits.extend(self.digits()?);
            }
            runs.push((sign, digits));
            if self.take(&[")"]).is_some() {
                return Some(runs);
            }
            sign = Some(self.sign()?);
        }
    }

    /// Digits and cells, in either order. Without digits, the one before is `carried` over.
    pub fn term(&mut self, sign: Option<LinkKind>, carried: Option<Digit>) -> Option<Vec<Spot>> {
        self.skip_spaces();
        let start = *self;
        let bare = |cursor: &mut Self| Some(vec![(None, cursor.digits()?)]);
        let mut runs = self.attempt(Self::bracket).or_else(|| self.attempt(bare));
        let cells = self.cells()?;
        if runs.is_none() && self.peek() == Some('(') {
            runs = self.attempt(Self::bracket);
        }
        let runs = runs.or_else(|| Some(vec![(None, vec![carried?])]))?;
        let place = start.place();
        let spot = |(inner, digits): Run| Spot {
            digits,
            cells,
            sign: inner.or(sign),
            is_inner: inner.is_some(),
            place,
        };
        Some(runs.into_iter().map(spot).collect())
    }

    /// A term that is part of a link: it has a sign inside it, or one after it.
    pub fn linked_term(&mut self) -> Option<()> {
        let spots = self.term(None, None)?;
        (spots.len() > 1 || self.sees(Self::sign)).then_some(())
    }
}
