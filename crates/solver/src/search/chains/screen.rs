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

use lens_model::{Candidate, Solution};

use crate::survey::{Network, Survey, Suspects, Weak};

pub(crate) struct Screen<'a> {
    solution: &'a Solution,
    network: &'a Network<'a>,
    /// For each round and node, the suspects that have made it false by then. A round is one strong link.
    falsified: Vec<Vec<Suspects>>,
    /// For each node, the suspects that have made it true.
    forced: Vec<Suspects>,
}

impl<'a> Screen<'a> {
    /// It starts with chains of one strong link.
    pub fn new(survey: &'a Survey, network: &'a Network) -> Self {
        let suspects = survey.each_suspect();
        // A chain that keeps to one digit can still place it, and so remove a target from that cell.
        let in_cells = network.weak == Weak::AlsoInCells || survey.target.is_some();
        let mut direct = vec![Suspects::NONE; network.len()];
        for (node, direct) in direct.iter_mut().enumerate() {
            let mut add = |rival: Candidate| *direct |= suspects[rival.index()];
            network.seen(node).candidates().for_each(&mut add);
            if let Some(Candidate { digit, cell }) = network.group(node).single().filter(|_| in_cells) {
                survey.position.marks(cell).without(digit).iter().for_each(|other| add(other.at(cell)));
            }
        }
        let forced = vec![Suspects::NONE; network.len()];
        let mut screen = Self { solution: survey.solution(), network, falsified: vec![direct], forced };
        screen.follow_strong_links();
        screen
    }

    /// Allows one more strong link. False if that reaches nothing new.
    pub fn lengthen(&mut self) -> bool {
        let grew = self.follow_weak_links();
        if grew {
            self.follow_strong_links();
        }
        grew
    }

    /// Allows `length` strong links in all.
    pub fn up_to(mut self, length: usize) -> Self {
        while self.falsified.len() < length && self.lengthen() {}
        self
    }

    fn follow_weak_links(&mut self) -> bool {
        let (mut next, mut new) = (self.falsified[self.falsified.len() - 1].clone(), Suspects::NONE);
        for (node, next) in next.iter_mut().enumerate() {
            let rivals = self.network.excluded_by(node).iter();
            let all = rivals.fold(*next, |all, &rival| all | self.forced[rival]);
            new |= all - *next;
            *next = all;
        }
        self.falsified.push(next);
        !new.is_empty()
    }

    fn follow_strong_links(&mut self) {
        let falsified = &self.falsified[self.falsified.len() - 1];
        for bundle in &self.network.bundles {
            let nodes = self.network.nodes_of(bundle);
            let (mut once, mut twice) = (Suspects::NONE, Suspects::NONE);
            for &node in nodes {
                (once, twice) = (once | falsified[node], twice | (once & falsified[node]));
            }
            for &node in nodes {
                self.forced[node] |= twice | (once - falsified[node]);
            }
        }
    }

    /// The suspects that have made the node true.
    pub fn forced(&self, node: usize) -> Suspects {
        self.forced[node]
    }

    /// The nodes that start a chain, within the links so far. One end of every chain is true in the
    /// solution, and a chain reads the same from either end, so only the true ones are needed.
    pub(super) fn starts(&self) -> Vec<usize> {
        let is_start = |&node: &usize| {
            let group = self.network.group(node);
            self.falsified[0][node].meets(self.forced[node]) && self.solution[group.digit].meets(group.cells)
        };
        self.network.in_order((0..self.network.len()).filter(is_start))
    }

    /// The bundles that lie on a chain of at most `length` strong links. The screen must have come so far,
    /// or have stopped growing.
    pub fn bundles_within(&self, length: usize) -> Vec<usize> {
        let last = self.falsified.len() - 1;
        let is_on_chain = |&bundle: &usize| {
            let nodes = self.network.nodes_of(&self.network.bundles[bundle]);
            (0..length.div_ceil(2).min(last + 1)).any(|round| {
                let (early, late) = (&self.falsified[round], &self.falsified[(length - 1 - round).min(last)]);
                nodes.iter().any(|&a| nodes.iter().any(|&b| a != b && early[a].meets(late[b])))
            })
        };
        (0..self.network.bundles.len()).filter(is_on_chain).collect()
    }
}
