//! A shortest chain for each elimination, and a shortest loop.

use std::collections::VecDeque;

use lens_model::graph::State;
use lens_model::proving::Chain;

use super::map::LinkMap;
use super::walk::{Crossing, Walk};
use crate::findings::Findings;
use crate::size::Size;
use crate::smallest::Smallest;
use crate::survey::{Network, Screen, Survey};

/// In strong links. An XY-Chain has no limit but the 81 cells.
const LONGEST: usize = 20;

/// The lengths of chain to look for, in strong links.
#[derive(Clone, Copy)]
pub(super) struct Lengths {
    shortest: usize,
    longest: usize,
    /// How many more walks to try from each start, when listing; see [`Search::detour`].
    detours: usize,
}

impl Lengths {
    pub fn from(shortest: usize) -> Self {
        Self { shortest, longest: LONGEST, detours: 0 }
    }

    pub fn up_to(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    pub fn with_detours(self, detours: usize) -> Self {
        Self { detours, ..self }
    }
}

pub(super) fn shortest_chains(survey: &Survey, network: &Network, lengths: Lengths, findings: &mut Findings) {
    let mut screen = Screen::new(survey, network);
    if findings.keeps_every() {
        let screen = screen.up_to(lengths.longest);
        let map = LinkMap::new(network, &screen.bundles_within(lengths.longest));
        return Search::new(&map, lengths).list(survey, &screen.starts(), findings);
    }
    // Each length is tried in turn, until one has a chain. No technique has only one strong link.
    for length in 2..=lengths.longest {
        let is_last = !screen.lengthen();
        let starts = if is_last || length >= lengths.shortest { screen.starts() } else { Vec::new() };
        if !starts.is_empty() {
            let lengths = if is_last { lengths } else { lengths.up_to(length) };
            let map = LinkMap::new(network, &screen.bundles_within(lengths.longest));
            Search::new(&map, lengths).offer_each(&starts, findings);
        }
        if is_last || !findings.is_empty() {
            return;
        }
    }
}

struct Search<'a> {
    network: &'a Network<'a>,
    lengths: Lengths,
    walk: Walk<'a>,
    chains: Smallest<Chain>,
    loops: Smallest<Chain>,
}

impl<'a> Search<'a> {
    fn new(map: &'a LinkMap, lengths: Lengths) -> Self {
        let walk = Walk::new(map, lengths.shortest);
        Self { network: map.network, lengths, walk, chains: Smallest::new(), loops: Smallest::new() }
    }

    fn list(mut self, survey: &Survey, starts: &[usize], findings: &mut Findings) {
        for &start in starts {
            self.walk.explore(start, self.lengths.longest, Crossing::Refused);
            (0..self.walk.visits.len()).for_each(|visit| self.record(survey, start, visit));
        }
        if findings.is_thorough() {
            starts.iter().for_each(|&start| self.detour(survey, start));
        }
        self.chains
            .into_proofs()
            .chain(self.loops.into_proofs())
            .for_each(|chain| findings.offer_chain(chain));
    }

    fn offer_each(mut self, starts: &[usize], findings: &mut Findings) {
        for &start in starts {
            self.walk.explore(start, self.lengths.longest, Crossing::Refused);
            for visit in 0..self.walk.visits.len() {
                if let Some(chain) = self.chain_to(start, visit, findings.most_links()) {
                    findings.offer_chain(chain);
                }
            }
        }
    }

    fn size(&self, visit: usize) -> Option<Size> {
        let visit = self.walk.visits[visit];
        (visit.length >= self.lengths.shortest).then(|| Size::new(2 * visit.length - 1, visit.cells))
    }

    fn chain_to(&self, start: usize, visit: usize, most_links: usize) -> Option<Chain> {
        let removes = self.network.removes(start, self.walk.visits[visit].edge.to);
        (removes && self.size(visit)?.links <= most_links).then(|| self.walk.chain(visit))?
    }

    fn is_improvement(&self, start: usize, visit: usize) -> bool {
        let end = self.walk.visits[visit].edge.to;
        let victims = self.network.victims(start, end);
        !victims.is_empty()
            && self.size(visit).is_some_and(|size| {
                let closes = self.network.group(end).excludes(self.network.group(start));
                self.chains.improves_any(victims, size) || (closes && self.loops.improves_any(victims, size))
            })
    }

    fn is_proven(&self, start: usize, visit: usize) -> bool {
        !self.chains.improves_any(self.network.victims(start, self.walk.visits[visit].edge.to), Size::LARGEST)
    }

    fn record(&mut self, survey: &Survey, start: usize, visit: usize) {
        if !self.is_improvement(start, visit) {
            return;
        }
        let (Some(size), Some(chain)) = (self.size(visit), self.walk.chain(visit)) else { return };
        let victims = self.network.victims(start, self.walk.visits[visit].edge.to)
            | chain.conclusions(survey.position).eliminations;
        if chain.is_loop() {
            self.loops.record(victims, size, || chain.clone());
        }
        self.chains.record(victims, size, || chain);
    }

    /// A walk that refuses to cross itself can miss a chain, because the first way to a node may block
    /// the only way on. So let it cross. Where a useful chain makes a node both true and false, any
    /// proper chain does without one of the two, and both choices are tried.
    fn detour(&mut self, survey: &Survey, start: usize) {
        let mut choices = VecDeque::from([vec![(start, State::Off)]]);
        for _ in 0..self.lengths.detours {
            let Some(barred) = choices.pop_front() else { return };
            self.walk.explore(start, self.lengths.longest, Crossing::AllowedExcept(&barred));
            let mut crossed = Vec::new();
            for visit in 0..self.walk.visits.len() {
                if self.is_improvement(start, visit) {
                    match self.walk.crossed_node(visit) {
                        None => self.record(survey, start, visit),
                        Some(node) => crossed.push((self.is_proven(start, visit), node)),
                    }
                }
            }
            // An elimination with no chain at all matters more than a shorter chain for another.
            let crossed = crossed.into_iter().min_by_key(|&(proven, _)| proven).map(|(_, node)| node);
            let states = [State::On, State::Off];
            choices.extend(
                crossed
                    .into_iter()
                    .flat_map(|node| states.map(|state| [&barred[..], &[(node, state)]].concat())),
            );
        }
    }
}
