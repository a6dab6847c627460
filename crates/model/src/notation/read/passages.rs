//! Finding the moves in a forum post, each with every line that belongs to it.

use super::cursor::{Cursor, NOT, normalised};
use super::{ClaimReader, LONGEST_MOVE, Notation, claims, implications, setting, written};
use crate::grid::CandidateSet;
use crate::notation::tree::Prose;
use crate::proof::Conclusions;
use crate::proof::graph::{LinkKind, State};

/// `find_chain` looks no further. Anything longer is a collection of puzzles.
const MOST_LINES: usize = 500;
/// Lines of prose that may stand between a chain and its conclusion.
const WIDEST_GAP: usize = 3;
const TAGS: &[&str] = &["code", "b", "i", "u", "quote", "color", "size", "spoiler", "hidden", "pre"];

/// The lines of a post that make one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Without the forum's tags and quotation marks.
    pub text: String,
    /// The lines that it was made of, from 0.
    pub lines: Vec<usize>,
    /// It has links or a pattern in a notation that we know, and not only a conclusion.
    pub is_argued: bool,
    /// What it seems to conclude, even if the rest cannot be read.
    pub claimed: Conclusions,
}

struct Line {
    number: usize,
    text: String,
    /// As far as a move may run. `check` refuses a longer line whole.
    characters: Vec<char>,
    notation: Option<Notation>,
    /// What it supposes, if it could be one branch of several.
    supposition: Option<CandidateSet>,
}

/// Without `[code]`, `[/b]` and the like.
fn untagged(line: &str) -> String {
    let mut pieces = line.split('[');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_tag = |tag: &str| {
            let name = tag.trim_start_matches('/').split('=').next().unwrap_or_default();
            TAGS.iter().any(|known| name.eq_ignore_ascii_case(known))
        };
        match piece.split_once(']') {
            Some((tag, rest)) if is_tag(tag) => plain += rest,
            _ => plain.extend(["[", piece]),
        }
    }
    plain.trim_start_matches(['>', ' ', '\u{feff}']).trim().to_owned()
}

impl Line {
    fn new(number: usize, text: &str) -> Self {
        let text = untagged(text);
        let characters = normalised(&text.chars().take(LONGEST_MOVE).collect::<String>());
        let mut line = Self { number, text, characters, notation: None, supposition: None };
        if line.has_a_name() {
            line.notation = Notation::find(&line.characters).map(|(notation, _)| notation);
            line.supposition = line.first_node();
        }
        line
    }

