//! Nice Loops: `r1c7 -6- r8c7 -2- r8c3 =6= r1c1`. The digits stand in the links, and the links inside a
//! cell are left out. A chain with open ends has its end digits outside: `3- r7c4 -9- r5c4 -3`.
//! A Kraken has a line of them for each fin.

use super::cursor::Cursor;
use super::{Context, Readings};
use crate::tree::{Line, Node, Reasoning, Saying};
use lens_grid::{CandidateSet, CellSet, Digit};
use lens_proof::graph::{LinkKind, State};

#[derive(Clone, Copy, PartialEq)]
struct Link {
    digit: Digit,
    kind: LinkKind,
}

/// A cell, a group or a set, and where it is written.
#[derive(Clone, Copy)]
struct Stop {
    cells: CellSet,
    at: usize,
}

fn stop(cursor: &mut Cursor) -> Option<Stop> {
    cursor.attempt(|cursor| {
        cursor.skip_spaces();
        let at = cursor.at;
        let labelled = |cursor: &mut Cursor| {
            cursor.attempt(|it| it.label().filter(|&is_known| is_known));
            cursor.cells()
        };
        cursor.attempt(|it| it.label().filter(|&is_known| is_known));
        let cells = cursor.maybe_bracketed(labelled)?;
        // HoDoKu lists a set's digits after its cells.
        cursor.attempt(|it| it.take(&["("]).and_then(|_| it.digits()).and_then(|_| it.take(&[")"])));
        Some(Stop { cells, at })
    })
}

fn kind(cursor: &mut Cursor) -> Option<LinkKind> {
    let sign = cursor.take(&["-", "~", "="]).filter(|_| cursor.peek() != Some('>'))?;
    Some(if sign == "=" { LinkKind::Strong } else { LinkKind::Weak })
}

/// `3-`.
fn opening(cursor: &mut Cursor) -> Option<Link> {
    cursor.attempt(|cursor| {
        let digit = cursor.digit().filter(|_| cursor.peek() != Some(' '))?;
        Some(Link { digit, kind: kind(cursor)? })
    })
}

/// `-3`.
fn ending(cursor: &mut Cursor) -> Option<Link> {
    cursor.attempt(|cursor| Some(Link { kind: kind(cursor)?, digit: cursor.digit()? }))
}

/// `-3-` and the stop that it leads to.
fn hop(cursor: &mut Cursor) -> Option<(Link, Stop)> {
    cursor.attempt(|cursor| {
        let link = ending(cursor)?;
        kind(cursor).filter(|&kind| kind == link.kind)?;
        Some((link, stop(cursor)?))
    })
}

/// HoDoKu opens a loop with the digits that it is about: `2 r2c5 -2- r5c5`.
fn pass_subject(cursor: &mut Cursor) {
    cursor.attempt(|it| it.digit_set().filter(|_| it.peek() == Some(' ') && it.sees(stop)));
}

/// What a line that opens with a weak link takes to be true.
pub(super) fn supposition(mut cursor: Cursor) -> Option<CandidateSet> {
    let first = stop(&mut cursor)?;
    let (link, _) = hop(&mut cursor).filter(|(link, _)| link.kind == LinkKind::Weak)?;
    Some(link.digit.among(first.cells).into())
}

pub(super) fn starts(mut cursor: Cursor) -> bool {
    pass_subject(&mut cursor);
    cursor.take(&["-", "="]).filter(|_| cursor.sees(opening));
    opening(&mut cursor);
    stop(&mut cursor).is_some() && hop(&mut cursor).is_some()
}

