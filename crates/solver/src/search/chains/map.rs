//! How strong links join each other by weak ones.

use std::ops::Range;

use lens_model::{CandidateSet, CellSet, Digit, Group, Reason, StrongLink};

use crate::survey::Survey;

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

/// The different ends of some links, numbered by digit and then by their cells.
struct Ends {
    cells: [Vec<CellSet>; 9],
    /// The number of each digit's first end, and then the count of all.
    first: [usize; 10],
}

impl Ends {
    fn of(links: &[StrongLink]) -> Self {
        let mut ends = Self { cells: Default::default(), first: [0; 10] };
        for end in links.iter().flat_map(|link| [link.from, link.to]) {
            let known = &mut ends.cells[end.digit.index()];
            if known.last() != Some(&end.cells) {
                known.push(end.cells);
            }
        }
        for (digit, cells) in ends.cells.iter_mut().enumerate() {
            cells.sort_unstable();
            cells.dedup();
            ends.first[digit + 1] = ends.first[digit] + cells.len();
        }
        ends
    }

    fn count(&self) -> usize {
        self.first[9]
    }

    fn number(&self, end: Group) -> usize {
        self.first[end.digit.index()]
            + self.cells[end.digit.index()].partition_point(|&other| other < end.cells)
    }

    fn groups(&self) -> impl Iterator<Item = Group> {
        Digit::all().flat_map(|digit| self.cells[digit.index()].iter().map(move |&cells| digit.among(cells)))
    }

    /// Sets of cells are ordered as numbers, and a subset is never the larger number.
    fn within(&self, group: Group) -> impl Iterator<Item = usize> {
        let lowest = self.number(group.digit.among(group.cells.first().into_iter().collect()));
        let nearby =
            self.cells[group.digit.index()][lowest - self.first[group.digit.index()]..].iter().zip(lowest..);
        nearby
            .take_while(move |&(&cells, _)| cells <= group.cells)
            .filter(move |(cells, _)| cells.is_subset(group.cells))
            .map(|(_, node)| node)
    }
}

/// A counting sort by the first number, which is below `count`. It keeps the order within each.
fn by_start(items: &[(usize, usize, usize)], count: usize) -> Vec<(usize, usize, usize)> {
    let mut next = vec![0; count + 1];
    items.iter().for_each(|item| next[item.0 + 1] += 1);
    (0..count).for_each(|start| next[start + 1] += next[start]);
    let mut sorted = vec![(0, 0, 0); items.len()];
    for &item in items {
        sorted[next[item.0]] = item;
        next[item.0] += 1;
    }
    sorted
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
        let ends = Ends::of(&links);
        let mut outgoing: Vec<(usize, usize, usize)> = Vec::with_capacity(2 * links.len());
        for (index, link) in links.iter().enumerate() {
            let (from, to) = (ends.number(link.from), ends.number(link.to));
            outgoing.extend([(from, to, index), (to, from, index)]);
        }
        let mut map = Self {
            nodes: Vec::new(),
            edges: Vec::with_capacity(outgoing.len()),
            neighbours: Vec::new(),
            weak,
        };
        let mut joined_from = vec![usize::MAX; ends.count()];
        for (group, outgoing) in
            ends.groups().zip(by_start(&outgoing, ends.count()).chunk_by(|a, b| a.0 == b.0))
        {
            let rivals = group.rivals() & *survey.position.candidates();
            let (first_edge, first_neighbour) = (map.edges.len(), map.neighbours.len());
            for &(from, to, link) in outgoing {
                if std::mem::replace(&mut joined_from[to], from) != from {
                    map.edges.push(Edge { to, reason: links[link].reason, cells: links[link].cells() });
                }
            }
            for excluded in rivals.groups().filter(|it| weak == Weak::AlsoInCells || it.digit == group.digit)
            {
                map.neighbours.extend(ends.within(excluded).map(|node| node as u32));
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

    pub fn rivals(&self, node: usize) -> &CandidateSet {
        &self.nodes[node].rivals
    }

    /// A quick test of whether a chain between these ends could remove anything.
    #[inline]
    pub fn removes(&self, start: usize, end: usize) -> bool {
        let (start, end) = (&self.nodes[start], &self.nodes[end]);
        let share = |digit: Digit| start.rivals[digit].meets(end.rivals[digit]);
        if start.group.digit == end.group.digit {
            share(start.group.digit) || start.group == end.group
        } else {
            self.weak == Weak::AlsoInCells
                && (share(start.group.digit)
                    || share(end.group.digit)
                    || start.group.cells == end.group.cells)
        }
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
