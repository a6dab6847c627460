//! A beam search over hard steps.
//!
//! Each round lists every step at the few most promising positions, follows each with the basics, and
//! keeps the few best positions that result. Graphs are built only for steps that are among the best.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;
use lens_model::Technique::*;
use lens_model::{CandidateSet, Conclusions, Deduction, Position, TechniqueSet};

use super::route::{Ground, Move, Route};
use super::{Aim, distance};
use crate::findings::Sieve;
use crate::search::{best_deduction, sift};
use crate::size::Size;
use crate::survey::Survey;

/// The steps kept at each position.
const SHORTLIST: usize = 24;
/// Slow to search and rarely what a player would post. Only the shortest path may open with one;
/// otherwise they are a fallback.
const SIDELINED: TechniqueSet =
    TechniqueSet::of(&[AlignedTripleExclusion, SubsetExclusion, FrankenFish, MutantFish, PatternOverlay]);

/// What a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Repertoire {
    pub techniques: TechniqueSet,
    /// A longer forcing chain or net is taken only where nothing else applies.
    pub most_forcing_links: usize,
}

/// One run of the beam. Width 0 only prunes the best route so far.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub aim: Aim,
    pub width: usize,
}

pub(super) struct Beam {
    pub repertoire: Repertoire,
    /// By position, so that a wider search does not list a narrower one's positions again.
    leads: BTreeMap<CandidateSet, Vec<Lead>>,
}

/// A step that is worth following, and the effort that seems to be left after it.
struct Lead {
    step: Rc<Move>,
    distance: usize,
}

impl Lead {
    fn is_sidelined(&self) -> bool {
        SIDELINED.contains(self.step.deduction.technique)
    }
}

impl Beam {
    pub fn new(repertoire: Repertoire) -> Self {
        Self { repertoire, leads: BTreeMap::new() }
    }

    /// How many positions it has listed, which is the measure of its work.
    pub fn listings(&self) -> usize {
        self.leads.len()
    }

    /// Takes each route one step on. Returns those that solve the puzzle, and the best of the others.
    pub fn advance(&mut self, ground: &Ground, front: &[Route], pass: Pass) -> (Vec<Route>, Vec<Route>) {
        let mut longer: Vec<(usize, Route)> = Vec::new();
        for route in front {
            let leads = self.leads(ground, route);
            let may_be_sidelined = pass.aim == Aim::Shortest || leads.iter().all(Lead::is_sidelined);
            for lead in leads.iter().filter(|lead| may_be_sidelined || !lead.is_sidelined()) {
                let route = route.then(lead.step.clone());
                longer.push((route.effort() + lead.distance, route));
            }
        }
        let (mut solved, mut kept) = (Vec::new(), Vec::<Route>::new());
        for (_, route) in longer.into_iter().sorted_by_key(|&(score, _)| score) {
            if route.is_solved() {
                solved.push(route);
            } else if kept.len() < pass.width && kept.iter().all(|other| other.end() != route.end()) {
                kept.push(route);
            }
        }
        (solved, kept)
    }

    fn leads(&mut self, ground: &Ground, route: &Route) -> &[Lead] {
        let repertoire = self.repertoire;
        let lead = |step: Rc<Move>| Lead {
            distance: distance::fine(&step.reached, &ground.solvability.solution),
            step,
        };
        let list = || shortlist(ground, route, repertoire).into_iter().map(lead).collect();
        self.leads.entry(*route.end().candidates()).or_insert_with(list)
    }
}

fn shortlist(ground: &Ground, route: &Route, repertoire: Repertoire) -> Vec<Rc<Move>> {
    let (position, is_first) = (route.end(), route.moves.is_empty());
    let hard = repertoire.techniques - TechniqueSet::BASICS - Guess.into();
    let mut searched = if is_first { hard } else { hard - SIDELINED };
    // The search for nets finds the chains too.
    if searched.contains(ForcingNet) {
        searched.remove(ForcingChain);
    }
    let survey = Survey::new(position, &ground.solvability);
    let mut shortlist = Shortlist { repertoire, is_first, ground, position, best: Vec::new() };
    sift(&survey, searched, repertoire.techniques, &mut shortlist);
    if shortlist.is_empty() {
        let easiest = best_deduction(&survey, repertoire.techniques);
        return easiest.map(|step| ground.follow(position, step)).into_iter().collect();
    }
    shortlist.best.into_iter().map(|(_, step)| step).collect()
}

/// The best steps at one position, each leading somewhere else.
struct Shortlist<'a> {
    repertoire: Repertoire,
    /// No one-step solution may be missed.
    is_first: bool,
    ground: &'a Ground,
    position: &'a Position,
    /// With their effort and the rough distance after them, lowest first.
    best: Vec<(usize, Rc<Move>)>,
}

impl Sieve for Shortlist<'_> {
    fn consider(
        &mut self,
        conclusions: &Conclusions,
        size: Size,
        build: &mut dyn FnMut() -> Option<Deduction>,
    ) {
        let reached = self.ground.after(self.position, conclusions);
        // Steps that finish are all worth keeping, since each lets other steps before it be pruned.
        let is_same_end =
            |known: &Move| known.reached.candidates() == reached.candidates() && !reached.open().is_empty();
        let same_end = self.best.iter().position(|(_, known)| is_same_end(known));
        let rival = same_end.or((self.best.len() == SHORTLIST).then_some(SHORTLIST - 1));
        let to_beat = rival.map_or(usize::MAX, |rival| self.best[rival].0);
        let distance = distance::rough(&reached);
        // A step's effort is at least its links.
        if size.links + distance >= to_beat {
            return;
        }
        let Some(deduction) = build() else { return };
        let is_overlong =
            deduction.technique >= ForcingChain && size.links > self.repertoire.most_forcing_links;
        let step = Move::new(deduction, reached);
        let score = step.effort + distance;
        if score < to_beat && !is_overlong {
            if let Some(rival) = rival {
                self.best.remove(rival);
            }
            self.best.insert(self.best.partition_point(|&(other, _)| other <= score), (score, step));
        }
    }

    fn is_empty(&self) -> bool {
        self.best.is_empty()
    }

    fn is_thorough(&self) -> bool {
        self.is_first
    }

    fn most_links(&self) -> usize {
        self.repertoire.most_forcing_links
    }
}
