//! A chain through an almost hidden set: n digits that a house confines to n + 1 cells. Only one of
//! those cells can hold anything else, so of any two, at least one holds a digit of the set. That is a
//! strong link, and each of its ends excludes the other digits of its cell.

use super::StrongLink;
use crate::argument::Pattern;
use crate::graph::{Because, Graph, NodeRole, SetRole, State};
use crate::{Conclusions, Proof, Technique, TechniqueSet};
use lens_grid::{CandidateSet, Cell, DigitSet, Group, House, Member, Position};

/// Ordinary links, the link through the set, and more ordinary links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HiddenChain {
    /// They end on another digit in the entrance.
    pub before: Vec<StrongLink>,
    /// Where the digits are needed.
    pub house: House,
    /// At least two.
    pub digits: DigitSet,
    /// The set's cell that the chain enters by, and the one that it leaves by.
    pub doors: [Cell; 2],
    /// They start on another digit in the exit.
    pub after: Vec<StrongLink>,
}

impl HiddenChain {
    pub(in crate::argument) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let set = graph.set_with(SetRole::Ahs)?;
        let strong: Vec<_> = graph.links.iter().step_by(2).collect();
        let at = strong.iter().position(|link| matches!(link.because, Some(Because::Set(_))))?;
        let door = |node: usize| graph.nodes[node].candidates.cells().single();
        let read = |links: &[_]| -> Option<Vec<StrongLink>> {
            links.iter().map(|&link| StrongLink::read(position, graph, link)).collect()
        };
        let chain = Self {
            before: read(&strong[..at])?,
            house: set.houses().single()?,
            digits: set.digits(),
            doors: [door(strong[at].from)?, door(strong[at].to)?],
            after: read(&strong[at + 1..])?,
        };
        chain.holds(position).then_some(chain)
    }

    /// Whether the set is almost hidden, and each link's end excludes the next one's start.
    pub fn holds(&self, position: &Position) -> bool {
        let places = position.select(self.digits, self.house.cells());
        let [entrance, exit] = self.doors;
        let is_almost_hidden =
            places.digits() == self.digits && places.cells().len() == self.digits.len() + 1;
        let has_its_doors = entrance != exit && self.doors.iter().all(|&door| places.cells().contains(door));
        let nodes = self.nodes(position);
        let is_joined = nodes[1..].chunks_exact(2).all(|pair| pair[1].is_subset(&pair[0].common_rivals()));
        is_almost_hidden && has_its_doors && is_joined && self.digits.len() > 1 && nodes.len() > 2
    }

    /// The ends of its strong links, in order.
    pub fn nodes(&self, position: &Position) -> Vec<CandidateSet> {
        let ends = |links: &[StrongLink]| -> Vec<CandidateSet> {
            links.iter().flat_map(|link| [link.from, link.to]).map(|end: Group| end.into()).collect()
        };
        let doors = self.doors.map(|door| position.select(self.digits, door.into()));
        [ends(&self.before), doors.to_vec(), ends(&self.after)].concat()
    }
}

impl Pattern for HiddenChain {
    fn fits(&self, _: &Position) -> TechniqueSet {
        Technique::AhsAic.into()
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let nodes = self.nodes(position);
        Conclusions::removing((nodes[0] | nodes[nodes.len() - 1]).common_rivals() & *position.candidates())
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let set = graph.add_set(SetRole::Ahs, Member::of_houses(self.digits, self.house.into()));
        let links = self.before.iter().map(Some).chain([None]).chain(self.after.iter().map(Some));
        let nodes = self.nodes(position);
        let last = nodes.len() - 1;
        for (link, from) in links.zip((0..).step_by(2)) {
            graph.add_node(nodes[from], State::Off, (from == 0).then_some(NodeRole::Start));
            graph.add_node(nodes[from + 1], State::On, (from + 1 == last).then_some(NodeRole::End));
            if from > 0 {
                graph.add_weak(from - 1, from);
            }
            let because = link.map_or(Because::Set(set), |link| link.because(&mut graph, false));
            graph.add_strong(from, from + 1, because);
        }
        graph.add_cause(self.conclusions(position).eliminations, &[0, last], &[]);
        graph.into_proof(None)
    }
}
