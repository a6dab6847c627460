//! The steps worth hinting at.

use itertools::Itertools;
use lens_model::{Deduction, Error, Outlook, Position, Step, TechniqueSet};
use serde::Serialize;

use super::{needed, up_to_a_digit};
use crate::effort::effort;
use crate::options::{Aim, Options};
use crate::outlook::Lookout;
use crate::search::every_deduction;
use crate::short::Shortening;
use crate::survey::{Solvability, Survey};

/// A position's steps from the simplest to the strongest. Each does more than those before it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hints {
    /// Each with its outlook. Empty if no technique applies.
    pub ladder: Vec<Step>,
    /// The index of the simplest that makes progress.
    pub suggested: usize,
}

/// What to offer a player who is stuck.
pub fn hints(position: &Position, options: &Options) -> Result<Hints, Error> {
    let solvability = Solvability::of(position)?.under(options);
    let lookout = Lookout::new(position, &solvability);
    let found = every_deduction(&Survey::new(position, &solvability), &Options { limit: None, ..*options });
    let mut ladder: Vec<(Deduction, Outlook)> = Vec::new();
    for step in found.into_iter().sorted_by_key(simplicity) {
        let outlook = lookout.after(&step.conclusions());
        if ladder.last().is_none_or(|&(_, simpler)| outlook > simpler) {
            ladder.push((step, outlook));
        }
    }
    let suggested = match suggestion(position, options, &ladder)? {
        Suggestion::Rung(index) => index,
        Suggestion::Opening(step) => {
            let outlook = lookout.after(&step.conclusions());
            ladder.retain(|(other, gain)| *gain > outlook || simplicity(other) < simplicity(&step));
            let index = ladder.partition_point(|&(_, gain)| gain <= outlook);
            ladder.insert(index, (*step, outlook));
            index
        }
    };
    let rung = |(deduction, outlook): (Deduction, Outlook)| {
        let mut step = Step::new(position, deduction);
        step.outlook = Some(outlook);
        step
    };
    Ok(Hints { ladder: ladder.into_iter().map(rung).collect(), suggested })
}

fn simplicity(step: &Deduction) -> impl Ord + use<> {
    (step.technique.band(), effort(step), step.technique)
}

enum Suggestion {
    Rung(usize),
    /// It fills nothing itself, and is the first of several steps that do.
    Opening(Box<Deduction>),
}

fn suggestion(
    position: &Position,
    options: &Options,
    ladder: &[(Deduction, Outlook)],
) -> Result<Suggestion, Error> {
    let is_placing =
        |(step, _): &(Deduction, Outlook)| step.technique.is_basic() && !step.placements.is_empty();
    if ladder.first().is_none_or(is_placing) {
        return Ok(Suggestion::Rung(0));
    }
    let fills_a_cell = |reached: &Position| reached.open() != position.open();
    let opening = |steps: &[Deduction], enabled: TechniqueSet| {
        let first = needed(position, steps, enabled, fills_a_cell)?.into_iter().next()?;
        Some(Suggestion::Opening(Box::new(first)))
    };
    let basics = options.enabled() & TechniqueSet::BASICS;
    if let Some(basic) = opening(&up_to_a_digit(position, &Options::only(basics)), basics) {
        return Ok(basic);
    }
    let mut search = Shortening::new(position, &Options { aim: Some(Aim::Lean), ..*options }, |_| {})?;
    // A step far harder than the puzzle is not what a player is expected to find.
    let is_in_band =
        |step: &Deduction| search.rating().is_none_or(|rating| step.technique.band() <= rating.band);
    let first_gain = ladder.iter().position(|(step, outlook)| outlook.placed > 0 && is_in_band(step));
    // Every basic step has the outlook of them all, so only a path can tell which one helps.
    match first_gain {
        Some(index) if !ladder[index].0.technique.is_basic() => return Ok(Suggestion::Rung(index)),
        Some(_) => {}
        None => while search.improve() {},
    }
    Ok(opening(&search.deductions(), options.enabled()).unwrap_or(Suggestion::Rung(0)))
}
