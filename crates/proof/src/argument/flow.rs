//! Follows a graph as its walk-through does, and checks that each node's state follows from the links.
//!
//! The nodes are in the order that the argument reaches them, and so are the links into them. A node
//! is false because a true one excludes it, or true because all its member's other options, or all
//! other guardians, are false.
//! It may rest only on what is still in scope: its own case, and suppositions not yet refuted.

use super::{Deadly, Lock};
use crate::graph::{Because, Graph, Link, LinkKind, Node, NodeRole, Set, SetRole, State};
use lens_grid::{CandidateSet, Position};

/// How a walk through the whole graph ended.
pub(super) struct Flow<'a> {
    position: &'a Position,
    graph: &'a Graph,
    /// The links that have not been followed yet.
    links: &'a [Link],
    in_scope: Vec<bool>,
    /// The assumptions that have not been refuted, innermost last.
    pub assumptions: Vec<usize>,
}

impl<'a> Flow<'a> {
    /// `None` if some node has no right to its state, or some link or almost locked set plays no part.
    pub fn follow(position: &'a Position, graph: &'a Graph) -> Option<Self> {
        let mut flow =
            Self { position, graph, links: &graph.links, in_scope: Vec::new(), assumptions: Vec::new() };
        for node in 0..graph.followed().len() {
            flow.reach(node)?;
            flow.in_scope.push(true);
        }
        (flow.links.is_empty() && cites_every(graph, SetRole::Als)).then_some(flow)
    }

    fn reach(&mut self, node: usize) -> Option<()> {
        let arriving = self.links.iter().take_while(|link| link.to == node).count();
        let (links, later) = self.links.split_at(arriving);
        self.links = later;
        let after_clash = node > 0 && self.graph.nodes[node - 1].role == Some(NodeRole::Contradiction);
        let Node { candidates, role, state } = self.graph.nodes[node];
        let Some(state) = state else {
            return (role == Some(NodeRole::Locked) && !after_clash && self.narrows(node, links))
                .then_some(());
        };
        let holds = match (role, state, links) {
            (Some(NodeRole::Refuted), State::Off, []) => after_clash && self.refute(node),
            _ if after_clash => false,
            (Some(NodeRole::Start), _, []) => node == 0,
            (Some(NodeRole::Case), State::On, []) => {
                self.in_scope.fill(false);
                true
            }
            (Some(NodeRole::Assumption), State::On, []) => {
                self.assumptions.push(node);
                true
            }
            (Some(NodeRole::Locked), State::On, []) => Lock::before(self.graph, node).needs(candidates),
            (None, State::Off, [weak]) => self.excludes(weak),
            (None | Some(NodeRole::End), State::On, _) => self.forces(links),
            (Some(NodeRole::Contradiction), State::On, [forcing @ .., weak]) => {
                self.forces(forcing) && self.excludes(weak)
            }
            _ => false,
        };
        holds.then_some(())
    }

    fn is_known(&self, node: usize, state: State) -> bool {
        self.in_scope.get(node) == Some(&true) && self.graph.nodes[node].state == Some(state)
    }

    fn excludes(&self, link: &Link) -> bool {
        link.kind == LinkKind::Weak && self.is_known(link.from, State::On)
    }

    /// One strong link or several forced ones, from false nodes and for one reason.
    fn forces(&self, links: &[Link]) -> bool {
        let Some(first) = links.first() else { return false };
        let kind = if links.len() == 1 { LinkKind::Strong } else { LinkKind::Forced };
        let agrees = |link: &Link| {
            link.kind == kind && link.because == first.because && self.is_known(link.from, State::Off)
        };
        let ends = self.graph.candidates_of(links.iter().map(|link| link.from).chain([first.to]));
        let has_its_reason = match first.because {
            Some(Because::Member(member)) => ends == self.position.options(member),
            Some(Because::Set(set)) if self.graph.sets[set].role == SetRole::Deadly => {
                Deadly::read(self.position, self.graph).is_some_and(|deadly| deadly.guardians == ends)
            }
            Some(Because::Set(set)) => self.are_two_digits_of(&self.graph.sets[set], ends),
            None => false,
        };
        links.iter().all(agrees) && has_its_reason
    }

    /// Whether the set is almost locked, and `ends` are all its places for two digits.
    fn are_two_digits_of(&self, set: &Set, ends: CandidateSet) -> bool {
        let is_almost_locked = set.role == SetRole::Als
            && set.houses().is_empty()
            && self.position.is_almost_locked(set.cells());
        is_almost_locked
            && ends.digits().len() == 2
            && ends == self.position.select(ends.digits(), set.cells())
    }

    /// Links into what a member of a [`Lock`] has left. One that has lost nothing is split in two instead.
    fn narrows(&self, node: usize, links: &[Link]) -> bool {
        let Some(first) = links.first() else {
            return self.links.first().is_some_and(|next| (next.from, next.to) == (node, node + 1));
        };
        let Some(Because::Member(member)) = first.because else { return false };
        let is_other_half = |from: usize| from + 1 == node && self.graph.nodes[from].state.is_none();
        let is_sound = |link: &Link| {
            let source = self.is_known(link.from, State::Off) || is_other_half(link.from);
            link.kind != LinkKind::Weak && link.because == first.because && source
        };
        links.iter().all(is_sound)
            && self.graph.nodes[node].candidates.is_subset(&self.position.options(member))
    }

    /// Takes back the innermost assumption, with all that followed from it.
    fn refute(&mut self, denial: usize) -> bool {
        let Some(assumption) = self.assumptions.pop() else { return false };
        self.in_scope[assumption..].fill(false);
        let nodes = &self.graph.nodes;
        !self.assumptions.is_empty() && nodes[assumption].candidates == nodes[denial].candidates
    }
}

/// Whether each set with that role is the reason for some link.
pub(super) fn cites_every(graph: &Graph, role: SetRole) -> bool {
    graph.sets_with(role).all(|set| graph.links.iter().any(|link| link.because == Some(Because::Set(set))))
}

/// Whether the graph is a start and what follows from it, as `check` gives for a chain that fails.
pub(super) fn is_chain_so_far(position: &Position, graph: &Graph) -> bool {
    let has_plain_nodes = graph.nodes.iter().all(|node| matches!(node.role, None | Some(NodeRole::Start)));
    let is_one_line = graph.links.iter().all(|link| link.to == link.from + 1);
    let has_plain_sets = graph.sets.iter().all(|set| set.role == SetRole::Als);
    has_plain_nodes && is_one_line && has_plain_sets && Flow::follow(position, graph).is_some()
}
