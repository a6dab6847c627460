//! Implications: `r8c1=4 => r8c7=6 => r6c1<>3`, and nets as we write them:
//! `(1)r1c1 -> (2)r1c5; (1)r1c1 -> (3)r5c1; (2)r1c5 & (3)r5c1 -> r5c5 empty`.
//!
//! A line that starts from something new is another case.

use super::cursor::{Cursor, NOT};
use super::{Context, Readings};
use crate::tree::{Lack, Line, Node, Reasoning, Saying};
use lens_grid::Member;
use lens_proof::graph::State;

fn clash(cursor: &mut Cursor) -> Option<Lack> {
    let in_cells = |cursor: &mut Cursor| {
        let cells = cursor.cells()?;
        match cursor.word(&["short of digits", "is empty", "empty"])? {
            "short of digits" => Some(Lack::Digits(cells)),
            _ => Some(Lack::Member(Member::Cell(cells.single()?))),
        }
    };
    let in_house = |cursor: &mut Cursor| {
        cursor.word(&["no"])?;
        let digit = cursor.digit()?;
        cursor.word(&["in"])?;
        Some(Lack::Member(Member::House(digit, cursor.houses()?.single()?)))
    };
    let of_house = |cursor: &mut Cursor| {
        let house = cursor.houses()?.single()?;
        cursor.word(&["has no"])?;
        Some(Lack::Member(Member::House(cursor.digit()?, house)))
    };
    let said =
        |cursor: &mut Cursor| match cursor.word(&["no guardian", "contradiction", "a contradiction"])? {
            "no guardian" => Some(Lack::Guardians),
            _ => Some(Lack::Unsaid),
        };
    [in_cells, in_house, of_house, said]
        .into_iter()
        .find_map(|form: fn(&mut Cursor) -> _| cursor.attempt(form))
}

/// `r8c1=4`, `r6c1<>3`, `(4)r8c1`, `-3r6c1` or a contradiction.
pub(super) fn fact(cursor: &mut Cursor) -> Option<Node> {
    let related = |cursor: &mut Cursor| {
        let cells = cursor.maybe_bracketed(Cursor::listed_cells)?;
        let is_false = cursor.take(NOT).is_some();
        if !is_false {
            cursor.take(&["="])?;
        }
        cursor.skip_spaces();
        let digits = if is_false { cursor.digit_set()?.iter().collect() } else { cursor.digits()? };
        let saying = Saying::Digits(digits, cells);
        // In `r1c1=4r1c5` the sign is Eureka's.
        let is_whole = !cursor.peek().is_some_and(char::is_alphabetic);
        is_whole
            .then(|| if is_false { (Saying::Any(saying.named()), State::Off) } else { (saying, State::On) })
    };
    let signed = |cursor: &mut Cursor| {
        let is_false = cursor.take(&["not", "-", "~", "+"]).is_some_and(|sign| sign != "+");
        let [node] = &cursor.term(&[])?[..] else { return None };
        Some(if is_false {
            (Saying::Any(node.saying.named()), State::Off)
        } else {
            (node.saying.clone(), State::On)
        })
    };
    let mut ahead = *cursor;
    ahead.skip_spaces();
    let (saying, state) = clash(cursor)
        .map(|lack| (Saying::Clash(lack), State::On))
        .or_else(|| cursor.attempt(related))
        .or_else(|| cursor.attempt(signed))?;
    cursor.remark();
    Some(Node::new(saying, state, ahead.at))
}

/// Whether a fact leads to another, or stands as a case before others that do.
pub(super) fn starts(mut cursor: Cursor) -> bool {
    let is_relation = cursor.sees(|it| it.maybe_bracketed(Cursor::cells));
    let opens_its_line = cursor.is_at_line_start();
    let Some(first) = fact(&mut cursor).filter(|first| !matches!(first.saying, Saying::Clash(_))) else {
        return false;
    };
    for _ in 0..9 {
        cursor.attempt(|cursor| cursor.take(&["||"]).and_then(|_| fact(cursor)));
    }
    if let Some(arrow) = cursor.therefore() {
        // `(178)r1c1 => -7 r7c2` is a title with its conclusion.
        let is_sure = is_relation || is_thin(arrow);
        return fact(&mut cursor).is_some()
            && (is_sure || (!cursor.is_at_line_end() && cursor.sees(Cursor::therefore)));
    }
    // HoDoKu parts its facts with spaces alone. So do lists of conclusions, whose facts are all alike.
    let mut next = || {
        let is_spaced = cursor.peek() == Some(' ') && !cursor.is_at_line_end();
        cursor.take(&["("]);
        let fact = fact(&mut cursor).filter(|_| is_spaced);
        cursor.take(&[")"]);
        fact
    };
    let Some(second) = next().filter(|_| is_relation) else { return false };
    match next() {
        Some(third) => [second, third].iter().any(|fact| fact.state != first.state),
        None => opens_its_line && second.state != first.state,
    }
}