    fn start(&self) -> Cursor<'_> {
        Cursor { text: &self.characters, at: 0 }
    }

    fn anywhere(&self, test: impl Fn(Cursor) -> bool) -> bool {
        (0..self.characters.len()).any(|at| self.characters[at] != ' ' && test(Cursor { at, ..self.start() }))
    }

    /// Whether it could name a cell or a house. The rows of a grid do not.
    fn has_a_name(&self) -> bool {
        self.characters.windows(2).any(|pair| matches!(pair, ['a'..='j' | 'r', '0'..='9']))
    }

    fn names_a_cell(&self) -> bool {
        self.has_a_name() && self.anywhere(|cursor| cursor.sees(Cursor::cells))
    }

    fn is_bars(&self) -> bool {
        self.text.len() <= 2 && self.text.starts_with('|')
    }

    fn ends_with_sign(&self) -> bool {
        let last = self.characters.iter().rfind(|&&it| it != ' ');
        (self.has_a_name() || self.text.len() <= 3) && last.is_some_and(|last| "=->⇒→".contains(*last))
    }

    /// Whether it opens with a sign that notation follows, and not words as in a list.
    fn starts_with_sign(&self) -> bool {
        let mut cursor = self.start();
        if cursor.therefore().is_some() {
            return true;
        }
        let has_sign = cursor.take(&["==", "=", "--", "-", "+"]).is_some();
        cursor.label();
        cursor.skip_spaces();
        let is_term =
            cursor.sees(Cursor::cells) || cursor.peek().is_some_and(|it| it == '(' || it.is_ascii_digit());
        has_sign && (cursor.peek().is_none() || cursor.faces(&["loop"]) || (is_term && self.has_a_name()))
    }

    /// Its first node, if that is taken to be true or opens an implication.
    fn first_node(&self) -> Option<CandidateSet> {
        let mut cursor = self.start();
        cursor.take(&["||", "|"]);
        cursor.list_marker();
        if self.notation == Some(Notation::Implications) {
            let (_, mut cursor) = Notation::find(&self.characters)?;
            return Some(implications::fact(&mut cursor)?.saying.named());
        }
        let nodes = cursor.term(&[])?;
        let sign = nodes.get(1).map_or_else(|| cursor.sign(), |second| second.sign);
        let is_alone = sign.is_none() && cursor.is_at_line_end();
        (is_alone || sign == Some(LinkKind::Weak)).then(|| nodes[0].saying.named())
    }

    /// Whether it says what the lines below it branch on.
    fn is_heading(&self) -> bool {
        let names_a_stem = |mut cursor: Cursor| {
            cursor.faces(&["kraken", "forcing", "death blossom"]) || setting::deadly(&mut cursor).is_some()
        };
        self.characters.iter().any(char::is_ascii_alphabetic)
            && Cursor::starts(&self.characters).any(names_a_stem)
    }

    fn removes(&self) -> bool {
        self.has_a_name() && Cursor::starts(&self.characters).any(claims::starts_removal)
    }

    /// Whether it draws a conclusion, or seems to.
    fn concludes(&self) -> bool {
        let has_sign = || self.anywhere(|it| it.sees(Cursor::therefore) || it.faces(NOT));
        let has_claims = || {
            let written = written(&self.characters, false);
            written.is_ok_and(|written| written.claims.iter().any(|claim| claim.prose != Prose::Title))
        };
        match self.notation {
            Some(Notation::Implications) => has_claims(),
            Some(_) => has_sign() || has_claims(),
            None => {
                self.names_a_cell() && (has_sign() || !ClaimReader::TITLE.legible(self.start()).is_empty())
            }
        }
    }

    /// Whether it only adds to a conclusion, as `and r1c3<>2` does. A sentence may be about a later move.
    fn is_bare_conclusion(&self) -> bool {
        let mut cursor = self.start();
        cursor.take(&["and", "also", "so", "thus", "hence", "therefore", "eliminates", "eliminations"]);
        cursor.take(&[",", ":"]);
        cursor.skip_spaces();
        let is_numbered = cursor.sees(|it| it.digits().and_then(|_| it.take(&[".", ")"])));
        let opens_with_claim = cursor.sees(Cursor::cells) || !cursor.peek().is_some_and(char::is_alphabetic);
        self.concludes() && opens_with_claim && !is_numbered
    }

    /// Whether it has what looks like a link, although no reader can start on it.
    fn looks_linked(&self) -> bool {
        self.has_a_name()
            && self.characters.windows(4).any(|it| matches!(it, ['(', '1'..='9', '=', '1'..='9']))
    }

    /// Whether it has no link of its own that could be a new move. In `=> r1c1<>2 => r1c1=3` there is none.
    fn only_concludes(&self) -> bool {
        let is_consequence = |cursor: &mut Cursor| {
            implications::fact(cursor).filter(|fact| fact.state == State::Off)?;
            cursor
                .therefore()
                .and_then(|_| implications::fact(cursor))
                .filter(|_| !cursor.sees(Cursor::therefore))
        };
        let is_result = || self.start().sees(Cursor::therefore) || self.start().sees(is_consequence);
        self.notation.is_none_or(|notation| notation == Notation::Implications && is_result())
    }
}

struct Passage {
    lines: Vec<Line>,
    /// Its lines are branches, each of which has to stay on a line of its own.
    branches: bool,
    is_argued: bool,
    is_concluded: bool,
    /// Its first line says what the others branch on.
    is_headed: bool,
    /// The lines of prose or grid since its last.
    gap: usize,
}

impl Passage {
    fn opening_with(line: Line) -> Option<Self> {
        let is_argued =
            line.notation.is_some() || line.looks_linked() || (line.names_a_cell() && line.ends_with_sign());
        let is_headed = line.is_heading();
        let opens = is_argued || is_headed || line.removes() || line.supposition.is_some();
        let is_concluded = opens && line.concludes() && !(is_headed && line.only_concludes());
        opens.then(|| Self { lines: vec![line], branches: false, is_argued, is_concluded, is_headed, gap: 0 })
    }

    fn runs_on(&self, last: &Line, line: &Line) -> bool {
        let is_notation = line.has_a_name() || line.text.len() <= 3 || line.text.contains("loop");
        let is_list = self.lines[0].text.starts_with("- ") && line.text.starts_with("- ");
        let is_open = !self.is_concluded || line.only_concludes();
        (last.ends_with_sign() && is_notation)
            || (line.starts_with_sign() && is_open && !is_list && self.is_argued)
    }

