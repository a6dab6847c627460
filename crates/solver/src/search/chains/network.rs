//! The nodes that chains can use: which are strongly linked, and which exclude each other.

use std::ops::Range;

use lens_model::proving::{Reason, StrongLink};
use lens_model::{CandidateSet, CellSet, Group, Position};

use crate::search::AlmostLockedSet;

/// Where a chain may change digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weak {
    /// Only along a strong link. Such a chain also ends on the digit that it starts with.
    WithinDigits,
    AlsoInCells,
}

/// Nodes of which at most one is false, so that any two are strongly linked: the ends of one link,
/// or the digits of an almost locked set.
pub(super) struct Bundle {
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
    pub(super) weak: Weak,
    /// In the order that they were given.
    pub(super) bundles: Vec<Bundle>,
    nodes: Vec<Node>,
    /// Each digit's nodes, in the order of their cells.
    by_digit: [Vec<(CellSet, usize)>; 9],
    /// The lists that the bundles' and the nodes' ranges point into.
    bundled: Vec<usize>,
    neighbours: Vec<usize>,
}

impl<'a> Network<'a> {
    pub fn new(position: &'a Position, links: &[StrongLink], sets: &[AlmostLockedSet], weak: Weak) -> Self {
        let most_nodes = 2 * links.len() + sets.iter().map(|set| set.exposed.len()).sum::<usize>();
        let mut network = Self {
            position,
            weak,
            bundles: Vec::with_capacity(links.len() + sets.len()),
            nodes: Vec::with_capacity(most_nodes),
            by_digit: std::array::from_fn(|_| Vec::with_capacity(most_nodes / 4)),
            bundled: Vec::with_capacity(most_nodes),
            neighbours: Vec::with_capacity(4 * most_nodes),
        };
        for link in links {
            network.add_bundle(link.reason, link.cells(), [link.from, link.to]);
        }
        for set in sets {
            let groups = set.exposed.iter().map(|digit| set.group(digit));
            network.add_bundle(Reason::of_cells(set.cells), set.cells, groups);
        }
        (0..network.len()).for_each(|node| network.add_weak_links(node));
        network
    }

    fn add_bundle(&mut self, reason: Reason, cells: CellSet, groups: impl IntoIterator<Item = Group>) {
        let first = self.bundled.len();
        for group in groups {
            let node = self.find(group).unwrap_or_else(|place| self.add_node(group, place));
            self.bundled.push(node);
        }
        self.bundles.push(Bundle { reason, cells, nodes: first..self.bundled.len() });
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
        self.nodes.push(Node { group, seen, weak: 0..0 });
        self.nodes.len() - 1
    }

    fn add_weak_links(&mut self, node: usize) {
        let Node { group, seen, .. } = self.nodes[node];
        let first = self.neighbours.len();
        let cell = group.cells.single().filter(|_| self.weak == Weak::AlsoInCells);
        for digit in cell.map_or(group.digit.into(), |cell| self.position.marks(cell)) {
            if digit == group.digit {
                let excluded = self.by_digit[digit.index()].iter().filter(|(cells, _)| cells.is_subset(seen));
                self.neighbours.extend(excluded.map(|&(_, other)| other));
            } else if let Ok(other) = self.find(digit.among(group.cells)) {
                self.neighbours.push(other);
            }
        }
        self.nodes[node].weak = first..self.neighbours.len();
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The nodes by digit and then by cells, an order that the links' own does not affect.
    pub(super) fn nodes(&self) -> impl Iterator<Item = usize> {
        self.by_digit.iter().flatten().map(|&(_, node)| node)
    }

    #[inline]
    pub(super) fn group(&self, node: usize) -> Group {
        self.nodes[node].group
    }

    /// The candidates of the node's own digit that it rules out.
    #[inline]
    pub(super) fn seen(&self, node: usize) -> Group {
        self.group(node).digit.among(self.nodes[node].seen)
    }

    #[inline]
    pub(super) fn nodes_of(&self, bundle: &Bundle) -> &[usize] {
        &self.bundled[bundle.nodes.clone()]
    }

    /// The nodes that are false when this one is true.
    #[inline]
    pub(super) fn excluded_by(&self, node: usize) -> &[usize] {
        &self.neighbours[self.nodes[node].weak.clone()]
    }

    /// A quick test of whether a chain between these ends could remove anything.
    #[inline]
    pub(super) fn removes(&self, start: usize, end: usize) -> bool {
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
    pub(super) fn victims(&self, start: usize, end: usize) -> CandidateSet {
        if !self.removes(start, end) {
            return CandidateSet::EMPTY;
        }
        self.group(start).rivals() & self.group(end).rivals() & *self.position.candidates()
    }
}
