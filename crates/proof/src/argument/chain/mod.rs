//! Alternating inference chains.
//!
//! Suppose the first node is false. Its strong link makes the next node true, a weak link makes the
//! one after that false, and so on to the last node, which is true. So the first node or the last is
//! true, and any candidate that both exclude is false.
//!
//! If the ends exclude each other as well, the chain is a loop. It has as many strong links (at least
//! one true end) as weak ones (at most one), so every link has exactly one true end. Each weak link
//! then works like a pair of chain ends, and each almost locked set loses one of its two linked
//! digits, which locks all its others.

mod classify;
mod hidden;
mod link;
mod parts;

pub use hidden::HiddenChain;
pub use link::{Reason, StrongLink};
pub use parts::{RestrictedCommon, WingParts};

use super::Pattern;
use crate::graph::{Graph, NodeRole, State};
use crate::{Conclusions, Proof, Technique, TechniqueSet};
use lens_grid::{CandidateSet, CellSet, Group, Position};

/// Strong links in reading order, each weakly linked to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Never empty.
    links: Vec<StrongLink>,
}

/// Something that a chain shows to be true.
#[derive(Clone, Copy)]
enum Certainty {
    /// One of the chain's own nodes, by their places in it, is true.
    Nodes(usize, usize),
    /// The end sets share another digit that could start and end the same chain.
    OtherEnds(Group, Group),
    /// A loop locks this digit into the set of that strong link.
    Locked(Group, usize),
}

impl Chain {
    /// `None` unless there is a link, and the end of each excludes the start of the next.
    pub fn new(links: Vec<StrongLink>) -> Option<Self> {
        let joined = links.windows(2).all(|pair| pair[0].to.excludes(pair[1].from));
        (joined && !links.is_empty()).then_some(Self { links })
    }

