//! Follows every chain at once, without keeping any, to learn which links are worth a walk.
//!
//! Suppose a candidate true. It makes some nodes false, which makes the others of their bundles true,
//! and so on. If that makes two nodes of one bundle false, in rounds m and n, a chain of m + n - 1
//! strong links runs through the bundle and removes the candidate. Each candidate is followed in a
//! bit of its own, so one pass over the links serves them all.
//!
//! Take the XY-Wing `(3=7)r1c1 - (7=5)r1c5 - (5=3)r5c5`. Each cell is a bundle of two nodes. This is
//! what happens to the bit of the suspect 3r5c1:
//!
//! | Round | `falsified` gains | because | `forced` gains |
//! |---|---|---|---|
//! | 1 | 3r1c1, 3r5c5 | the suspect sees them | 7r1c1, 5r5c5 |
//! | 2 | 7r1c5, 5r1c5 | 7r1c1 and 5r5c5 exclude them | 5r1c5, 7r1c5 |
//! | 3 | 5r5c5, 7r1c1 | 5r1c5 and 7r1c5 exclude them | 3r5c5, 3r1c1 |
//!
//! Both nodes of r1c5 fall in round 2, and 2 + 2 - 1 = 3, so that bundle lies on a chain of three strong
//! links. So does r1c1, whose nodes fall in rounds 1 and 3. That is `bundles_within(3)`. And 3r1c1,
//! which the suspect made false at once, has been forced: it is an end of the chain, and `starts` lists
//! it if it is true in the solution. A bundle that no suspect hits from both sides is never walked,
//! and in most positions that is every one of them.

use std::rc::Rc;

use itertools::Itertools;
use lens_model::{Candidate, Solution};

use super::{Network, Survey, Suspects, Weak};

/// For each node, the suspects that have made it false, and true, within some number of strong links.
pub(super) struct Round {
    falsified: Vec<Suspects>,
    forced: Vec<Suspects>,
    is_last: bool,
}

impl Round {
    fn first(survey: &Survey, network: &Network) -> Self {
        let suspects = survey.each_suspect();
        // A chain that keeps to one digit can still place it, and so remove a target from that cell.
        let in_cells = network.weak == Weak::AlsoInCells || survey.target.is_some();
        let seeing = |node: usize| {
            let mut seeing = Suspects::NONE;
            let mut add = |rival: Candidate| seeing |= suspects[rival.index()];
            network.seen(node).candidates().for_each(&mut add);
            if let Some(Candidate { digit, cell }) = network.group(node).single().filter(|_| in_cells) {
                survey.position.marks(cell).without(digit).iter().for_each(|other| add(other.at(cell)));
            }
            seeing
        };
        Self::along_strong_links(network, (0..network.len()).map(seeing).collect())
    }

    fn next(&self, network: &Network) -> Self {
        let (mut falsified, mut new) = (self.falsified.clone(), Suspects::NONE);
        for (node, known) in falsified.iter_mut().enumerate() {
            let all = network.excluded_by(node).iter().fold(*known, |all, &rival| all | self.forced[rival]);
            new |= all - *known;
            *known = all;
        }
        Self { is_last: new.is_empty(), ..Self::along_strong_links(network, falsified) }
    }

    fn along_strong_links(network: &Network, falsified: Vec<Suspects>) -> Self {
        let mut forced = vec![Suspects::NONE; network.len()];
        for bundle in &network.bundles {
            let nodes = network.nodes_of(bundle);
            if let &[a, b] = nodes {
                forced[a] |= falsified[b];
                forced[b] |= falsified[a];
                continue;
            }
            let (mut once, mut twice) = (Suspects::NONE, Suspects::NONE);
            for &node in nodes {
                (once, twice) = (once | falsified[node], twice | (once & falsified[node]));
            }
            for &node in nodes {
                forced[node] |= twice | (once - falsified[node]);
            }
        }
        Self { falsified, forced, is_last: false }
    }
}

pub(crate) struct Screen<'a> {
    solution: &'a Solution,
    network: &'a Network<'a>,
    /// One for each strong link so far. The network keeps them for its later screens.
    rounds: Vec<Rc<Round>>,
}

impl<'a> Screen<'a> {
    /// It starts with chains of one strong link.
    pub fn new(survey: &'a Survey, network: &'a Network) -> Self {
        let first = network.round(0, || Round::first(survey, network));
        Self { solution: survey.solution(), network, rounds: vec![first] }
    }

    fn latest(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    /// Allows one more strong link. False if that reaches nothing new.
    pub fn lengthen(&mut self) -> bool {
        self.rounds.push(self.network.round(self.rounds.len(), || self.latest().next(self.network)));
        !self.latest().is_last
    }

    /// Allows `length` strong links in all.
    pub fn up_to(mut self, length: usize) -> Self {
        while self.rounds.len() < length && self.lengthen() {}
        self
    }

    /// The suspects that have made the node true.
    pub fn forced(&self, node: usize) -> Suspects {
        self.latest().forced[node]
    }

    /// The nodes that start a chain, within the links so far. One end of every chain is true in the
    /// solution, and a chain reads the same from either end, so only the true ones are needed.
    pub fn starts(&self) -> Vec<usize> {
        let is_start = |&node: &usize| {
            let group = self.network.group(node);
            self.rounds[0].falsified[node].meets(self.forced(node))
                && self.solution[group.digit].meets(group.cells)
        };
        // An order that the links' own does not affect.
        (0..self.network.len()).filter(is_start).sorted_by_key(|&node| self.network.group(node)).collect_vec()
    }

    /// The bundles that lie on a chain of at most `length` strong links. The screen must have come so far,
    /// or have stopped growing.
    pub fn bundles_within(&self, length: usize) -> Vec<usize> {
        let last = self.rounds.len() - 1;
        let falsified = |round: usize| &self.rounds[round.min(last)].falsified;
        let is_on_chain = |&bundle: &usize| {
            let nodes = self.network.nodes_of(&self.network.bundles[bundle]);
            (0..length.div_ceil(2).min(last + 1)).any(|round| {
                let (early, late) = (falsified(round), falsified(length - 1 - round));
                let (mut any_early, mut any_late, mut both) =
                    (Suspects::NONE, Suspects::NONE, Suspects::NONE);
                for &node in nodes {
                    both |= (any_early & late[node]) | (any_late & early[node]);
                    any_early |= early[node];
                    any_late |= late[node];
                }
                !both.is_empty()
            })
        };
        (0..self.network.bundles.len()).filter(is_on_chain).collect()
    }
}
