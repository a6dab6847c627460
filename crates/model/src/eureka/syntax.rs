//! The words of Eureka notation.

use crate::{Cell, CellSet, Digit, DigitSet, House};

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

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a [char],
    pub at: usize,
}

impl Cursor<'_> {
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
        (!digits.is_empty()).then_some(digits)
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
            return Some(
                rows.iter()
                    .flat_map(|row| columns.iter().filter_map(move |it| Cell::at(row.index(), it.index())))
                    .collect(),
            );
        }
        let block = House::new(18 + self.numbered('b')?.single()?.index())?;
        Some(
            self.numbered('p')?
                .iter()
                .filter_map(|position| block.cells().iter().nth(position.index()))
                .collect(),
        )
    }

    /// One or more blocks, joined by commas.
    pub fn cells(&mut self) -> Option<CellSet> {
        let mut cells = self.attempt(Self::block)?;
        while let Some(more) =
            self.attempt(|cursor| cursor.take(&[",", "|", "&"]).and_then(|_| cursor.block()))
        {
            cells |= more;
        }
        Some(cells)
    }

    /// The sign that opens a conclusion.
    pub fn therefore(&mut self) -> bool {
        self.take(&["==>", "-->", "=>", "->", "= >", "⇒", "=&gt;"]).is_some()
    }
}