/// The next fact. A net's side branch stands in brackets, and its facts count like the others.
fn fact_of_net(cursor: &mut Cursor) -> Option<Node> {
    let in_brackets = |cursor: &mut Cursor| cursor.take(&["("]).and_then(|_| fact(cursor));
    let node = fact(cursor).or_else(|| cursor.attempt(in_brackets))?;
    cursor.take(&[")"]);
    Some(node)
}

fn is_thin(arrow: &str) -> bool {
    arrow.starts_with(['-', '→'])
}

pub(super) fn read(cursor: &mut Cursor, _: &Context) -> Readings {
    let mut cases = Cases { lines: Vec::new(), current: 0 };
    cases.open(fact(cursor).ok_or(cursor.at)?);
    // Where thin arrows join the facts, a thick one opens the conclusion.
    let mut joins_thinly = None;
    loop {
        let mut ahead = *cursor;
        let is_over =
            matches!(cases.lines[cases.current].nodes.last(), Some(Node { saying: Saying::Clash(_), .. }));
        let arrow = ahead.therefore().map(is_thin);
        let is_parted = arrow.is_none() && (ahead.is_at_line_end() | ahead.take(&["||", ";"]).is_some());
        let is_new_case = is_parted && cursor.faces(&["||"]);
        if arrow.is_none() && !is_parted {
            ahead.take(&["&", ",", "and"]);
        } else if is_parted {
            ahead.list_marker();
            ahead.word(&["if"]);
        }
        let opens_conclusion = arrow.is_some_and(|is_thin| {
            let has_others = cases.lines.len() > 1 && cursor.is_at_line_end();
            is_over || has_others || (*joins_thinly.get_or_insert(is_thin) && !is_thin)
        });
        let Some(node) = fact_of_net(&mut ahead).filter(|_| !opens_conclusion) else { break };
        // To come back to the supposition proves nothing, so that is a claim.
        if arrow.is_some() && cases.is_only_supposition(&node) && !leads_on(ahead) {
            break;
        }
        if is_new_case {
            cases.open(node);
        } else if is_parted && (leads_on(ahead) || ahead.faces(&["&"])) {
            cases.resume(node);
        } else if is_parted || is_over {
            break;
        } else {
            cases.lines[cases.current].nodes.push(node);
        }
        *cursor = ahead;
    }
    // The contradiction that a lone line ends in is often left for the reader to see.
    let mut clashing = cases.lines.clone();
    if let [line] = &mut clashing[..] {
        line.nodes.push(Node::new(Saying::Clash(Lack::Unsaid), State::On, 0));
        return Ok(vec![Reasoning::Cases(cases.lines), Reasoning::Cases(clashing)]);
    }
    Ok(vec![Reasoning::Cases(cases.lines)])
}

/// Whether another fact follows on this line. A fact that stands alone is a conclusion.
fn leads_on(mut cursor: Cursor) -> bool {
    !cursor.is_at_line_end() && {
        cursor.therefore();
        cursor.sees(fact_of_net)
    }
}

fn says_the_same(one: &Node, other: &Node) -> bool {
    one.state == other.state && one.saying.named() == other.saying.named()
}

struct Cases {
    lines: Vec<Line>,
    current: usize,
}

impl Cases {
    fn open(&mut self, first: Node) {
        self.current = self.lines.len();
        self.lines.push(Line { nodes: vec![first], closing: None, remembers: true });
    }

    fn is_only_supposition(&self, fact: &Node) -> bool {
        matches!(&self.lines[..], [only] if says_the_same(&only.nodes[0], fact))
    }

    /// Goes on with the case that has this fact already, if there is one.
    fn resume(&mut self, fact: Node) {
        let is_same = |node: &Node| says_the_same(node, &fact);
        if !self.lines[self.current].nodes.iter().any(is_same) {
            match self.lines.iter().position(|line| is_same(&line.nodes[0])) {
                Some(earlier) => self.current = earlier,
                None => self.open(fact),
            }
        }
    }
}
