//! Arguments that follow suppositions: a case for each option of a member, or one that fails.

use std::ops::Range;

use super::flow::{Flow, cites_every};
use super::{Deadly, Stem};
use crate::Technique::{self, DeathBlossom, ForcingChain, ForcingNet, GuardianChain, KrakenFish};
use crate::graph::{Because, Cause, Graph, Link, LinkKind, NodeRole, SetRole, State};
use crate::{Deduction, TechniqueSet, Variant};
use lens_grid::{CandidateSet, Member, Position};

/// Each option of the stem is supposed in turn. What all the cases exclude is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cases {
    /// What the argument branches on.
    pub stem: Stem,
    /// What the cases are made of.
    pub branching: Branching,
}

/// What the cases of an argument are made of, from the narrowest kind to the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branching {
    /// Each digit of a cell robs at most one almost locked set.
    Petals,
    /// Chains whose strong links all lie within cells.
    CellChains,
    /// Chains of any links.
    Chains,
    /// Something rests on several earlier facts at once.
    Nets,
}

/// A candidate is supposed true, and forces one that cannot be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// Before the clash itself, something rests on several earlier facts at once.
    pub merges: bool,
    /// It refutes further suppositions on its way.
    pub nests: bool,
    /// A pattern whose guardians it uses as it does a cell's digits.
    pub deadly: Option<Deadly>,
}

fn has_only_roles(graph: &Graph, allowed: &[NodeRole]) -> bool {
    graph.followed().iter().all(|node| node.role.is_none_or(|role| allowed.contains(&role)))
}

impl Cases {
    pub(super) fn read(position: &Position, deduction: &Deduction) -> Option<Self> {
        let graph = &deduction.graph;
        let stem = Stem::read(position, graph)?;
        let has_its_parts = has_only_roles(graph, &[NodeRole::Case, NodeRole::End]);

        let starts: Vec<usize> = graph.nodes_with(NodeRole::Case).collect();
        let ends = starts.iter().skip(1).copied().chain([graph.followed().len()]);
        let cases: Vec<Range<usize>> = starts.iter().zip(ends).map(|(&start, end)| start..end).collect();
        let options = stem.options(position);
        let tried: usize = starts.iter().map(|&start| graph.nodes[start].candidates.len()).sum();
        let tries_each_option = graph.candidates_with(NodeRole::Case) == options && tried == options.len();

        let is_concluded = deduction.placements.is_empty()
            && deduction.eliminations.is_subset(&stem.reach(position))
            && graph
                .causes
                .iter()
                .all(|cause| cause.sets == [0] && every_case_excludes(graph, &cases, cause));
        Flow::follow(position, graph)?;
        (has_its_parts && tries_each_option && is_concluded && !graph.links.is_empty())
            .then(|| Self { stem, branching: branching(graph, stem, &cases) })
    }

    /// The techniques that it is an instance of.
    pub fn fits(&self) -> TechniqueSet {
        TechniqueSet::of(match (self.stem, self.branching) {
            (Stem::Fins(_), Branching::Nets) => &[],
            (Stem::Fins(_), _) => &[KrakenFish],
            (_, Branching::Nets) => &[ForcingNet],
            (Stem::Guardians(_), _) => &[GuardianChain, ForcingChain, ForcingNet],
            (_, Branching::Petals) => &[DeathBlossom, ForcingChain, ForcingNet],
            (_, Branching::CellChains | Branching::Chains) => &[ForcingChain, ForcingNet],
        })
    }

    /// Its form under that technique.
    pub fn variant(&self, technique: Technique) -> Option<Variant> {
        match (self.stem, self.branching, technique) {
            (_, _, DeathBlossom | GuardianChain) | (Stem::Fins(_), ..) => None,
            (Stem::Guardians(_), ..) => Some(Variant::Guardians),
            (Stem::Member(Member::Cell(_)), Branching::CellChains, ForcingChain) => {
                Some(Variant::BranchingXy)
            }
            (Stem::Member(Member::Cell(_)), ..) => Some(Variant::Cell),
            (Stem::Member(Member::House(..)), ..) => Some(Variant::House),
        }
    }
}

