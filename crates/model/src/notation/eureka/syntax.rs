//! The words of Eureka notation.

use crate::grid::{CellSet, Digit, DigitSet, HouseSet};

/// Lower case, with a blog's dashes and arrows read back. Every character stays one character,
/// so that columns are those of the original.
pub(super) fn normalised(text: &str) -> Vec<char> {
    let plain = |character: char| match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '→' | '⟹' => '⇒',
        '{' | '[' => '(',
        '}' | ']' => ')',
        '*' | '_' | '`' => ' ',
        _ if character.is_whitespace() && character != '\n' => ' ',
        _ => character.to_ascii_lowercase(),
    };
    text.chars().map(plain).collect()
}

/// The rows, columns or boxes with those numbers.
fn nth(houses: HouseSet, numbers: DigitSet) -> HouseSet {
    numbers.iter().filter_map(|number| houses.iter().nth(number.index())).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a [char],
    pub at: usize,
}

impl Cursor<'_> {
    /// Whether `read` would find something here. The cursor stays where it is.
    pub fn sees<T>(&self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        read(&mut { *self }).is_some()
    }

    pub fn skip_spaces(&mut self) {
        self.at += self.text[self.at..].iter().take_while(|it| it.is_whitespace()).count();
    }

    pub fn peek(&self) -> Option<char> {
        self.text.get(self.at).copied()
    }

    /// Runs `read`, and goes back to where it began if that finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    /// Takes the first of `words` that comes next, after any spaces.
    pub fn take<'w>(&mut self, words: &[&'w str]) -> Option<&'w str> {
        self.attempt(|cursor| {
            cursor.skip_spaces();
            let rest = &cursor.text[cursor.at..];
            let word =
                words.iter().find(|word| word.chars().eq(rest.iter().copied().take(word.chars().count())))?;
            cursor.at += word.chars().count();
            Some(*word)
        })
    }

    /// Digits in the order that they were written.
    pub fn digits(&mut self) -> Option<Vec<Digit>> {
        let digits: Vec<Digit> =
            self.text[self.at..].iter().map_while(|&it| Digit::from_char(it)).take(9).collect();
        self.at += digits.len();
        // Reading r1c10 as r1c1 would check something that was not written.
        let runs_on = self.peek().is_some_and(|next| next.is_ascii_digit());
        (!digits.is_empty() && !runs_on).then_some(digits)
    }

    fn numbered(&mut self, letter: char) -> Option<DigitSet> {
        self.peek().filter(|&next| next == letter)?;
        self.at += 1;
        Some(self.digits()?.into_iter().collect())
    }

    /// `r1c357`, or `b7p147` for positions in a box.
    fn block(&mut self) -> Option<CellSet> {
        self.skip_spaces();
        if let Some(rows) = self.attempt(|cursor| cursor.numbered('r')) {
            let columns = self.numbered('c')?;
            return Some(nth(HouseSet::ROWS, rows).cells() & nth(HouseSet::COLUMNS, columns).cells());
        }
        let block = nth(HouseSet::BOXES, self.numbered('b')?).single()?;
        let positions = self.numbered('p')?;
        Some(positions.iter().filter_map(|position| block.cells().iter().nth(position.index())).collect())
    }

    /// One or more blocks, parted by any of `joiners`.
    pub fn blocks(&mut self, joiners: &[&str]) -> Option<Vec<CellSet>> {
        let mut blocks = vec![self.attempt(Self::block)?];
        while let Some(more) = self.attempt(|cursor| cursor.take(joiners).and_then(|_| cursor.block())) {
            blocks.push(more);
        }
        Some(blocks)
    }

    /// The cells of one term.
    pub fn cells(&mut self) -> Option<CellSet> {
        Some(self.blocks(&[",", "|", "&"])?.into_iter().collect())
    }

    /// Whether a word or a number begins here, rather than going on.
    pub fn is_at_word_start(&self) -> bool {
        !self.text[..self.at].last().is_some_and(|before| before.is_alphanumeric())
    }

    /// The last character before here that is not a space.
    pub fn last_seen(&self) -> Option<char> {
        self.text[..self.at].iter().copied().rfind(|it| !it.is_whitespace())
    }

    /// The line and the column, from 1.
    pub fn place(&self) -> (usize, usize) {
        let mut lines = self.text[..self.at].split(|&it| it == '\n');
        (lines.clone().count(), lines.next_back().map_or(0, <[char]>::len) + 1)
    }

    /// The sign that opens a conclusion.
    pub fn therefore(&mut self) -> Option<&'static str> {
        self.take(&["==>", "-->", "=>", "->", "= >", "⇒", "=&gt;"])
    }
}
