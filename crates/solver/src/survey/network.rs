//! The nodes that chains can use: which are strongly linked, and which exclude each other.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use lens_model::proving::Reason;
use lens_model::{Candidate, CandidateSet, CellSet, Group, Position};

use super::screen::Round;

/// Room that spares most networks from growing their lists.
const USUAL_ENDS: usize = 3;
const USUAL_NEIGHBOURS: usize = 8;
/// Ends a list of nodes.
const NO_NODE: u32 = u32::MAX;

/// Where a chain may change digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weak {
    /// Only along a strong link. Such a chain also ends on the digit that it starts with.
    WithinDigits,
    AlsoInCells,
}

/// Ends of which at most one is false, so that any two are strongly linked: those of one link, or the
/// digits of an almost locked set. A chain does not care which.
pub(crate) trait Bundle {
    fn reason(&self) -> Reason;
    /// All that a reader has to look at.
    fn cells(&self) -> CellSet;
    fn ends(&self) -> impl Iterator<Item = Group>;
}

/// A bundle, with its ends numbered as nodes.
pub(crate) struct Junction {
    pub reason: Reason,
    pub cells: CellSet,
    nodes: Range<usize>,
}

struct Node {
    group: Group,
    /// The places of its digit that it rules out.
    seen: CellSet,
    weak: Range<usize>,
    /// The next node with the same last candidate.
    next: u32,
}

pub(crate) struct Network<'a> {
    position: &'a Position,
    pub weak: Weak,
    /// In the order that they were given.
    pub bundles: Vec<Junction>,
    nodes: Vec<Node>,
    /// The last candidate of every node, and by its index the first node that ends there.
    lasts: CandidateSet,
    first_ending_on: Vec<u32>,
    /// The lists that the bundles' and the nodes' ranges point into.
    bundled: Vec<usize>,
    neighbours: Vec<usize>,
    rounds: RefCell<Vec<Rc<Round>>>,
}

/// A network that has no weak links yet.
pub(crate) struct Wiring<'a>(Network<'a>);

impl<'a> Wiring<'a> {
    pub fn with(mut self, bundles: &[impl Bundle]) -> Self {
        let network = &mut self.0;
        let most_nodes = USUAL_ENDS * bundles.len();
        network.bundles.reserve(bundles.len());
        network.nodes.reserve(most_nodes);
        network.bundled.reserve(most_nodes);
        bundles.iter().for_each(|bundle| network.add_bundle(bundle));
        self
    }

    pub fn finish(self) -> Network<'a> {
        let mut network = self.0;
        let mut neighbours = Vec::with_capacity(USUAL_NEIGHBOURS * network.len());
        for node in 0..network.len() {
            let first = neighbours.len();
            network.add_weak_links(node, &mut neighbours);
            network.nodes[node].weak = first..neighbours.len();
        }
        Network { neighbours, ..network }
    }
}

impl<'a> Network<'a> {
    pub fn wiring(position: &'a Position, weak: Weak) -> Wiring<'a> {
        Wiring(Self {
            position,
            weak,
            bundles: Vec::new(),
            nodes: Vec::new(),
            lasts: CandidateSet::EMPTY,
            first_ending_on: vec![NO_NODE; Candidate::COUNT],
            bundled: Vec::new(),
            neighbours: Vec::new(),
            rounds: RefCell::default(),
        })
    }

    fn add_bundle(&mut self, bundle: &impl Bundle) {
        let first = self.bundled.len();
        for group in bundle.ends() {
            let node = self.node_for(group);
            self.bundled.push(node);
        }
        let nodes = first..self.bundled.len();
        self.bundles.push(Junction { reason: bundle.reason(), cells: bundle.cells(), nodes });
    }

    /// The nodes whose last candidate that is, in the order of their cells.
    #[inline]
    fn ending_on(&self, last: Candidate) -> impl Iterator<Item = usize> {
        let mut next = self.first_ending_on[last.index()];
        std::iter::from_fn(move || {
            let node = next as usize;
            next = self.nodes.get(node)?.next;
            Some(node)
        })
    }

    /// The group's node, which is added if it is new.
    #[inline]
    fn node_for(&mut self, group: Group) -> usize {
        let Some(last) = group.cells.last().map(|cell| group.digit.at(cell)) else { return 0 };
        let mut before = None;
        for node in self.ending_on(last) {
            match self.nodes[node].group.cells.cmp(&group.cells) {
                Ordering::Less => before = Some(node),
                Ordering::Equal => return node,
                Ordering::Greater => break,
            }
        }
        let node = self.nodes.len();
        let link = match before {
            Some(before) => &mut self.nodes[before].next,
            None => &mut self.first_ending_on[last.index()],
        };
        let next = std::mem::replace(link, node as u32);
        let seen = group.cells.common_peers() & self.position.places(group.digit);
        self.nodes.push(Node { group, seen, weak: 0..0, next });
        self.lasts.insert(last);
        node
    }

    fn add_weak_links(&self, node: usize, neighbours: &mut Vec<usize>) {
        let Node { group, seen, .. } = self.nodes[node];
        let cell = group.cells.single().filter(|_| self.weak == Weak::AlsoInCells);
        for digit in cell.map_or(group.digit.into(), |cell| self.position.marks(cell)) {
            let rivals = if digit == group.digit { seen } else { group.cells };
            for last in rivals & self.lasts[digit] {
                for other in self.ending_on(digit.at(last)) {
                    // A branch here would be guessed wrong too often.
                    let is_excluded = self.nodes[other].group.cells.is_subset(rivals);
                    neighbours.push(other);
                    neighbours.truncate(neighbours.len() - usize::from(!is_excluded));
                }
            }
        }
    }

    /// A round of its screen, which is worked out only once. They are asked for in order.
    pub(super) fn round(&self, number: usize, work_out: impl FnOnce() -> Round) -> Rc<Round> {
        let mut rounds = self.rounds.borrow_mut();
        if number == rounds.len() {
            rounds.push(Rc::new(work_out()));
        }
        rounds[number].clone()
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn group(&self, node: usize) -> Group {
        self.nodes[node].group
    }

    /// The candidates of the node's own digit that it rules out.
    #[inline]
    pub fn seen(&self, node: usize) -> Group {
        self.group(node).digit.among(self.nodes[node].seen)
    }

    #[inline]
    pub fn nodes_of(&self, bundle: &Junction) -> &[usize] {
        &self.bundled[bundle.nodes.clone()]
    }

    /// The nodes that are false when this one is true.
    #[inline]
    pub fn excluded_by(&self, node: usize) -> &[usize] {
        &self.neighbours[self.nodes[node].weak.clone()]
    }

    /// A quick test of whether a chain between these ends could remove anything.
    #[inline]
    pub fn removes(&self, start: usize, end: usize) -> bool {
        let (start, end) = (&self.nodes[start], &self.nodes[end]);
        let sees_into = |a: &Node, b: &Node| b.group.single().is_some_and(|it| a.seen.contains(it.cell));
        if start.group.digit == end.group.digit {
            start.seen.meets(end.seen) || start.group == end.group
        } else {
            self.weak == Weak::AlsoInCells
                && (sees_into(start, end) || sees_into(end, start) || start.group.cells == end.group.cells)
        }
    }

    /// What a chain between these ends removes.
    pub fn victims(&self, start: usize, end: usize) -> CandidateSet {
        if !self.removes(start, end) {
            return CandidateSet::EMPTY;
        }
        self.group(start).rivals() & self.group(end).rivals() & *self.position.candidates()
    }
}
