//! The words that every notation is made of: digits, cells, houses and signs.

use lens_grid::{Cell, CellSet, Digit, DigitSet, House, HouseSet};

pub(super) const NOT: &[&str] = &["<>", "!=", "≠", "&lt;&gt;", "=/="];

/// Lower case, with a blog's dashes and arrows read back, and marks of emphasis blanked. Every
/// character stays one character, so that columns are those of the original.
pub(super) fn normalised(text: &str) -> Vec<char> {
    let mut plain: Vec<char> = text.chars().map(plain).collect();
    for at in 0..plain.len() {
        match plain[at..] {
            ['(', '#', '0'..='9', ')', ..] => plain[at..at + 4].fill(' '),
            ['#', '0'..='9', ..] => plain[at..at + 2].fill(' '),
            ['\r', '\n', ..] => plain[at] = ' ',
            ['\r', ..] => plain[at] = '\n',
            _ => {}
        }
    }
    plain
}

fn plain(character: char) -> char {
    match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '⟹' => '⇒',
        '{' | '[' => '(',
        '}' | ']' => ')',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).map_or(character, plain),
        '*' | '^' | '_' | '`' | '\u{feff}' | '\u{200b}' => ' ',
        '\n' | '\r' => character,
        _ if character.is_whitespace() => ' ',
        _ => character.to_ascii_lowercase(),
    }
}

