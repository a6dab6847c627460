//! A subset or a fish that appears inside a net, under its supposition.
//!
//! A net's only sets are almost locked ones, so links carry this. Each member has a locked node with no
//! state, for the options that it has left. The true locked node after them is what they cannot do without.

use std::ops::Range;

use crate::graph::{Because, Graph, NodeRole, State};
use lens_grid::{CandidateSet, Cell, CellSet, HouseSet, Member, Position};

/// Members that have no options to spare.
pub struct Lock {
    /// The nodes for what the members have left.
    pub nodes: Range<usize>,
    /// The cells, or the digit in its lines.
    pub members: Vec<Member>,
    /// Their options.
    pub left: CandidateSet,
}

impl Lock {
    /// The one that makes `node` true. It has no members if there is none.
    pub fn before(graph: &Graph, node: usize) -> Self {
        let is_part = |at: &usize| graph.nodes[*at].role == Some(NodeRole::Locked);
        let parts = (0..node).rev().take_while(|at| is_part(at) && graph.nodes[*at].state.is_none());
        let nodes = node - parts.count()..node;
        let mut members = Vec::new();
        for link in graph.links.iter().filter(|link| nodes.contains(&link.to)) {
            members.extend(link.because.and_then(|it| it.member()).filter(|it| !members.contains(it)));
        }
        Self { left: graph.candidates_of(nodes.clone()), nodes, members }
    }

    /// A fish's base. A subset has none.
    pub fn lines(&self) -> HouseSet {
        let line = |member: &Member| if let Member::House(_, line) = member { Some(*line) } else { None };
        self.members.iter().filter_map(line).collect()
    }

    /// Whether its members could not all be filled if `needed` were false too.
    pub fn needs(&self, needed: CandidateSet) -> bool {
        let (lines, size) = (self.lines(), self.members.len());
        if lines.is_empty() {
            let cells: CellSet = self.left.cells();
            return !cells.shared_houses().is_empty() && (self.left - needed).digits().len() < size;
        }
        lines.len() == size
            && self.left.digits().len() == 1
            && lacks_room(lines, (self.left - needed).cells())
    }
}

impl Graph {
    /// Adds that one of `needed` is true, because the `false_nodes` leave the `members` no option to spare.
    pub fn add_lock(
        &mut self,
        position: &Position,
        members: &[Member],
        false_nodes: &[usize],
        needed: CandidateSet,
    ) -> usize {
        for &member in members {
            let options = position.options(member);
            let mut sources = false_nodes.to_vec();
            sources.retain(|&node| !(self.nodes[node].candidates & options).is_empty());
            // A member that has lost nothing is split in two, so that a link can state it.
            if sources.is_empty() {
                sources
                    .extend(options.iter().next().map(|first| self.add_node(first, None, NodeRole::Locked)));
            }
            let left =
                self.add_node(options - self.candidates_of(sources.iter().copied()), None, NodeRole::Locked);
            self.add_forcing(&sources, left, Because::Member(member));
        }
        self.add_node(needed, State::On, NodeRole::Locked)
    }
}

/// Whether parallel `lines` cannot each have one of `places` in a crossing line of its own.
pub fn lacks_room(lines: HouseSet, places: CellSet) -> bool {
    let crossed: HouseSet = places.iter().map(Cell::houses).collect();
    [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)]
        .into_iter()
        .any(|(along, across)| lines.is_subset(along) && (crossed & across).len() < lines.len())
}
