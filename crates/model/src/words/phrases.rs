//! Clauses about nodes, links, sets and conclusions, for sentences to be built from.

use super::Narrator;
use super::prose::{list, number};
use crate::grid::{CandidateSet, CellSet, DigitSet, Member};
use crate::proof::Deduction;
use crate::proof::graph::{Because, Link, LinkKind, Node, State};

/// Past this many cells, a list is written in blocks such as r1c357.
const LONGEST_LIST: usize = 5;

pub(super) fn cells(cells: CellSet, conjunction: &str) -> String {
    if cells.len() > LONGEST_LIST {
        list(cells.to_string().split(','), conjunction)
    } else {
        list(cells, conjunction)
    }
}

/// The candidates as blocks of cells that share their digits.
pub(crate) fn blocks(candidates: CandidateSet) -> Vec<(DigitSet, CellSet)> {
    let mut blocks: Vec<(DigitSet, CellSet)> = Vec::new();
    for group in candidates.groups() {
        match blocks.iter_mut().find(|(_, cells)| *cells == group.cells) {
            Some((digits, _)) => digits.insert(group.digit),
            None => blocks.push((group.digit.into(), group.cells)),
        }
    }
    blocks
}

/// "r1c4 is 2", "r1c4 or r1c5 is 2".
pub(super) fn is_true(candidates: CandidateSet) -> String {
    let block =
        |(digits, places): (DigitSet, CellSet)| format!("{} is {}", cells(places, "or"), list(digits, "or"));
    let blocks: Vec<String> = blocks(candidates).into_iter().map(block).collect();
    // A comma keeps each block's own "or" apart from the one between them.
    if blocks.len() == 2 && candidates.len() > 2 { blocks.join(", or ") } else { list(blocks, "or") }
}

/// "r1c4 is not 2", "neither r1c4 nor r1c5 is 2".
pub(super) fn is_false(candidates: CandidateSet) -> String {
    let block = |(digits, places): (DigitSet, CellSet)| match (places.len(), list(digits, "or")) {
        (1, digits) => format!("{places} is not {digits}"),
        (2, digits) => format!("neither {} is {digits}", list(places, "nor")),
        (_, digits) => format!("none of {} is {digits}", cells(places, "and")),
    };
    list(blocks(candidates).into_iter().map(block), "and")
}

/// "the 2 in r1c4", "the 2s in r1c4 and r1c5".
pub(super) fn marks(candidates: CandidateSet) -> String {
    let block = |(digits, places): (DigitSet, CellSet)| {
        let plural = if places.len() > 1 { "s" } else { "" };
        format!(
            "the {} in {}",
            list(digits.iter().map(|digit| format!("{digit}{plural}")), "and"),
            cells(places, "and")
        )
    };
    list(blocks(candidates).into_iter().map(block), "and")
}

/// "r1c3 and r4c4 cannot be 2", "r5c5 is 7".
pub(super) fn verdict(deduction: &Deduction, targets: CandidateSet) -> String {
    clauses(targets & deduction.placements, targets & deduction.eliminations)
}

pub(super) fn cannot_be(removed: CandidateSet) -> String {
    clauses(CandidateSet::EMPTY, removed)
}

pub(super) fn clauses(placed: CandidateSet, removed: CandidateSet) -> String {
    let placed = placed.iter().map(|placed| format!("{} is {}", placed.cell, placed.digit));
    let removed = blocks(removed)
        .into_iter()
        .map(|(digits, places)| format!("{} cannot be {}", cells(places, "and"), list(digits, "or")));
    let mut clauses: Vec<String> = placed.chain(removed).collect();
    let last = clauses.pop().unwrap_or_default();
    match &clauses[..] {
        [] => last,
        [first] => format!("{first}, and {last}"),
        rest => format!("{}; and {last}", rest.join("; ")),
    }
}

/// A node as a walk-through reaches it.
pub(super) fn fact(node: &Node) -> String {
    if node.state == Some(State::Off) { is_false(node.candidates) } else { is_true(node.candidates) }
}

impl Narrator<'_> {
    pub(super) fn candidates(&self, node: usize) -> CandidateSet {
        self.graph.nodes[node].candidates
    }

    pub(super) fn candidates_of(&self, nodes: impl IntoIterator<Item = usize>) -> CandidateSet {
        self.graph.candidates_of(nodes)
    }

    pub(super) fn fact(&self, node: usize) -> String {
        fact(&self.graph.nodes[node])
    }

    pub(super) fn verdict(&self, targets: CandidateSet) -> String {
        verdict(self.deduction, targets)
    }

    /// Why a link holds, as a clause.
    pub(super) fn why(&self, link: &Link) -> String {
        let are_rivals = self.candidates(link.to).is_subset(&self.candidates(link.from).common_rivals());
        match (link.kind, link.because, self.graph.member_behind(link)) {
            (LinkKind::Weak, _, Some(Member::Cell(_))) => "a cell can hold only one digit".to_owned(),
            (LinkKind::Weak, _, Some(Member::House(digit, house))) => {
                format!("{house} can hold only one {digit}")
            }
            (LinkKind::Weak, ..) if are_rivals => "these cells see each other".to_owned(),
            (LinkKind::Weak, ..) => "together they would leave a set short of digits".to_owned(),
            (_, Some(Because::Set(set)), _) => self.why_in_set(set, self.candidates(link.from)),
            (_, Some(Because::Member(member)), _) => self.options(member),
            _ => "no other option is left".to_owned(),
        }
    }

    pub(super) fn options(&self, member: Member) -> String {
        let options = self.position.options(member);
        match member {
            Member::Cell(cell) => format!("{cell} holds only {}", list(options.digits(), "and")),
            Member::House(digit, house) => {
                format!("{house} has only {} places for {digit}", number(options.len()))
            }
        }
    }

    /// What a link says and why, out of the context of a walk-through.
    pub(super) fn link_in_full(&self, link: &Link) -> String {
        let (from, to) = (self.candidates(link.from), self.candidates(link.to));
        let claim = match link.kind {
            LinkKind::Strong => format!("if {}, then {}", is_false(from), is_true(to)),
            LinkKind::Weak => format!("if {}, then {}", is_true(from), is_false(to)),
            LinkKind::Forced => format!("once the others are false, {}", is_true(to)),
        };
        format!("{}: {claim}", self.why(link))
    }
}