/// The rows, columns or boxes with those numbers, in that order.
fn nth(houses: HouseSet, numbers: &[Digit]) -> Vec<House> {
    numbers.iter().filter_map(|number| houses.iter().nth(number.index())).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a [char],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    /// A cursor at each place where a word, a number or a sign begins.
    pub fn starts(text: &'a [char]) -> impl Iterator<Item = Self> {
        let cursors = (0..text.len()).map(move |at| Self { text, at });
        cursors.filter(move |it| it.is_at_word_start() && !text[it.at].is_whitespace())
    }

    /// Whether `read` would find something here. The cursor stays where it is.
    pub fn sees<T>(&self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        read(&mut { *self }).is_some()
    }

    /// Whether one of `words` comes next.
    pub fn faces(&self, words: &[&str]) -> bool {
        { *self }.take(words).is_some()
    }

    pub fn skip_spaces(&mut self) {
        self.at += self.rest().iter().take_while(|it| it.is_whitespace()).count();
    }

    /// Whether the line ends before anything else comes.
    pub fn is_at_line_end(&self) -> bool {
        self.rest().iter().find(|&&it| it != ' ').is_none_or(|&it| it == '\n')
    }

    pub fn rest(&self) -> &'a [char] {
        &self.text[self.at..]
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
        let mut ahead = *self;
        ahead.skip_spaces();
        let comes_next = |word: &&&str| {
            let mut rest = ahead.rest().iter();
            word.chars().all(|wanted| rest.next() == Some(&wanted))
        };
        let word = words.iter().find(comes_next)?;
        self.at = ahead.at + word.chars().count();
        Some(word)
    }

    /// Like `take`, but no letter may follow.
    pub fn word<'w>(&mut self, words: &[&'w str]) -> Option<&'w str> {
        words.iter().find_map(|&word| {
            self.attempt(|cursor| {
                cursor.take(&[word]).filter(|_| !cursor.peek().is_some_and(char::is_alphabetic))
            })
        })
    }

    /// Digits in the order that they were written.
    pub fn digits(&mut self) -> Option<Vec<Digit>> {
        let digits: Vec<Digit> = self.rest().iter().map_while(|&it| Digit::from_char(it)).take(9).collect();
        // Reading r1c10 as r1c1 would check something that was not written.
        let runs_on = self.rest().get(digits.len()).is_some_and(char::is_ascii_digit);
        if digits.is_empty() || runs_on {
            return None;
        }
        self.at += digits.len();
        Some(digits)
    }

    /// One digit by itself, after any spaces.
    pub fn digit(&mut self) -> Option<Digit> {
        self.attempt(|cursor| {
            cursor.skip_spaces();
            if let [digit] = cursor.digits()?[..] { Some(digit) } else { None }
        })
    }

    /// `26`, `(26)`, `2/6` or `(2,6)`. In "2,5" the 5 belongs here; in "2, 5r3c3" it does not.
    pub fn digit_set(&mut self) -> Option<DigitSet> {
        let more = |cursor: &mut Self| {
            cursor.take(&[",", "/", "&", "or", "and"])?;
            let is_spaced = cursor.peek() == Some(' ');
            cursor.skip_spaces();
            cursor.digits().filter(|_| !is_spaced || !cursor.peek().is_some_and(char::is_alphabetic))
        };
        self.maybe_bracketed(|cursor| {
            let mut digits = cursor.digits()?;
            while let Some(more) = cursor.attempt(more) {
                digits.extend(more);
            }
            Some(digits.into_iter().collect())
        })
    }

    /// Runs `read` on what comes next, with or without brackets around it.
    pub fn maybe_bracketed<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.attempt(|cursor| {
            let is_bracketed = cursor.take(&["("]).is_some();
            cursor.skip_spaces();
            let found = read(cursor)?;
            (!is_bracketed || cursor.take(&[")"]).is_some()).then_some(found)
        })
    }

    /// The digits after a letter, as in `r17`.
    pub fn numbered(&mut self, letter: char) -> Option<Vec<Digit>> {
        self.attempt(|cursor| {
            cursor.peek().filter(|&next| next == letter)?;
            cursor.at += 1;
            cursor.digits()
        })
    }

    /// `r17`, or `r1c4b9`.
    pub fn houses(&mut self) -> Option<HouseSet> {
        let mut houses = HouseSet::EMPTY;
        let mut ahead = *self;
        ahead.skip_spaces();
        let kinds = [('r', HouseSet::ROWS), ('c', HouseSet::COLUMNS), ('b', HouseSet::BOXES)];
        while let Some(more) =
            kinds.iter().find_map(|&(letter, kind)| Some(nth(kind, &ahead.numbered(letter)?)))
        {
            houses |= HouseSet::of(&more);
            self.at = ahead.at;
        }
        (!houses.is_empty()).then_some(houses)
    }

    /// `r1c357`, or `b7p147` for positions in a box. The cells keep the order of the text.
    fn block(&mut self) -> Option<Vec<Cell>> {
        self.skip_spaces();
        if let Some(rows) = self.numbered('r') {
            let columns = self.numbered('c')?;
            let in_row =
                |row: &Digit| columns.iter().filter_map(|it| Cell::at(row.index(), it.index())).collect();
            return Some(rows.iter().map(in_row).collect::<Vec<Vec<Cell>>>().concat());
        }
        let [block] = nth(HouseSet::BOXES, &self.numbered('b')?)[..] else { return None };
        let positions = self.numbered('p')?;
        Some(positions.iter().filter_map(|position| block.cells().iter().nth(position.index())).collect())
    }

    /// One or more blocks, parted by any of `joiners`.
    pub fn blocks(&mut self, joiners: &[&str]) -> Option<Vec<Vec<Cell>>> {
        let mut blocks = vec![self.attempt(Self::block)?];
        let more = |cursor: &mut Self| {
            cursor.take(joiners).filter(|_| cursor.peek() != Some('|'))?;
            cursor.block()
        };
        // No honest list is longer, and looking along a longer one from each of its cells would be slow.
        while blocks.len() < 81 && !self.is_at_line_end() {
            let Some(block) = self.attempt(more) else { break };
            blocks.push(block);
        }
        Some(blocks)
    }

    /// Cells in the order written.
    pub fn listed_cells(&mut self) -> Option<Vec<Cell>> {
        Some(self.blocks(&[",", "|", "&"])?.concat())
    }

    pub fn cells(&mut self) -> Option<CellSet> {
        Some(CellSet::of(&self.listed_cells()?))
    }

    /// The cells of a term of a chain. Some writers join them with other signs, but then without spaces.
    pub fn term_cells(&mut self) -> Option<Vec<Cell>> {
        let mut cells = self.attempt(Self::block)?;
        let more = |cursor: &mut Self| {
            let joiner =
                cursor.take(&[",", "|", "&", "+", ".", "/"]).filter(|_| cursor.peek() != Some('|'))?;
            let is_spaced = cursor.peek().is_some_and(char::is_whitespace);
            // In `r5c5, r1c1<>3` the comma ends the chain.
            let is_claim = |it: &mut Self| {
                it.cells().filter(|_| it.faces(NOT) || it.faces(&["can", "is", "must", "has"]))
            };
            let is_joined = !is_spaced || (",|&".contains(joiner) && !cursor.sees(is_claim));
            cursor.block().filter(|_| is_joined)
        };
        while cells.len() < 81 && !self.is_at_line_end() {
            let Some(block) = self.attempt(more) else { break };
            cells.extend(block);
        }
        Some(cells)
    }

    /// Passes over a remark in brackets, such as `(last 4 in c1)`. One that has a sign in it is notation.
    pub fn remark(&mut self) {
        let mut ahead = *self;
        if ahead.take(&["("]).is_none() {
            return;
        }
        let Some(length) = ahead.rest().iter().position(|&it| it == ')') else { return };
        let inside = &ahead.rest()[..length];
        let opens_with_a_word = inside.iter().take_while(|it| it.is_alphabetic()).count() > 2;
        if opens_with_a_word && inside.contains(&' ') && !inside.iter().any(|it| "(=<≠\n".contains(*it)) {
            self.at = ahead.at + length + 1;
        }
    }

    /// Whether nothing but spaces stands before here on this line.
    pub fn is_at_line_start(&self) -> bool {
        self.text[..self.at].iter().rfind(|&&it| it != ' ').is_none_or(|&it| it == '\n')
    }

    /// Takes `a)` or `2.`, if it stands before an item of a list.
    pub fn list_marker(&mut self) {
        let mut ahead = *self;
        ahead.skip_spaces();
        if let ['a'..='i' | '1'..='9', ')' | '.' | ':', ' ', ..] = ahead.rest() {
            self.at = ahead.at + 2;
        }
    }

    /// Whether a word or a number begins here, rather than going on.
    pub fn is_at_word_start(&self) -> bool {
        !self.text[..self.at].last().is_some_and(|before| before.is_alphanumeric())
    }

    /// The last character before here that is not a space.
    pub fn last_seen(&self) -> Option<char> {
        self.text[..self.at].iter().copied().rfind(|it| !it.is_whitespace())
    }

    /// The sign that opens a conclusion, or that joins implications.
    pub fn therefore(&mut self) -> Option<&'static str> {
        self.take(&["==>", "-->", "=>", "->", "= >", "⇒", "→", "=&gt;", "-&gt;"])
    }
}
