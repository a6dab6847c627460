//! Turns reasoning that holds into graphs, each of the simplest kind that fits it: a chain, a deadly
//! pattern, cases, or else a contradiction. Only the truths that the writer's links rest on are used.

mod chains;
mod guarded;
mod net;
mod replay;

pub(super) use chains::{Joint, reach_of_chains, so_far};
pub(super) use guarded::from_guardians;
pub(super) use replay::{Truth, clashes};

pub(super) use lens_proof::net::Ground;

use lens_grid::{CandidateSet, CellSet, DigitSet, Position};
use lens_proof::argument::{Pattern, Stem};
use lens_proof::{Deduction, Flaw};

/// A move that would take more graphs than this is not drawn.
pub(super) const MOST_STEPS: usize = 24;

/// What there is to draw with.
#[derive(Default)]
pub(super) struct Plan {
    /// The strong links, if there is one line.
    pub joints: Vec<Joint>,
    /// All that the reasoning rests on, in the order written.
    pub truths: Vec<Truth>,
    pub cases: Vec<Case>,
    /// What the cases branch on.
    pub stem: Option<Stem>,
}

pub(super) struct Case {
    pub supposed: CandidateSet,
    pub truths: Vec<Truth>,
}

/// Verified steps that remove all of `wanted` between them.
pub(super) fn draw(
    position: &Position,
    plan: &Plan,
    mut wanted: CandidateSet,
) -> Result<Vec<Deduction>, Flaw> {
    let mut steps = Vec::new();
    while !wanted.is_empty() {
        let step =
            next_step(position, plan, wanted).filter(|_| steps.len() < MOST_STEPS).ok_or(Flaw::Shapeless)?;
        step.verify_partial(position)?;
        wanted -= removed_by(&step);
        steps.push(step);
    }
    Ok(steps)
}

/// A step that removes some of `wanted`, and all of it if one can.
fn next_step(position: &Position, plan: &Plan, wanted: CandidateSet) -> Option<Deduction> {
    let chain = chains::best(position, &plan.joints, wanted);
    let is_enough = |step: &Deduction| wanted.is_subset(&removed_by(step));
    if chain.as_ref().is_some_and(|chain| plan.cases.is_empty() || is_enough(chain)) {
        return chain;
    }
    if let [Truth { ground: Ground::Guardians(deadly), .. }] = &plan.truths[..]
        && let Some(step) = from_guardians(position, **deadly, CellSet::EMPTY).into_iter().find(is_enough)
    {
        return Some(step);
    }
    let first = wanted.iter().next()?;
    let in_its_cell = CandidateSet::product(DigitSet::ALL, first.cell.into());
    let mut shares =
        vec![wanted, first.digit.among(wanted[first.digit]).into(), wanted & in_its_cell, first.into()];
    shares.dedup();
    let simple = |&victims: &CandidateSet| {
        net::by_cases(position, plan, victims).or_else(|| net::by_clash(position, plan, victims, 0))
    };
    let nested =
        |depth: usize| shares.iter().find_map(|&victims| net::by_clash(position, plan, victims, depth));
    shares.iter().find_map(simple).or(chain).or_else(|| nested(1)).or_else(|| nested(2))
}

/// All that a step rules out, directly or by placing a rival.
pub(super) fn removed_by(step: &Deduction) -> CandidateSet {
    step.placements.iter().fold(step.eliminations, |all, placed| all | placed.rivals())
}

/// The pattern as a step, under its simplest name.
pub(super) fn of_pattern(position: &Position, pattern: &dyn Pattern) -> Option<Deduction> {
    let fits = pattern.fits(position);
    let technique = fits.first()?;
    let step = Deduction::new(technique, pattern.conclusions(position), pattern.proof(position, technique));
    Some(Deduction { also: fits.without(technique), ..step })
}
