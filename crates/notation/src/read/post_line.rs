//! One line of a forum post, and what it looks like.

use super::cursor::{Cursor, NOT, normalised};
use super::{
    ClaimReader, LONGEST_MOVE, Notation, claims, implications, names, naming, nice_loop, setting, written,
};
use crate::tree::Prose;
use lens_grid::CandidateSet;
use lens_proof::graph::{LinkKind, State};

const CONNECTIVES: &[&str] =
    &["and", "also", "so", "thus", "hence", "therefore", "eliminates", "eliminations", "removes"];
const SUPPOSING: &[&str] =
    &["if", "suppose", "assume", "try", "tried", "guess", "case", "either", "or", "wrong"];
/// In characters.
const LONGEST_LABEL: usize = 60;
const TAGS: &[&str] = &["code", "b", "i", "u", "quote", "color", "size", "spoiler", "hidden", "pre"];

pub(super) struct Line {
    pub number: usize,
    pub text: String,
    /// As far as a move may run. `check` refuses a longer line whole.
    pub characters: Vec<char>,
    pub notation: Option<Notation>,
    /// What it supposes, if it could be one branch of several.
    pub supposition: Option<CandidateSet>,
    pub follows_a_blank: bool,
    /// It opens with a technique's name and a colon or an arrow, and goes on, as a line of a log does.
    pub is_labelled: bool,
    /// It names a technique, and does not only wonder about it.
    pub names_a_technique: bool,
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
    pub fn new(number: usize, text: &str) -> Self {
        let text = untagged(text);
        let characters = normalised(&text.chars().take(LONGEST_MOVE).collect::<String>());
        let mut line = Self {
            number,
            text,
            characters,
            notation: None,
            supposition: None,
            follows_a_blank: false,
            is_labelled: false,
            names_a_technique: false,
        };
        if let Some(name) = names::first(&line.characters).filter(|_| !line.wonders()) {
            line.names_a_technique = true;
            line.is_labelled = line.label_end().is_some_and(|end| name.start < end);
        }
        if line.has_a_name() {
            line.notation = Notation::find(&line.characters).map(|(notation, _)| notation);
            line.supposition = line.first_node();
        }
        line
    }

    pub fn start(&self) -> Cursor<'_> {
        Cursor { text: &self.characters, at: 0 }
    }

    /// Where its opening words end in a colon or an arrow, if more follows.
    fn label_end(&self) -> Option<usize> {
        let goes_on = |&at: &usize| {
            let mut cursor = Cursor { at, ..self.start() };
            cursor.take(&[":"]).or_else(|| cursor.therefore()).is_some() && !cursor.is_at_line_end()
        };
        (0..self.characters.len().min(LONGEST_LABEL)).find(goes_on)
    }

    fn wonders(&self) -> bool {
        let supposes = |mut cursor: Cursor| cursor.word(SUPPOSING).is_some_and(|word| word != "or");
        self.text.contains('?') || Cursor::starts(&self.characters).any(supposes)
    }

    /// Whether it names a technique and says where, or what it removes.
    pub fn describes_a_pattern(&self) -> bool {
        self.names_a_technique && naming::naming(&self.characters).is_some_and(|it| it.is_particular())
    }

    fn anywhere(&self, test: impl Fn(Cursor) -> bool) -> bool {
        (0..self.characters.len()).any(|at| self.characters[at] != ' ' && test(Cursor { at, ..self.start() }))
    }

    /// Whether it could name a cell or a house. The rows of a grid do not.
    pub fn has_a_name(&self) -> bool {
        self.characters.windows(2).any(|pair| matches!(pair, ['a'..='j' | 'r', '0'..='9']))
    }

    pub fn names_a_cell(&self) -> bool {
        self.has_a_name() && self.anywhere(|cursor| cursor.sees(Cursor::cells))
    }

    pub fn is_bars(&self) -> bool {
        self.text.len() <= 2 && self.text.starts_with('|')
    }

    pub fn ends_with_sign(&self) -> bool {
        let last = self.characters.iter().rfind(|&&it| it != ' ');
        (self.has_a_name() || self.text.len() <= 3) && last.is_some_and(|last| "=->⇒→".contains(*last))
    }

    /// Whether it opens with a sign that notation follows, and not words as in a list.
    pub fn starts_with_sign(&self) -> bool {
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
        if self.notation == Some(Notation::NiceLoop) {
            return nice_loop::supposition(cursor);
        }
        let nodes = cursor.term(&[])?;
        let sign = nodes.get(1).map_or_else(|| cursor.sign(), |second| second.sign);
        let is_alone = sign.is_none() && cursor.is_at_line_end();
        (is_alone || sign == Some(LinkKind::Weak)).then(|| nodes[0].saying.named())
    }

    /// Whether it says what the lines below it branch on.
    pub fn is_heading(&self) -> bool {
        let names_a_stem = |mut cursor: Cursor| {
            cursor.faces(&["kraken", "forcing", "death blossom", "blossom loop", "supposing"])
                || setting::deadly(&mut cursor).is_some()
        };
        self.characters.iter().any(char::is_ascii_alphabetic)
            && Cursor::starts(&self.characters).any(names_a_stem)
    }

    pub fn removes(&self) -> bool {
        self.has_a_name() && Cursor::starts(&self.characters).any(claims::starts_removal)
    }

    /// Whether it draws a conclusion, or seems to.
    pub fn concludes(&self) -> bool {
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

    /// Whether its first word ties it to the line above, as in `and r1c3<>2`.
    pub fn goes_on(&self) -> bool {
        self.start().sees(Cursor::therefore) || self.start().sees(|it| it.word(CONNECTIVES))
    }

    pub fn is_numbered(&self) -> bool {
        self.start().sees(|it| it.digits().and_then(|_| it.take(&[". ", ") "])))
    }

    /// Whether it is claims and nothing else.
    fn is_bare_claim(&self) -> bool {
        let mut cursor = self.start();
        cursor.list_marker();
        self.has_a_name() && claims::are_all_of(cursor)
    }

    /// Whether it only adds to a conclusion. A sentence or a heading may be about a later move.
    pub fn adds_to_a_conclusion(&self) -> bool {
        let is_next_item = self.is_bare_claim() && !self.follows_a_blank && !self.is_numbered();
        self.concludes() && (is_next_item || (self.goes_on() && !self.text.ends_with(':')))
    }

    /// Whether it states its claims outright, as `Hidden Single: r1c3=2` does.
    pub fn asserts(&self) -> bool {
        let opens_claims = |mut cursor: Cursor| {
            (cursor.therefore().is_some() || cursor.take(&[":"]).is_some()) && claims::are_all_of(cursor)
        };
        let supposes = |mut cursor: Cursor| cursor.word(SUPPOSING).is_some();
        let states = self.is_bare_claim() || (self.has_a_name() && self.anywhere(opens_claims));
        states && !self.text.contains('?') && !Cursor::starts(&self.characters).any(supposes)
    }

    /// Whether it has what looks like a link, although no reader can start on it.
    pub fn looks_linked(&self) -> bool {
        self.has_a_name()
            && self.characters.windows(4).any(|it| matches!(it, ['(', '1'..='9', '=', '1'..='9']))
    }

    /// Whether it has no link of its own that could be a new move. In `=> r1c1<>2 => r1c1=3` there is none.
    pub fn only_concludes(&self) -> bool {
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