pub(super) fn read(cursor: &mut Cursor, context: &Context) -> Readings {
    let is_branch = |cursor: &Cursor| supposition(*cursor).is_some();
    let is_first_branch = is_branch(cursor);
    pass_subject(cursor);
    let ways = ways_to_take(cursor)?;
    let mut branches = Vec::from_iter(ways.first().cloned());
    while is_first_branch && cursor.is_at_line_end() && is_branch(cursor) {
        branches.extend(ways_to_take(cursor)?.into_iter().next());
    }
    let is_alone = branches.len() == 1;
    let cases =
        (!is_alone || (is_first_branch && context.names_a_stem)).then_some(Reasoning::Cases(branches));
    Ok(cases.into_iter().chain(ways.into_iter().filter(|_| is_alone).map(Reasoning::Chain)).collect())
}

/// Whether the line goes on in a form that is not known, such as a side branch or a link with two digits.
fn goes_astray(mut cursor: Cursor) -> bool {
    let is_on_its_line = !cursor.is_at_line_end();
    cursor.take(&["("]);
    let link = |it: &mut Cursor| {
        kind(it)?;
        let label = it.rest().iter().take_while(|it| it.is_alphanumeric() || "|/:(),".contains(**it)).count();
        it.at += label;
        kind(it).filter(|_| label > 0)
    };
    is_on_its_line && link(&mut cursor).is_some() && (cursor.faces(&["("]) || cursor.sees(stop))
}

/// One line, in each state that its first node may have.
fn ways_to_take(cursor: &mut Cursor) -> Result<Vec<Line>, usize> {
    cursor.take(&["-", "="]);
    let mut lead = opening(cursor);
    let mut stops = vec![stop(cursor).ok_or(cursor.at)?];
    let mut links = Vec::new();
    while let Some((link, stop)) = hop(cursor) {
        links.push(link);
        stops.push(stop);
    }
    if links.is_empty() || goes_astray(*cursor) {
        return Err(cursor.at);
    }
    let is_outer = |cursor: &mut Cursor| ending(cursor).filter(|_| !cursor.sees(Cursor::cells));
    let mut tail = cursor.attempt(is_outer);
    if tail.is_some() {
        cursor.attempt(kind);
    }
    let returns = stops[0].cells == stops[links.len()].cells;
    if returns && lead.is_none_or(|it| Some(&it) == links.last()) && tail.is_none_or(|it| it == links[0]) {
        (lead, tail) = (None, None);
    }
    let mut nodes = Nodes::default();
    lead.iter().for_each(|lead| nodes.enter(lead.digit, stops[0]));
    for (index, link) in links.iter().enumerate() {
        nodes.enter(link.digit, stops[index]);
        nodes.add(link.digit, stops[index + 1], Some(link.kind));
    }
    let (first, last) = (links[0], links[links.len() - 1]);
    let closes_in_cell = returns && lead.is_none() && [first.kind, last.kind] == [LinkKind::Weak; 2];
    let end = tail.map(|tail| tail.digit).or(closes_in_cell.then_some(first.digit));
    end.into_iter().for_each(|digit| nodes.enter(digit, stops[links.len()]));

    // A conjugate pair may serve as a weak link, so a strong first link leaves the first state open.
    let states: &[State] = match (lead, first.kind) {
        (Some(Link { kind: LinkKind::Weak, .. }), _) => &[State::Off],
        (None, LinkKind::Weak) => &[State::On],
        (Some(_), _) => &[State::On, State::Off],
        (None, _) => &[State::Off, State::On],
    };
    Ok(states.iter().map(|&state| Line::alternating(nodes.nodes.clone(), state)).collect())
}

#[derive(Default)]
struct Nodes {
    nodes: Vec<Node>,
    latest: Option<Digit>,
}

impl Nodes {
    fn add(&mut self, digit: Digit, stop: Stop, sign: Option<LinkKind>) {
        self.nodes.push(Node { sign, ..Node::new(Saying::of(digit, stop.cells), State::On, stop.at) });
        self.latest = Some(digit);
    }

    /// A change of digit at a stop is a link that is not written.
    fn enter(&mut self, digit: Digit, stop: Stop) {
        if self.latest != Some(digit) {
            self.add(digit, stop, None);
        }
    }
}
