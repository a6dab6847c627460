//! A beam search over hard steps.
//!
//! Each round lists every step at the few most promising positions, follows each with the basics, and
//! keeps the few best positions that result. Graphs are built only for steps that are among the best.

use std::collections::BTreeMap;
use std::rc::Rc;

use lens_model::Technique::*;
use lens_model::support::sorted_by_key;
use lens_model::{CandidateSet, Conclusions, Deduction, Position, TechniqueSet};

use super::route::{Ground, Move, Route};
use crate::findings::Sieve;
use crate::search::{best_deduction, sift};
use crate::size::Size;
use crate::survey::Survey;

/// The steps kept at each position.
const SHORTLIST: usize = 16;
/// Slow to search and rarely what a player would post. After two steps they are only a fallback.
const SIDELINED: TechniqueSet =
    TechniqueSet::of(&[AlignedTripleExclusion, SubsetExclusion, FrankenFish, MutantFish, PatternOverlay]);
/// By its number of pencil marks, how much effort a cell stands for. It grows as their logarithm, since
/// a cell that is down to two gives far more to work with than one that goes from six to five.
const CELL_DISTANCE: [usize; 10] = [0, 0, 30, 48, 60, 69, 78, 84, 90, 96];

/// What a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reach {
    pub techniques: TechniqueSet,
    /// A longer forcing chain or net is taken only where nothing else applies.
    pub most_forcing_links: usize,
}

pub(super) struct Beam {
    pub reach: Reach,
    /// By position, so that a wider search does not list a narrower one's positions again.
    shortlists: BTreeMap<CandidateSet, Vec<Rc<Move>>>,
}

/// Lower is better: the effort so far, and an estimate of what is left.
fn score(position: &Position, effort: usize) -> usize {
    effort + position.open().iter().map(|cell| CELL_DISTANCE[position.marks(cell).len()]).sum::<usize>()
}

impl Beam {
    pub fn new(reach: Reach) -> Self {
        Self { reach, shortlists: BTreeMap::new() }
    }

    /// How many positions it has listed, which is the measure of its work.
    pub fn listings(&self) -> usize {
        self.shortlists.len()
    }

    /// Takes each route one step on. Returns those that solve the puzzle, and the best `width` of the others.
    pub fn advance(&mut self, ground: &Ground, front: &[Route], width: usize) -> (Vec<Route>, Vec<Route>) {
        let mut longer: Vec<Route> = Vec::new();
        for route in front {
            longer.extend(self.shortlist(ground, route).iter().map(|step| route.then(step.clone())));
        }
        let (mut solved, mut kept) = (Vec::new(), Vec::<Route>::new());
        for route in sorted_by_key(longer, |route| score(route.end(), route.effort())) {
            if route.is_solved() {
                solved.push(route);
            } else if kept.len() < width && kept.iter().all(|other| other.end() != route.end()) {
                kept.push(route);
            }
        }
        (solved, kept)
    }

    fn shortlist(&mut self, ground: &Ground, route: &Route) -> &[Rc<Move>] {
        let (position, reach) = (route.end(), self.reach);
        self.shortlists.entry(*position.candidates()).or_insert_with(|| {
            let hard = reach.techniques - TechniqueSet::BASICS - Guess.into();
            let mut searched = if route.moves.len() < 2 { hard } else { hard - SIDELINED };
            // The search for nets finds the chains too.
            if searched.contains(ForcingNet) {
                searched.remove(ForcingChain);
            }
            let survey = Survey::new(position, &ground.solvability);
            let mut shortlist =
                Shortlist { reach, is_first: route.moves.is_empty(), ground, position, best: Vec::new() };
            sift(&Survey::new(position, &ground.solvability), searched, reach.techniques, &mut shortlist);
            if shortlist.is_empty() {
                let easiest = best_deduction(&survey, reach.techniques);
                return easiest.map(|step| ground.follow(position, step)).into_iter().collect();
            }
            shortlist.best.into_iter().map(|(_, step)| step).collect()
        })
    }
}

/// The best steps at one position, each leading somewhere else.
struct Shortlist<'a> {
    reach: Reach,
    /// No one-step solution may be missed.
    is_first: bool,
    ground: &'a Ground,
    position: &'a Position,
    /// With their scores, lowest first.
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
        // A step's effort is at least its links.
        if score(&reached, size.links) >= to_beat {
            return;
        }
        let Some(deduction) = build() else { return };
        let is_overlong = deduction.technique >= ForcingChain && size.links > self.reach.most_forcing_links;
        let step = Move::new(deduction, reached);
        let score = score(&step.reached, step.effort);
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
        self.reach.most_forcing_links
    }
}