/// Whether the cause names the end of each case, and each of those excludes its target.
fn every_case_excludes(graph: &Graph, cases: &[Range<usize>], cause: &Cause) -> bool {
    let ends_its_case = |(case, &end): (&Range<usize>, &usize)| {
        let is_marked = |node: usize| graph.nodes[node].role == Some(NodeRole::End);
        let is_only_end = case.clone().skip(1).all(|node| is_marked(node) == (node == end));
        case.contains(&end) && graph.nodes[end].state == Some(State::On) && is_only_end
    };
    let ends: CandidateSet = graph.candidates_of(cause.nodes.iter().copied());
    cause.nodes.len() == cases.len()
        && cases.iter().zip(&cause.nodes).all(ends_its_case)
        && ends.common_rivals().contains(cause.target)
}

fn branching(graph: &Graph, stem: Stem, cases: &[Range<usize>]) -> Branching {
    let mut reasons = graph.links.iter().filter(|link| link.kind != LinkKind::Weak).map(|link| link.because);
    let through_sets = reasons.clone().all(|because| matches!(because, Some(Because::Set(_))));
    if graph.links.iter().any(|link| link.kind == LinkKind::Forced) {
        Branching::Nets
    } else if through_sets
        && matches!(stem, Stem::Member(Member::Cell(_)))
        && cases.iter().all(|case| case.len() <= 3)
    {
        Branching::Petals
    } else if reasons.all(|because| matches!(because, Some(Because::Member(Member::Cell(_))))) {
        Branching::CellChains
    } else {
        Branching::Chains
    }
}

impl Contradiction {
    /// With more candidates than this, nested nets are not searched. Only a sukaku has so many, and it
    /// would take a hundred of them.
    pub const MOST_CANDIDATES_TO_NEST: usize = 320;

    pub(super) fn read(position: &Position, deduction: &Deduction) -> Option<Self> {
        let graph = &deduction.graph;
        let (supposed, clash) = (graph.nodes.first()?, graph.followed().len().checked_sub(1)?);
        let deadly = Deadly::read(position, graph);
        let has_its_guardians = match graph.sets_with(SetRole::Deadly).count() {
            0 => clash + 1 == graph.nodes.len(),
            count => count == 1 && deadly.is_some(),
        };
        let has_its_parts = has_its_guardians
            && graph.sets.iter().all(|set| matches!(set.role, SetRole::Als | SetRole::Deadly))
            && cites_every(graph, SetRole::Deadly)
            && has_only_roles(
                graph,
                &[NodeRole::Assumption, NodeRole::Contradiction, NodeRole::Refuted, NodeRole::Locked],
            );
        let fails = graph.nodes[clash].role == Some(NodeRole::Contradiction)
            && Flow::follow(position, graph)?.assumptions == [0];
        let is_concluded = deduction.placements.is_empty()
            && deduction.eliminations.is_subset(&supposed.candidates)
            && graph.causes.iter().all(|cause| cause.nodes == [0, clash] && cause.sets.is_empty());
        let merges_early = |link: &Link| link.kind == LinkKind::Forced && link.to != clash;
        (has_its_parts && fails && is_concluded).then(|| Self {
            merges: graph.links.iter().any(merges_early)
                || graph.nodes_with(NodeRole::Locked).next().is_some(),
            deadly,
            nests: graph.nodes_with(NodeRole::Refuted).next().is_some(),
        })
    }

    pub(super) fn fits(&self) -> TechniqueSet {
        TechniqueSet::of(if self.merges || self.nests { &[ForcingNet] } else { &[ForcingChain, ForcingNet] })
    }

    pub(super) fn variant(&self) -> Variant {
        if self.nests { Variant::Nested } else { Variant::Contradiction }
    }
}
