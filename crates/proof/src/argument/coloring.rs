//! Colouring. Where a house has two places for a digit (or, for 3D Medusa, a cell has two digits),
//! exactly one is true. Give them opposite colours and spread that along every such link: then all
//! of one colour is true, and all of the other false.
//!
//! Trap: a candidate that both colours exclude is false. Wrap: a colour that excludes itself, or
//! empties a cell, is false. Across two clusters, if two colours exclude each other, one of their
//! opposites is true.

use crate::Technique::{Medusa, MultiColoring, SimpleColoring};
use crate::graph::{Cause, Graph, Link, LinkKind, Node, NodeRole, SetRole, State};
use crate::{Deduction, TechniqueSet, Variant};
use lens_grid::{CandidateSet, Cell, Member, Position};

/// One of the four colours: two for the first cluster, and two for a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    cluster: usize,
    side: usize,
}

impl Shade {
    const ROLES: [[NodeRole; 2]; 2] =
        [[NodeRole::ColorA, NodeRole::ColorB], [NodeRole::ColorC, NodeRole::ColorD]];

    fn of(node: &Node) -> Option<Self> {
        let mut all = (0..4).map(|index| Self { cluster: index / 2, side: index % 2 });
        all.find(|shade| node.role == Some(shade.role()))
    }

    /// The role of the nodes that have it.
    pub fn role(self) -> NodeRole {
        Self::ROLES[self.cluster][self.side]
    }

    /// The other colour of its cluster.
    pub fn opposite(self) -> Self {
        Self { side: 1 - self.side, ..self }
    }
}

/// What a colouring shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// One of two colours is true, and both exclude the targets.
    Trap,
    /// This colour excludes itself, or both colours of the other cluster.
    Wrap(Shade),
    /// This colour excludes every digit of the cell.
    Empties(Shade, Cell),
}

/// One or two clusters of alternating colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coloring {
    /// It has a second pair of colours.
    pub has_two_clusters: bool,
    /// Its nodes and conclusions are all one digit.
    pub has_one_digit: bool,
    /// What follows.
    pub verdict: Verdict,
}

impl Coloring {
    pub(super) fn read(position: &Position, deduction: &Deduction) -> Option<Self> {
        let graph = &deduction.graph;
        let colored = Colored { position, graph };
        let verdict = colored.verdict(graph.causes.first()?)?;
        let is_concluded = graph.causes.iter().all(|cause| colored.verdict(cause) == Some(verdict));
        let everything = graph.candidates_of(0..graph.nodes.len()) | deduction.eliminations;
        (colored.spreads() && is_concluded && deduction.placements.is_empty()).then(|| Self {
            has_two_clusters: graph.nodes.iter().filter_map(Shade::of).any(|shade| shade.cluster == 1),
            has_one_digit: everything.digits().len() == 1,
            verdict,
        })
    }

    pub(super) fn fits(&self) -> TechniqueSet {
        TechniqueSet::of(match (self.has_two_clusters, self.has_one_digit) {
            (false, true) => &[SimpleColoring, Medusa],
            (false, false) => &[Medusa],
            (true, true) => &[MultiColoring],
            (true, false) => &[],
        })
    }

    pub(super) fn variant(&self) -> Variant {
        match self.verdict {
            Verdict::Trap => Variant::Trap,
            Verdict::Wrap(_) | Verdict::Empties(..) => Variant::Wrap,
        }
    }
}

/// A graph that claims to be a colouring.
struct Colored<'a> {
    position: &'a Position,
    graph: &'a Graph,
}

