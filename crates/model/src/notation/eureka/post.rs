//! Finding a chain in a forum post, with every line that belongs to it.

use super::claims::{Claim, Prose};
use super::syntax::{Cursor, normalised};
use super::written::{LONGEST_TEXT, Written, first_link};

/// In lines. Anything longer is a collection of puzzles.
const LONGEST_POST: usize = 500;

struct Line {
    text: String,
    /// As far as a chain may run. `check` refuses a longer line whole.
    characters: Vec<char>,
}

impl Line {
    fn new(text: &str) -> Self {
        let untagged = ["[code]", "[/code]"].iter().fold(text.to_owned(), |text, tag| text.replace(tag, ""));
        let text = untagged.trim().to_owned();
        let head: String = text.chars().take(LONGEST_TEXT).collect();
        Self { characters: normalised(&head), text }
    }

    fn cursors(&self) -> impl Iterator<Item = Cursor<'_>> {
        (0..self.characters.len()).map(|at| Cursor { text: &self.characters, at })
    }

    fn names_a_cell(&self) -> bool {
        self.cursors().any(|cursor| cursor.sees(Cursor::cells))
    }

    fn holds_a_chain(&self) -> bool {
        self.characters.contains(&'=') && first_link(&self.characters).is_some()
    }

    fn starts_with_sign(&self) -> bool {
        let is_rule = self.text.len() > 3 && !self.characters.iter().any(|it| it.is_alphanumeric());
        !is_rule && self.characters.first().is_some_and(|first| "=-⇒".contains(*first))
    }

    fn ends_with_sign(&self) -> bool {
        self.characters.last().is_some_and(|last| "=->⇒".contains(*last))
    }

    /// Whether a chain that reaches this line runs on into `next`.
    fn runs_into(&self, next: &Self) -> bool {
        let is_notation = next.names_a_cell() || next.text.len() <= 3 || next.text.contains("loop");
        is_notation && (self.ends_with_sign() || next.starts_with_sign())
    }

    /// Whether it draws a conclusion, or seems to.
    fn concludes(&self) -> bool {
        let start = Cursor { text: &self.characters, at: 0 };
        let has_claim = !Claim::all_in(start, Prose::Title).is_ok_and(|claims| claims.is_empty());
        self.names_a_cell() && (has_claim || self.cursors().any(|cursor| cursor.sees(Cursor::therefore)))
    }

    /// Whether it only adds to a conclusion, as `and r1c3<>2` does. A sentence may be about a later move.
    fn is_bare_conclusion(&self) -> bool {
        let mut cursor = Cursor { text: &self.characters, at: 0 };
        cursor.take(&["and", "also", "so", "thus", "hence", "therefore", "eliminates", "eliminations"]);
        cursor.take(&[",", ":"]);
        cursor.skip_spaces();
        self.concludes() && (cursor.sees(Cursor::cells) || !cursor.peek().is_some_and(char::is_alphabetic))
    }
}

/// The first chain in a forum post, with the lines that it runs on to and those that hold its conclusions.
pub fn find_chain(post: &str) -> Option<String> {
    if !post.lines().take(LONGEST_POST).any(|line| line.contains('=')) {
        return None;
    }
    let lines: Vec<Line> =
        post.lines().take(LONGEST_POST).map(Line::new).filter(|it| !it.text.is_empty()).collect();
    let found = lines.iter().position(Line::holds_a_chain)?;
    let (mut first, mut last) = (found, found);
    while first > 0 && lines[first - 1].names_a_cell() && lines[first - 1].runs_into(&lines[first]) {
        first -= 1;
    }
    while lines.get(last + 1).is_some_and(|next| lines[last].runs_into(next)) {
        last += 1;
    }
    let mut kept: Vec<&Line> = lines[first..=last].iter().collect();
    let mut is_concluded = Written::read(&joined(&kept)).is_ok_and(|written| !written.claims.is_empty());
    for line in lines[last + 1..].iter().take_while(|line| !line.holds_a_chain()) {
        if line.is_bare_conclusion() || (!is_concluded && line.concludes()) {
            kept.push(line);
            is_concluded = true;
        } else if is_concluded {
            break;
        }
    }
    Some(joined(&kept))
}

fn joined(lines: &[&Line]) -> String {
    lines.iter().map(|line| &line.text[..]).collect::<Vec<_>>().join(" ")
}
