//! Finding the moves in a forum post, each with every line that belongs to it.

use super::cursor::{Cursor, normalised};
use super::post_line::Line;
use super::{ClaimReader, LONGEST_MOVE, Notation, claims, names, naming};
use lens_grid::{CandidateSet, Conclusions};
use lens_proof::TechniqueSet;

/// `find_chain` looks no further. Anything longer is a collection of puzzles.
const MOST_LINES: usize = 500;
/// Lines of prose that may stand between a chain and its conclusion.
const WIDEST_GAP: usize = 3;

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
    /// It states its claims as a log does. A sentence may only wonder about them.
    pub is_assertion: bool,
    /// It names a technique, and enough of the pattern or its conclusions to look for it.
    pub is_named: bool,
    /// What the first name in it means.
    pub techniques: TechniqueSet,
}

struct Passage {
    lines: Vec<Line>,
    /// Its lines are branches, each of which has to stay on a line of its own.
    branches: bool,
    is_argued: bool,
    is_concluded: bool,
    /// Its first line says what the others branch on.
    is_headed: bool,
    /// Its conclusion stands above it, as a heading.
    is_announced: bool,
    /// The lines of prose or grid since its last.
    gap: usize,
}

impl Passage {
    fn opening_with(line: Line, previous: Option<&Self>) -> Option<Self> {
        let is_argued =
            line.notation.is_some() || line.looks_linked() || (line.names_a_cell() && line.ends_with_sign());
        let is_headed = line.is_heading();
        // A sentence about a chain may stand between it and its conclusion.
        let is_aside = previous.is_some_and(|it| it.is_argued && !it.is_concluded);
        let is_named = line.is_labelled || (!is_aside && line.describes_a_pattern());
        let opens = is_argued
            || is_headed
            || is_named
            || line.removes()
            || line.supposition.is_some()
            || line.asserts();
        let is_concluded = opens && line.concludes() && !(is_headed && line.only_concludes());
        let is_announced = previous.is_some_and(|it| !it.is_argued && it.gap == 1 && it.lines[0].removes());
        let lines = vec![line];
        opens.then_some(Self {
            lines,
            branches: false,
            is_argued,
            is_concluded,
            is_headed,
            is_announced,
            gap: 0,
        })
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
        let is_marked = last.is_bars()
            || last.text.ends_with('|')
            || line.text.starts_with('|')
            || line.text.starts_with("Burr Branch");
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
        let is_heading =
            line.is_numbered() || line.text.ends_with(':') || (self.is_announced && !line.goes_on());
        match self.is_concluded || (self.is_headed && self.lines[0].concludes()) {
            true => self.gap == 0 && (line.adds_to_a_conclusion() || line.notation.is_some()),
            false => (line.concludes() && !is_heading) || line.notation.is_some(),
        }
    }

    /// Whether the line is the next step of a log. Only a heading takes such a line, as a Kraken does its fish.
    fn is_over_at(&self, line: &Line) -> bool {
        let is_bare_heading = self.is_headed && !self.is_argued && line.notation.is_some();
        let concludes_again = line.text.starts_with("==>") && self.lines[0].text.contains("==>");
        (line.is_labelled && !is_bare_heading) || concludes_again
    }

    /// The line comes back if it belongs elsewhere.
    fn take(&mut self, line: Line) -> Option<Line> {
        let last = self.lines.last()?;
        if self.is_over_at(&line) {
            self.gap += 1;
            return Some(line);
        }
        let is_next = self.gap == 0;
        let runs_on = is_next && self.runs_on(last, &line);
        let branches = is_next && !runs_on && self.branches_to(last, &line);
        let awaits_conclusion = is_next
            && !self.is_concluded
            && last.describes_a_pattern()
            && (line.goes_on() || (!last.is_labelled && line.removes()));
        let is_in_reach =
            ((self.is_argued && self.gap <= WIDEST_GAP) || awaits_conclusion) && line.only_concludes();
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
        let claims = |line: &Line| line.is_labelled || line.removes() || line.asserts();
        (self.is_argued && has_a_link) || self.lines.iter().any(claims)
    }

    /// What follows its last arrow, up to any further branch. With no links, all of it may be claims.
    fn claimed(&self) -> Conclusions {
        let arrow_in = |line: &Line| {
            Cursor::starts(&line.characters).filter(|it| it.sees(Cursor::therefore)).last().map(|it| it.at)
        };
        let last_arrow =
            self.lines.iter().enumerate().rev().find_map(|(at, line)| Some((at, arrow_in(line)?)));
        let Some((first, at)) = (!self.is_argued).then_some((0, 0)).or(last_arrow) else {
            return Conclusions::default();
        };
        let below =
            self.lines[first + 1..].iter().take_while(|it| it.notation.is_none() && it.supposition.is_none());
        let mut text = self.lines[first].characters.clone();
        below.for_each(|line| text.extend(['\n'].iter().chain(&line.characters)));
        ClaimReader::TITLE.legible(Cursor { text: &text, at })
    }
}

fn passages<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    let mut follows_a_blank = false;
    for (number, text) in lines.enumerate() {
        let line = Line { follows_a_blank, ..Line::new(number, text) };
        follows_a_blank = line.text.is_empty();
        if follows_a_blank {
            continue;
        }
        let untaken = match passages.last_mut() {
            Some(passage) => passage.take(line),
            None => Some(line),
        };
        passages.extend(untaken.and_then(|line| Passage::opening_with(line, passages.last())));
    }
    passages.retain(Passage::is_move);
    passages
}

/// Every move of a post in order, with the lines that it runs on to and those that hold its conclusions.
pub fn excerpts(post: &str) -> Vec<Excerpt> {
    let excerpt = |passage: &Passage| {
        let text = passage.joined("\n");
        let characters = normalised(&text.chars().take(LONGEST_MOVE).collect::<String>());
        let is_named = passage.lines[0].names_a_technique;
        let naming = is_named.then(|| naming::naming(&characters)).flatten().filter(|it| it.is_particular());
        Excerpt {
            claimed: naming
                .as_ref()
                .filter(|_| !passage.is_argued)
                .map_or_else(|| passage.claimed(), |it| it.claimed()),
            is_named: naming.is_some(),
            techniques: names::first(&characters).map(|name| name.techniques).unwrap_or_default(),
            lines: passage.lines.iter().map(|line| line.number).collect(),
            is_argued: passage.is_argued,
            is_assertion: passage.is_argued || passage.lines.iter().any(Line::asserts),
            text,
        }
    };
    passages(post.lines()).iter().map(excerpt).collect()
}

/// The first chain in a forum post, or else its first named pattern, with the lines that it runs on to and those that hold its conclusions.
pub fn find_chain(post: &str) -> Option<String> {
    let passages = passages(post.lines().take(MOST_LINES));
    let is_named = |passage: &&Passage| passage.lines[0].describes_a_pattern();
    let first =
        passages.iter().find(|passage| passage.is_argued).or_else(|| passages.iter().find(is_named))?;
    Some(first.joined(if first.branches { "\n" } else { " " }))
}
