//! Building a graph.

use crate::Variant;
use crate::graph::{Because, Cause, Graph, Link, LinkKind, Node, NodeRole, Set, SetRole, State, Table};
use lens_grid::{CandidateSet, CellSet, Member};

/// The part of a deduction that a technique has to build.
#[derive(Clone, Debug, Default)]
pub struct Proof {
    /// The form of the technique, if it has several.
    pub variant: Option<Variant>,
    /// It holds nothing that no conclusion needs.
    pub graph: Graph,
    /// Only for exclusions.
    pub table: Option<Table>,
}

impl Graph {
    /// Returns the node's index.
    pub fn add_node(
        &mut self,
        candidates: impl Into<CandidateSet>,
        state: impl Into<Option<State>>,
        role: impl Into<Option<NodeRole>>,
    ) -> usize {
        self.nodes.push(Node { candidates: candidates.into(), state: state.into(), role: role.into() });
        self.nodes.len() - 1
    }

    /// `to` is true once all the `sources` are false. A lone link is a strong one.
    pub fn add_forcing(&mut self, sources: &[usize], to: usize, because: Because) {
        let kind = if sources.len() == 1 { LinkKind::Strong } else { LinkKind::Forced };
        self.links.extend(sources.iter().map(|&from| Link { from, to, kind, because: Some(because) }));
    }

    /// At least one of the two nodes is true.
    pub fn add_strong(&mut self, from: usize, to: usize, because: Because) {
        self.links.push(Link { from, to, kind: LinkKind::Strong, because: Some(because) });
    }

    /// The two nodes are not both true.
    pub fn add_weak(&mut self, from: usize, to: usize) {
        self.links.push(Link { from, to, kind: LinkKind::Weak, because: None });
    }

    /// Adds a set without a letter, and returns its index.
    pub fn add_set(&mut self, role: SetRole, members: Vec<Member>) -> usize {
        self.sets.push(Set { label: String::new(), role, members });
        self.sets.len() - 1
    }

    /// Adds cells as a set with the next free letter, unless they are such a set already.
    pub fn add_lettered_set(&mut self, role: SetRole, cells: CellSet) -> usize {
        self.sets.iter().position(|set| set.role == role && set.cells() == cells).unwrap_or_else(|| {
            let taken = self.sets.iter().filter(|set| !set.label.is_empty()).count();
            let label = ('A'..='Z').nth(taken).map_or_else(|| format!("S{taken}"), String::from);
            self.sets.push(Set { label, role, members: Member::of_cells(cells) });
            self.sets.len() - 1
        })
    }

    /// Records what brings about each of `targets` that has no cause yet.
    pub fn add_cause(&mut self, targets: impl Into<CandidateSet>, nodes: &[usize], sets: &[usize]) {
        let explained: CandidateSet = self.causes.iter().map(|cause| cause.target).collect();
        for target in (targets.into() - explained).iter() {
            self.causes.push(Cause { target, nodes: nodes.to_vec(), sets: sets.to_vec() });
        }
    }

    /// A proof without a table.
    pub fn into_proof(self, variant: impl Into<Option<Variant>>) -> Proof {
        Proof { variant: variant.into(), graph: self, table: None }
    }
}
