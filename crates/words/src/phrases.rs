//! Statements about nodes, links, sets and conclusions, which sentences take as arguments.

use super::Narrator;
use lens_grid::{Candidate, CandidateSet, CellSet, DigitSet, Member, blocks};
use lens_messages::{Arg, Message, msg};
use lens_proof::graph::{Because, Link, LinkKind, State};

fn each_block(candidates: CandidateSet, say: fn(DigitSet, CellSet) -> Message) -> Vec<Message> {
    blocks(candidates).into_iter().map(|(digits, cells)| say(digits, cells)).collect()
}

/// "r1c4 is 2", "r1c4 or r1c5 is 2".
pub(super) fn is_true(candidates: CandidateSet) -> Arg {
    let options = each_block(candidates, |digits, cells| msg!(is_true, cells, digits));
    match &options[..] {
        // A comma keeps each block's own "or" apart from the one between them.
        [first, second] if candidates.len() > 2 => msg!(either_of, first, second).into(),
        [_] => Arg::list(options),
        _ => msg!(any_of, options = Arg::list(options)).into(),
    }
}

/// "r1c4 is not 2", "neither r1c4 nor r1c5 is 2".
pub(super) fn is_false(candidates: CandidateSet) -> Arg {
    Arg::list(each_block(candidates, |digits, cells| msg!(is_false, cells, digits)))
}

/// "the 2 in r1c4", "the 2s in r1c4 and r1c5".
pub(super) fn marks(candidates: CandidateSet) -> Arg {
    Arg::list(each_block(candidates, |digits, cells| {
        let each = digits.iter().map(|digit| msg!(marks_of_digit, digit, cells = cells.len()));
        msg!(marks, cells, digits = Arg::list(each))
    }))
}

/// "r5c5 is 7, and r1c3 and r4c4 cannot be 2".
pub(super) fn clauses(placed: CandidateSet, removed: CandidateSet) -> Arg {
    let placed = placed.iter().map(|Candidate { digit, cell }| msg!(is_placed, cell, digit));
    let removed = each_block(removed, |digits, cells| msg!(cannot_be, cells, digits));
    let clauses = Arg::list(placed.chain(removed));
    msg!(clauses, clauses).into()
}

impl Narrator<'_> {
    pub(super) fn candidates(&self, node: usize) -> CandidateSet {
        self.graph.nodes[node].candidates
    }

    pub(super) fn candidates_of(&self, nodes: impl IntoIterator<Item = usize>) -> CandidateSet {
        self.graph.candidates_of(nodes)
    }

    /// A node as a walk-through reaches it.
    pub(super) fn fact(&self, node: usize) -> Arg {
        let node = &self.graph.nodes[node];
        if node.state == Some(State::Off) { is_false(node.candidates) } else { is_true(node.candidates) }
    }

    pub(super) fn verdict(&self, targets: CandidateSet) -> Arg {
        clauses(targets & self.deduction.placements, targets & self.deduction.eliminations)
    }

    /// Why a link holds.
    pub(super) fn why(&self, link: &Link) -> Message {
        let are_rivals = || self.candidates(link.to).is_subset(&self.candidates(link.from).common_rivals());
        match (link.kind, link.because, self.graph.member_behind(link)) {
            (LinkKind::Weak, _, Some(Member::Cell(_))) => msg!(why_one_per_cell),
            (LinkKind::Weak, _, Some(Member::House(digit, house))) => msg!(why_one_per_house, house, digit),
            (LinkKind::Weak, ..) if are_rivals() => msg!(why_peers),
            (LinkKind::Weak, ..) => msg!(why_set_short),
            (_, Some(Because::Set(set)), _) => self.why_in_set(set, self.candidates(link.from)),
            (_, Some(Because::Member(member)), _) => self.options(member),
            _ => msg!(why_last_option),
        }
    }

    pub(super) fn options(&self, member: Member) -> Message {
        let options = self.position.options(member);
        match member {
            Member::Cell(cell) => msg!(cell_options, cell, digits = options.digits()),
            Member::House(digit, house) => msg!(house_options, house, digit, count = options.len()),
        }
    }

    /// What a link says and why, out of the context of a walk-through.
    pub(super) fn link_in_full(&self, link: &Link) -> Message {
        let (why, from, to) = (self.why(link), self.candidates(link.from), self.candidates(link.to));
        match link.kind {
            LinkKind::Strong => msg!(link_in_full, why, premise = is_false(from), result = is_true(to)),
            LinkKind::Weak => msg!(link_in_full, why, premise = is_true(from), result = is_false(to)),
            LinkKind::Forced => msg!(forced_link_in_full, why, result = is_true(to)),
        }
    }
}
