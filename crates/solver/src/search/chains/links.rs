//! The strong links of a position, and the map of how they join.

use std::ops::Range;

use lens_model::{
    CandidateSet, CellSet, DigitSet, Group, House, HouseKind, Member, Position, Reason, StrongLink,
};

use crate::search::AlmostLockedSet;
use crate::survey::Survey;

/// The links inside those of `cells` that have two candidates.
pub(super) fn cell_links(position: &Position, cells: CellSet) -> impl Iterator<Item = StrongLink> {
    cells.iter().filter_map(|cell| {
        let (a, b) = position.marks(cell).pair()?;
        Some(StrongLink {
            from: a.at(cell).into(),
            to: b.at(cell).into(),
            reason: Reason::Member(Member::Cell(cell)),
        })
    })
}

/// Each way to split a house's places for a digit in two, where each side lies in one box and one
/// line and has at most `largest_group` cells.
pub(super) fn house_links(
    position: &Position,
    digits: DigitSet,
    largest_group: usize,
) -> impl Iterator<Item = StrongLink> {
    let mut links = Vec::new();
    for digit in digits {
        for house in House::all() {
            let places = position.places(digit) & house.cells();
            let mut split = |side: CellSet| {
                let reason = Reason::Member(Member::House(digit, house));
                links.push(StrongLink { from: digit.among(side), to: digit.among(places - side), reason });
            };
            if let Some((first, _)) = places.pair() {
                split(first.into());
            } else if (3..=2 * largest_group).contains(&places.len()) {
                let sides = house.crossings().iter().map(|crossing| places & crossing.cells());
                let in_line = |side: CellSet| house.kind() != HouseKind::Box || side.len() > 1;
                sides
                    .filter(|&side| !side.is_empty() && in_line(side) && (places - side).is_aligned())
                    .for_each(split);
            }
        }
    }
    links.into_iter()
}

pub(super) fn set_links(sets: &[AlmostLockedSet]) -> impl Iterator<Item = StrongLink> {
    sets.iter().flat_map(|set| set.digits.pairs().map(|(a, b)| set.link(a, b)))
}

/// Where a chain may change digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weak {
    /// Only along a strong link. Such a chain also ends on the digit that it starts with.
    WithinDigits,
    AlsoInCells,
}

/// A strong link, as seen from one of its ends.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: usize,
    pub reason: Reason,
    pub cells: CellSet,
}

struct Node {
    group: Group,
    /// The candidates that are false when this node is true.
    rivals: CandidateSet,
    is_true: bool,
    strong: Range<usize>,
    weak: Range<usize>,
}

/// The ends of some strong links, numbered, with the strong and weak links between them.
pub(super) struct LinkMap {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    neighbours: Vec<u32>,
    weak: Weak,
}

impl LinkMap {
    /// Takes each link in one direction. Where two join the same ends, the first is kept.
    pub fn new(survey: &Survey, links: impl Iterator<Item = StrongLink>, weak: Weak) -> Self {
        let links: Vec<StrongLink> = links.collect();
        let mut groups: Vec<Group> = links.iter().flat_map(|link| [link.from, link.to]).collect();
        groups.sort_unstable();
        groups.dedup();
        let number = |group: Group| groups.partition_point(|&other| other < group);
        let mut directed: Vec<(usize, usize, usize)> = Vec::with_capacity(2 * links.len());
        for (index, link) in links.iter().enumerate() {
            let (from, to) = (number(link.from), number(link.to));
            directed.extend([(from, to, index), (to, from, index)]);
        }
        directed.sort_unstable();
        directed.dedup_by_key(|&mut (from, to, _)| (from, to));

        let mut map =
            Self { nodes: Vec::with_capacity(groups.len()), edges: Vec::new(), neighbours: Vec::new(), weak };
        for (&group, outgoing) in groups.iter().zip(directed.chunk_by(|a, b| a.0 == b.0)) {
            let rivals = group.rivals() & *survey.position.candidates();
            let (first_edge, first_neighbour) = (map.edges.len(), map.neighbours.len());
            let edge = |&(_, to, link): &(usize, usize, usize)| Edge {
                to,
                reason: links[link].reason,
                cells: links[link].cells(),
            };
            map.edges.extend(outgoing.iter().map(edge));
            for excluded in rivals.groups().filter(|it| weak == Weak::AlsoInCells || it.digit == group.digit)
            {
                // Groups are sorted by digit and then as numbers, and a subset is never the larger number.
                let lowest = excluded.digit.among(excluded.cells.first().into_iter().collect());
                let nearby = (number(lowest)..groups.len()).take_while(|&other| groups[other] <= excluded);
                map.neighbours.extend(
                    nearby.filter(|&other| groups[other].cells.is_subset(excluded.cells)).map(|it| it as u32),
                );
            }
            map.nodes.push(Node {
                group,
                rivals,
                is_true: survey.solution()[group.digit].meets(group.cells),
                strong: first_edge..map.edges.len(),
                weak: first_neighbour..map.neighbours.len(),
            });
        }
        map
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// One end of every chain is true in the solution, and a chain reads the same from either end.
    pub fn starts(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&node| self.nodes[node].is_true && !self.nodes[node].rivals.is_empty())
    }

    #[inline]
    pub fn group(&self, node: usize) -> Group {
        self.nodes[node].group
    }

    #[inline]
    pub fn strong(&self, node: usize) -> &[Edge] {
        &self.edges[self.nodes[node].strong.clone()]
    }

    #[inline]
    pub fn weak(&self, node: usize) -> impl Iterator<Item = usize> {
        self.neighbours[self.nodes[node].weak.clone()].iter().map(|&other| other as usize)
    }

    pub fn link(&self, from: usize, edge: &Edge) -> StrongLink {
        StrongLink { from: self.group(from), to: self.group(edge.to), reason: edge.reason }
    }

    /// What a chain between these ends removes.
    #[inline]
    pub fn victims(&self, start: usize, end: usize) -> CandidateSet {
        let (start, end) = (&self.nodes[start], &self.nodes[end]);
        if self.weak == Weak::WithinDigits && start.group.digit != end.group.digit {
            return CandidateSet::EMPTY;
        }
        start.rivals & end.rivals
    }
}
