//! Breadth-first search along alternating links: suppose one node false, and see what becomes true.

use lens_model::CellSet;
use lens_model::graph::State;
use lens_model::proving::Chain;

use super::map::{Edge, LinkMap};

/// A node made true, with the way there.
#[derive(Clone, Copy)]
pub(super) struct Visit<'a> {
    /// The node that was false just before.
    pub from: usize,
    pub edge: &'a Edge,
    parent: Option<usize>,
    /// Every cell of the chain so far.
    pub cells: CellSet,
    /// The strong links so far.
    pub length: usize,
}

/// Whether a walk may use a candidate twice.
#[derive(Clone, Copy)]
pub(super) enum Crossing<'a> {
    Refused,
    /// Allowed, but these nodes never take these states.
    AllowedExcept(&'a [(usize, State)]),
}

pub(super) struct Walk<'a> {
    map: &'a LinkMap<'a>,
    /// Chains shorter than this do not count, so they must not use up a node.
    shortest: usize,
    start: usize,
    pub visits: Vec<Visit<'a>>,
    /// For each node, its latest visit, and the length at which it was last made false.
    visit_of: Vec<Option<usize>>,
    false_at: Vec<usize>,
}

impl<'a> Walk<'a> {
    pub fn new(map: &'a LinkMap, shortest: usize) -> Self {
        Self {
            map,
            shortest,
            start: 0,
            visits: Vec::new(),
            visit_of: vec![None; map.network.len()],
            false_at: vec![0; map.network.len()],
        }
    }

    /// Fills `visits` with a shortest way to each node, of at most `longest` strong links.
    pub fn explore(&mut self, start: usize, longest: usize, crossing: Crossing) {
        self.start = start;
        self.visits.clear();
        self.visit_of.fill(None);
        self.false_at.fill(0);
        self.cross(start, None, 1, crossing);
        let mut layer: Vec<usize> = (0..self.visits.len()).collect();
        for length in 2..=longest {
            let next = self.visits.len();
            // The first to reach a node keeps it, so the chains with fewest cells go first.
            layer.sort_by_cached_key(|&visit| self.visits[visit].cells.len());
            layer.retain(|&visit| !self.meets_start(self.visits[visit].edge.to));
            for parent in layer.drain(..) {
                for &from in self.map.network.excluded_by(self.visits[parent].edge.to) {
                    if !self.is_taken(self.false_at[from], length)
                        && self.admits(Some(parent), (from, State::Off), crossing)
                    {
                        self.false_at[from] = length;
                        self.cross(from, Some(parent), length, crossing);
                    }
                }
            }
            layer.extend(next..self.visits.len());
            if layer.is_empty() {
                return;
            }
        }
    }

    /// A chain may end on its start, or on a set that overlaps it, but goes no further.
    #[inline]
    fn meets_start(&self, node: usize) -> bool {
        self.map.network.group(node).overlaps(self.map.network.group(self.start))
    }

    #[inline]
    fn is_taken(&self, taken_at: usize, length: usize) -> bool {
        taken_at == length || taken_at >= self.shortest
    }

    /// Follows every strong link out of `from`.
    #[inline]
    fn cross(&mut self, from: usize, parent: Option<usize>, length: usize, crossing: Crossing) {
        let before = parent.map_or(CellSet::EMPTY, |parent| self.visits[parent].cells);
        for edge in self.map.strong(from) {
            let rival =
                self.visit_of[edge.to].filter(|&known| self.is_taken(self.visits[known].length, length));
            let visit = Visit { from, edge, parent, cells: before | edge.cells, length };
            let beaten = |known: &Visit| known.length < length || known.cells.len() <= visit.cells.len();
            if rival.is_some_and(|known| beaten(&self.visits[known])) {
                continue;
            }
            match rival {
                _ if !self.admits(parent, (edge.to, State::On), crossing) => {}
                Some(known) => self.visits[known] = visit,
                None => {
                    self.visit_of[edge.to] = Some(self.visits.len());
                    self.visits.push(visit);
                }
            }
        }
    }

    #[inline]
    fn admits(&self, after: Option<usize>, (node, state): (usize, State), crossing: Crossing) -> bool {
        let group = self.map.network.group(node);
        let overlaps = |old: &Visit| {
            [old.from, old.edge.to].iter().any(|&end| self.map.network.group(end).overlaps(group))
        };
        let retraces =
            |visit: usize| self.visits[visit].cells.meets(group.cells) && self.way_back(visit).any(overlaps);
        match crossing {
            Crossing::Refused => {
                !after.is_some_and(retraces) || (state == State::On && self.meets_start(node))
            }
            Crossing::AllowedExcept(barred) => !barred.contains(&(node, state)),
        }
    }

    fn way_back(&self, visit: usize) -> impl Iterator<Item = &Visit<'a>> {
        std::iter::successors(self.visits.get(visit), |visit| self.visits.get(visit.parent?))
    }

    /// The innermost node that the way to `visit` makes both true and false, if there is one. The start
    /// does not count, nor does a set that the chain starts from and comes back through.
    pub fn crossed_node(&self, visit: usize) -> Option<usize> {
        let mut way: Vec<&Visit> = self.way_back(visit).collect();
        if let [last, .., first] = way[..]
            && (last.from, last.edge.to) == (first.edge.to, first.from)
            && first.edge.cells.len() > 1
        {
            way.remove(0);
        }
        let gaps = way.iter().enumerate().flat_map(|(i, on)| {
            let falsified =
                way.iter().enumerate().filter(|(_, off)| off.from == on.edge.to && off.from != self.start);
            falsified.map(move |(j, _)| (i.abs_diff(j), on.edge.to))
        });
        gaps.min_by_key(|&(gap, node)| (gap, self.map.network.group(node))).map(|(_, node)| node)
    }

    pub fn chain(&self, visit: usize) -> Option<Chain> {
        let mut links: Vec<_> =
            self.way_back(visit).map(|visit| self.map.link(visit.from, visit.edge)).collect();
        links.reverse();
        // A link that is followed twice only pads out a shorter chain.
        let is_padded = (1..links.len()).any(|index| links[..index].contains(&links[index]));
        Chain::new(links).filter(|_| !is_padded)
    }
}