    fn branches_to(&self, last: &Line, line: &Line) -> bool {
        let is_sibling = |own: CandidateSet| {
            let Some(earlier) = last.supposition.or(self.lines[0].supposition) else { return false };
            let both = own | earlier;
            let shares_a_house = both.digits().len() == 1 && !both.cells().shared_houses().is_empty();
            both.cells().len() == 1 || shares_a_house
        };
        let is_marked = last.is_bars() || last.text.ends_with('|') || line.text.starts_with('|');
        let is_first =
            self.is_headed && !self.is_argued && line.notation.is_some() && !self.is_whole_move(line);
        let is_branch = line.supposition.is_some_and(|own| self.is_headed || is_sibling(own));
        !self.is_concluded && (line.is_bars() || is_first || is_branch || (is_marked && line.has_a_name()))
    }

    /// A heading with a conclusion of its own is a move, unless the line below it has none.
    fn is_whole_move(&self, line: &Line) -> bool {
        self.lines[0].concludes() && line.concludes()
    }

    /// For a line that has no links of its own.
    fn is_concluded_by(&self, line: &Line) -> bool {
        let is_lettered = self.lines[0].notation == Some(Notation::Wiki) && line.has_a_name();
        if is_lettered && self.gap == 0 {
            return !ClaimReader::after(Some(Notation::Wiki)).legible(line.start()).is_empty();
        }
        match self.is_concluded {
            true => self.gap == 0 && (line.is_bare_conclusion() || line.notation.is_some()),
            false => line.concludes() || line.notation.is_some(),
        }
    }

    /// The line comes back if it belongs elsewhere.
    fn take(&mut self, line: Line) -> Option<Line> {
        let last = self.lines.last()?;
        let is_next = self.gap == 0;
        let runs_on = is_next && self.runs_on(last, &line);
        let branches = is_next && !runs_on && self.branches_to(last, &line);
        let is_in_reach = self.is_argued && self.gap <= WIDEST_GAP && line.only_concludes();
        let concludes = is_in_reach && !branches && self.is_concluded_by(&line);
        let ends = is_in_reach && is_next && !line.has_a_name() && claims::ending(&line.characters).is_some();
        if !(runs_on || branches || concludes || ends) {
            self.gap += 1;
            return Some(line);
        }
        self.branches |= branches;
        self.is_argued |= line.notation.is_some() || (branches && !line.is_bars());
        self.is_concluded |= concludes || line.concludes();
        self.gap = 0;
        self.lines.push(line);
        None
    }

    fn joined(&self, separator: &str) -> String {
        self.lines.iter().map(|line| &line.text[..]).collect::<Vec<_>>().join(separator)
    }

    fn is_move(&self) -> bool {
        let has_a_link =
            self.lines.len() > 1 || self.lines[0].notation.is_some() || self.lines[0].looks_linked();
        (self.is_argued && has_a_link) || self.lines.iter().any(Line::removes)
    }
}

fn passages<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    let lines = lines.enumerate().map(|(number, text)| Line::new(number, text));
    for line in lines.filter(|line| !line.text.is_empty()) {
        let untaken = match passages.last_mut() {
            Some(passage) => passage.take(line),
            None => Some(line),
        };
        passages.extend(untaken.and_then(Passage::opening_with));
    }
    passages.retain(Passage::is_move);
    passages
}

/// Every move of a post in order, with the lines that it runs on to and those that hold its conclusions.
pub fn excerpts(post: &str) -> Vec<Excerpt> {
    let excerpt = |passage: &Passage| {
        let text = passage.joined("\n");
        let characters = normalised(&text.chars().take(LONGEST_MOVE).collect::<String>());
        let last_arrow = Cursor::starts(&characters).filter(|it| it.sees(Cursor::therefore)).last();
        let whole = (!passage.is_argued).then_some(Cursor { text: &characters, at: 0 });
        Excerpt {
            claimed: whole.or(last_arrow).map(|it| ClaimReader::TITLE.legible(it)).unwrap_or_default(),
            lines: passage.lines.iter().map(|line| line.number).collect(),
            is_argued: passage.is_argued,
            text,
        }
    };
    passages(post.lines()).iter().map(excerpt).collect()
}

/// The first chain in a forum post, with the lines that it runs on to and those that hold its conclusions.
pub fn find_chain(post: &str) -> Option<String> {
    let passages = passages(post.lines().take(MOST_LINES));
    let first = passages.iter().find(|passage| passage.is_argued)?;
    Some(first.joined(if first.branches { "\n" } else { " " }))
}
