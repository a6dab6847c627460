//! The nodes that chains can use: which are strongly linked, and which exclude each other.

use std::ops::Range;

use lens_model::proving::Reason;
use lens_model::{Candidate, CandidateSet, CellSet, Group, Position};

/// Room that spares most networks from growing their lists.
const USUAL_ENDS: usize = 3;
const USUAL_NEIGHBOURS: usize = 8;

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
}

pub(crate) struct Network<'a> {
    position: &'a Position,
    pub weak: Weak,
    /// In the order that they were given.
    pub bundles: Vec<Junction>,
    nodes: Vec<Node>,
    /// Each digit's nodes, in the order of their cells.
    by_digit: [Vec<(CellSet, usize)>; 9],
    /// The nodes of one candidate, by its index.
    of_candidate: Vec<Option<u16>>,
    /// The lists that the bundles' and the nodes' ranges point into.
    bundled: Vec<usize>,
    neighbours: Vec<usize>,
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
        network.by_digit.iter_mut().for_each(|nodes| nodes.reserve(most_nodes / 4));
        bundles.iter().for_each(|bundle| network.add_bundle(bundle));
        self
    }

    pub fn finish(self) -> Network<'a> {
        let mut network = self.0;
        network.neighbours.reserve(USUAL_NEIGHBOURS * network.len());
        (0..network.len()).for_each(|node| network.add_weak_links(node));
        network
    }
}

impl<'a> Network<'a> {
    pub fn wiring(position: &'a Position, weak: Weak) -> Wiring<'a> {
        Wiring(Self {
            position,
            weak,
            bundles: Vec::new(),
            nodes: Vec::new(),
            by_digit: Default::default(),
            of_candidate: vec![None; Candidate::COUNT],
            bundled: Vec::new(),
            neighbours: Vec::new(),
        })
    }

    fn add_bundle(&mut self, bundle: &impl Bundle) {
        let first = self.bundled.len();
        for group in bundle.ends() {
            let known = group.single().and_then(|candidate| self.node_of(candidate));
            let node =
                known.unwrap_or_else(|| self.find(group).unwrap_or_else(|place| self.add_node(group, place)));
            self.bundled.push(node);
        }
        let nodes = first..self.bundled.len();
        self.bundles.push(Junction { reason: bundle.reason(), cells: bundle.cells(), nodes });
    }

    #[inline]
    fn node_of(&self, candidate: Candidate) -> Option<usize> {
        self.of_candidate[candidate.index()].map(usize::from)
    }

    /// The group's node, or else its place among its digit's.
    #[inline]
    fn find(&self, group: Group) -> Result<usize, usize> {
        let known = &self.by_digit[group.digit.index()];
        known.binary_search_by_key(&group.cells, |&(cells, _)| cells).map(|place| known[place].1)
    }

    fn add_node(&mut self, group: Group, place: usize) -> usize {
        let seen = group.cells.common_peers() & self.position.places(group.digit);
        self.by_digit[group.digit.index()].insert(place, (group.cells, self.nodes.len()));
        if let Some(candidate) = group.single() {
            self.of_candidate[candidate.index()] = u16::try_from(self.nodes.len()).ok();
        }
        self.nodes.push(Node { group, seen, weak: 0..0 });
        self.nodes.len() - 1
    }

    fn add_weak_links(&mut self, node: usize) {
        let Node { group, seen, .. } = self.nodes[node];
        let first = self.neighbours.len();
        let cell = group.cells.single().filter(|_| self.weak == Weak::AlsoInCells);
        for digit in cell.map_or(group.digit.into(), |cell| self.position.marks(cell)) {
            if digit == group.digit {
                self.add_neighbours_within(digit.among(seen));
            } else if let Some(other) = cell.and_then(|cell| self.node_of(digit.at(cell))) {
                self.neighbours.push(other);
            }
        }
        self.nodes[node].weak = first..self.neighbours.len();
    }

    /// Each node is written, and kept only if it fits: a branch here would be guessed wrong too often.
    fn add_neighbours_within(&mut self, seen: Group) {
        let (nodes, first) = (&self.by_digit[seen.digit.index()], self.neighbours.len());
        self.neighbours.resize(first + nodes.len(), 0);
        let (room, mut kept) = (&mut self.neighbours[first..], 0);
        for &(cells, node) in nodes {
            room[kept] = node;
            kept += usize::from(cells.is_subset(seen.cells));
        }
        self.neighbours.truncate(first + kept);
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The nodes by digit and then by cells, an order that the links' own does not affect.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        self.by_digit.iter().flatten().map(|&(_, node)| node)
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