impl Colored<'_> {
    fn shade(&self, node: usize) -> Option<Shade> {
        Shade::of(&self.graph.nodes[node])
    }

    fn weak_links(&self) -> impl Iterator<Item = &Link> {
        self.graph.links.iter().filter(|link| link.kind == LinkKind::Weak)
    }

    /// Whether each cluster has one root, from which every other node takes its colour, and the only
    /// other nodes are those that a colour excludes.
    fn spreads(&self) -> bool {
        let nodes = &self.graph.nodes;
        let root = |cluster: usize| {
            (0..nodes.len()).find(|&node| self.shade(node).is_some_and(|it| it.cluster == cluster))
        };
        let mut reached = vec![false; nodes.len()];
        [0, 1].into_iter().filter_map(root).for_each(|root| reached[root] = true);
        for link in &self.graph.links {
            let holds = match link.kind {
                LinkKind::Strong => !reached[link.to] && self.alternates(link),
                LinkKind::Weak => {
                    self.shade(link.from).is_some() && (reached[link.to] || self.shade(link.to).is_none())
                }
                LinkKind::Forced => false,
            };
            if !holds || !reached[link.from] {
                return false;
            }
            reached[link.to] = true;
        }
        let is_proper = |node: &Node| match Shade::of(node) {
            Some(_) => node.state.is_none(),
            None => node.role.is_none() && node.state == Some(State::Off) && !self.graph.sets.is_empty(),
        };
        !reached.contains(&false) && nodes.iter().all(|node| node.candidates.len() == 1 && is_proper(node))
    }

    /// Whether the link joins opposite colours, and exactly one of its ends is true.
    fn alternates(&self, link: &Link) -> bool {
        let options = link.because.and_then(|because| because.member()).map(|it| self.position.options(it));
        let ends = self.graph.candidates_of([link.from, link.to]);
        let is_opposite =
            self.shade(link.from).is_some_and(|from| self.shade(link.to) == Some(from.opposite()));
        is_opposite && ends.len() == 2 && options == Some(ends)
    }

    fn clash(&self, first: Shade, second: Shade) -> bool {
        self.weak_links().any(|link| {
            let ends = [link.from, link.to].map(|node| self.shade(node));
            ends == [Some(first), Some(second)] || ends == [Some(second), Some(first)]
        })
    }

    fn verdict(&self, cause: &Cause) -> Option<Verdict> {
        let shades: Vec<Shade> = cause.nodes.iter().map(|&node| self.shade(node)).collect::<Option<_>>()?;
        let cites_every_set = cause.sets.iter().copied().eq(0..self.graph.sets.len());
        match shades[..] {
            _ if !cites_every_set => None,
            [first, second] if first != second => self.trap(cause, first, second),
            [shade, ..] if shades.iter().all(|&other| other == shade) => self.wrap(cause, shade),
            _ => None,
        }
    }

    fn trap(&self, cause: &Cause, first: Shade, second: Shade) -> Option<Verdict> {
        let one_is_true = first == second.opposite() || self.clash(first.opposite(), second.opposite());
        let both_exclude =
            self.graph.candidates_of(cause.nodes.iter().copied()).common_rivals().contains(cause.target);
        (one_is_true && both_exclude && self.graph.sets.is_empty()).then_some(Verdict::Trap)
    }

    fn wrap(&self, cause: &Cause, shade: Shade) -> Option<Verdict> {
        let has_the_shade = self.graph.candidates_with(shade.role()).contains(cause.target);
        let clashing = self.weak_links().flat_map(|link| [link.from, link.to]);
        let culprits = self.graph.candidates_of(clashing.filter(|&node| self.shade(node) == Some(shade)));
        if !has_the_shade || culprits != self.graph.candidates_of(cause.nodes.iter().copied()) {
            return None;
        }
        let other = Shade { cluster: 1 - shade.cluster, side: 0 };
        let is_false =
            self.clash(shade, shade) || (self.clash(shade, other) && self.clash(shade, other.opposite()));
        match &self.graph.sets[..] {
            [] => is_false.then_some(Verdict::Wrap(shade)),
            [set] if set.role == SetRole::Base => self.emptied(shade, &set.members),
            _ => None,
        }
    }

    fn emptied(&self, shade: Shade, members: &[Member]) -> Option<Verdict> {
        let &[Member::Cell(cell)] = members else { return None };
        let all_from_shade = self.weak_links().all(|link| self.shade(link.from) == Some(shade));
        let excluded: CandidateSet = self.graph.candidates_of(self.weak_links().map(|link| link.to));
        (all_from_shade && excluded == self.position.options(Member::Cell(cell)))
            .then_some(Verdict::Empties(shade, cell))
    }
}