    /// A chain's own nodes and links come first in its graph, in order.
    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let own = graph
            .links
            .iter()
            .zip(0..)
            .take_while(|&(link, place)| (link.from, link.to) == (place, place + 1));
        let strong = own.step_by(2).map(|(link, _)| StrongLink::read(position, graph, link));
        Self::new(strong.collect::<Option<_>>()?)
    }

    /// Its strong links, in reading order.
    pub fn links(&self) -> &[StrongLink] {
        &self.links
    }

    fn node(&self, place: usize) -> Group {
        let link = self.links[place / 2];
        if place.is_multiple_of(2) { link.from } else { link.to }
    }

    fn last_place(&self) -> usize {
        2 * self.links.len() - 1
    }

    /// The node that is supposed false.
    pub fn start(&self) -> Group {
        self.node(0)
    }

    /// The node that is then true.
    pub fn end(&self) -> Group {
        self.node(self.last_place())
    }

    /// Whether its end excludes its start.
    pub fn is_loop(&self) -> bool {
        self.links.len() > 1 && self.end().excludes(self.start())
    }

    /// The links of the chain's graph, strong and weak.
    pub fn link_count(&self) -> usize {
        self.last_place() + usize::from(self.is_loop())
    }

    /// The cells of all its links.
    pub fn cells(&self) -> CellSet {
        self.links.iter().map(|link| link.cells()).collect()
    }

    /// The same chain, read from its top left end. Searches start from what they know of the
    /// solution, and this keeps the reading order from giving that away.
    pub fn in_reading_order(mut self) -> Self {
        let place = |group: Group| (group.cells.first(), group.digit);
        if self.is_loop() {
            let nodes = 0..=self.last_place();
            // A weak link inside a cell is never the closing one, so that both ends have the same digit if any do.
            let opens_on_digit = |&at: &usize| {
                let length = self.last_place() + 1;
                let partner = if at % 2 == 0 { at + length - 1 } else { at + 1 };
                self.node(partner % length).digit == self.node(at).digit
            };
            let first = nodes.filter(opens_on_digit).min_by_key(|&at| place(self.node(at))).unwrap_or(0);
            self.links.rotate_left(first.div_ceil(2));
            if first % 2 == 1 {
                self.reverse();
            }
        } else if (place(self.end()), place(self.node(self.last_place() - 1)))
            < (place(self.start()), place(self.node(1)))
        {
            self.reverse();
        }
        self
    }

    fn reverse(&mut self) {
        self.links.reverse();
        self.links.iter_mut().for_each(|link| *link = link.reversed());
    }

    fn each_certainty(&self, position: &Position, mut visit: impl FnMut(Certainty)) {
        let last = self.last_place();
        let spare_digits = |link: &StrongLink| {
            let cells = link.reason.set().unwrap_or_default();
            (cells, position.marks_in(cells).without(link.from.digit).without(link.to.digit))
        };
        if self.is_loop() {
            (1..=last).step_by(2).for_each(|place| visit(Certainty::Nodes(place, (place + 1) % (last + 1))));
            for (index, link) in self.links.iter().enumerate() {
                let (cells, digits) = spare_digits(link);
                digits.iter().for_each(|digit| visit(Certainty::Locked(position.group(digit, cells), index)));
            }
            return;
        }
        visit(Certainty::Nodes(0, last));
        if self.is_remote_pair() {
            visit(Certainty::Nodes(1, last - 1));
        } else if self.joins_sets() {
            let ((first, in_first), (end, in_end)) =
                (spare_digits(&self.links[0]), spare_digits(&self.links[last / 2]));
            for digit in in_first & in_end {
                visit(Certainty::OtherEnds(position.group(digit, first), position.group(digit, end)));
            }
        }
    }

    fn excluded(&self, certainty: Certainty) -> CandidateSet {
        match certainty {
            Certainty::Nodes(a, b) => self.node(a).rivals() & self.node(b).rivals(),
            Certainty::OtherEnds(a, b) => a.rivals() & b.rivals(),
            Certainty::Locked(group, _) => group.rivals(),
        }
    }

    /// Every candidate that the chain rules out, whether or not it is still pencilled in.
    pub fn reach(&self, position: &Position) -> CandidateSet {
        let mut reach = CandidateSet::EMPTY;
        self.each_certainty(position, |certainty| reach |= self.excluded(certainty));
        reach
    }

    /// All that the chain places or removes.
    pub fn conclusions(&self, position: &Position) -> Conclusions {
        if let Some(proven) =
            self.start().single().filter(|_| self.start() == self.end() && !self.joins_sets())
        {
            return Conclusions::placing(proven);
        }
        Conclusions::removing(self.reach(position) & *position.candidates())
    }

    /// The chain's graph as `technique` presents it. Its own nodes and links come first, in order.
    pub fn proof(&self, position: &Position, technique: Technique) -> Proof {
        let mut graph = Graph::default();
        let (last, lettered) = (self.last_place(), classify::ARGUED_BY_SETS.contains(technique));
        let mut reasons = Vec::new();
        for (index, link) in self.links.iter().enumerate() {
            let from = graph.add_node(link.from, State::Off, (index == 0).then_some(NodeRole::Start));
            let to = graph.add_node(link.to, State::On, (from + 1 == last).then_some(NodeRole::End));
            if index > 0 {
                graph.add_weak(from - 1, from);
            }
            let because = link.because(&mut graph, lettered);
            graph.add_strong(from, to, because);
            reasons.push(because);
        }
        if self.is_loop() {
            graph.add_weak(last, 0);
        }
        let conclusions = self.conclusions(position);
        graph.add_cause(conclusions.placements, &[0, last], &[]);
        let mut unexplained = conclusions.eliminations;
        self.each_certainty(position, |certainty| {
            let victims = self.excluded(certainty) & unexplained;
            if victims.is_empty() {
                return;
            }
            unexplained -= victims;
            match certainty {
                Certainty::Nodes(a, b) => graph.add_cause(victims, &[a, b], &[]),
                Certainty::OtherEnds(start, end) => {
                    let start = graph.add_node(start, State::Off, NodeRole::Start);
                    let end = graph.add_node(end, State::On, NodeRole::End);
                    graph.add_strong(start, 1, reasons[0]);
                    graph.add_strong(last - 1, end, reasons[last / 2]);
                    graph.add_cause(victims, &[start, end], &[]);
                }
                Certainty::Locked(group, link) => {
                    let node = graph.add_node(group, None, NodeRole::Locked);
                    let set = reasons[link].set();
                    graph.add_cause(victims, &[node], set.as_slice());
                }
            }
        });
        graph.into_proof(self.variant(position, technique))
    }
}

impl Pattern for Chain {
    fn fits(&self, position: &Position) -> TechniqueSet {
        self.fits(position)
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        self.conclusions(position)
    }

    fn proof(&self, position: &Position, technique: Technique) -> Proof {
        self.proof(position, technique)
    }
}
