//! A short way to one more digit, for someone who is stuck.
//!
//! The easiest path gets there, but by every small step that it meets. So that way is only the one to
//! beat: the steps of the position as it stands are tried alone, with the basics after them, and in pairs.

use itertools::Itertools;
use lens_model::{CandidateSet, Deduction, Error, Family, Position, Step, Technique, TechniqueSet};

use super::{needed, up_to_a_digit};
use crate::basics::Basics;
use crate::effort::effort;
use crate::options::Options;
use crate::search::every_deduction;
use crate::short::told_in_turn;
use crate::survey::{Solvability, Survey};

/// One more step to read is as much work as this many links.
const PER_STEP: usize = 12;
/// Only the easiest steps are paired.
const MOST_PAIRED: usize = 60;

/// Steps of which only the last places a digit, and none can be left out. None is of a higher band than
/// the easiest path needs for its own next digit. There are none if no enabled technique leads to a digit.
///
/// ```
/// use lens_solver::{Options, Request, generate, next_digit};
///
/// let way = next_digit(&generate(&Request::default())?.puzzle, &Options::default())?;
/// assert!(way.last().is_some_and(|last| !last.placements.is_empty()));
/// # Ok::<(), lens_model::Error>(())
/// ```
pub fn next_digit(position: &Position, options: &Options) -> Result<Vec<Step>, Error> {
    let solvability = Solvability::counted(position)?.under(options);
    let easiest = up_to_a_digit(position, &Options { limit: None, ..*options });
    let Some(hardest) = easiest.iter().map(|step| step.technique).max() else { return Ok(Vec::new()) };
    let mut search = Search { position, allowed: no_harder_than(hardest, options.enabled()), best: None };
    search.offer(easiest);
    if search.best.as_ref().is_some_and(|way| way.len() > 1) {
        search.improve(&solvability);
    }
    Ok(told_in_turn(position, search.best.unwrap_or_default()))
}

fn no_harder_than(hardest: Technique, enabled: TechniqueSet) -> TechniqueSet {
    let is_allowed = |technique: &Technique| match technique.family() {
        Family::LastResorts => *technique <= hardest,
        _ => technique.band() <= hardest.band(),
    };
    enabled.iter().filter(is_allowed).collect()
}

fn cost<'a>(steps: impl IntoIterator<Item = &'a Deduction>) -> usize {
    steps.into_iter().map(|step| PER_STEP + effort(step)).sum()
}

struct Search<'a> {
    position: &'a Position,
    allowed: TechniqueSet,
    best: Option<Vec<Deduction>>,
}

impl Search<'_> {
    fn improve(&mut self, solvability: &Solvability) {
        // Last resorts are slow to list, and the easiest path has taken the smallest.
        let listed = Options::only(self.allowed - TechniqueSet::in_family(Family::LastResorts));
        let found = every_deduction(&Survey::new(self.position, solvability), &listed);
        let steps = found.into_iter().sorted_by_cached_key(effort).collect_vec();

        let basics = Basics::new(&solvability.solution);
        let exhausted = basics.exhaust(self.position);
        for step in &steps {
            let fills_a_cell =
                || basics.after(&exhausted, &step.conclusions()).open() != self.position.open();
            if self.could_win(&[step]) && fills_a_cell() {
                self.finish(&[step]);
            }
        }
        for (first, second) in steps.iter().take(MOST_PAIRED).tuple_combinations() {
            if self.could_win(&[first, second])
                && self.leaves_a_single(first.eliminations | second.eliminations)
            {
                self.finish(&[first, second]);
            }
        }
    }

    /// Unless they place a digit themselves, a single has to follow them.
    fn could_win(&self, opening: &[&Deduction]) -> bool {
        let single = if opening.iter().all(|step| step.placements.is_empty()) { PER_STEP } else { 0 };
        self.best.as_ref().is_none_or(|best| cost(opening.iter().copied()) + single < cost(best))
    }

    fn leaves_a_single(&self, removed: CandidateSet) -> bool {
        let mut touched = removed.iter().flat_map(|mark| mark.members());
        touched.any(|member| (self.position.options(member) - removed).len() == 1)
    }

    /// Follows the opening with the basics.
    fn finish(&mut self, opening: &[&Deduction]) {
        let mut reached = self.position.clone();
        opening.iter().for_each(|step| reached.apply(&step.conclusions()));
        let rest = up_to_a_digit(&reached, &Options::only(self.allowed & TechniqueSet::BASICS));
        self.offer(opening.iter().copied().cloned().chain(rest).collect());
    }

    fn offer(&mut self, steps: Vec<Deduction>) {
        let has_a_digit = |reached: &Position| reached.open() != self.position.open();
        let way = needed(self.position, &steps, self.allowed, has_a_digit);
        self.best = self.best.take().into_iter().chain(way).min_by_key(|way| cost(way));
    }
}
