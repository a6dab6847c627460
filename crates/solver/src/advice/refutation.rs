//! Why a pencil mark is false, in as few steps as it takes.

use lens_model::{Candidate, Deduction, Error, Family, Position, Step, Technique, TechniqueSet};

use super::needed;
use crate::effort::effort;
use crate::options::{Aim, Options};
use crate::search::best_deduction;
use crate::short::{shortened, told_in_turn};
use crate::survey::{Solvability, Survey};

/// Moving on to another picture costs a reader as much as this many links.
const PER_STEP: usize = 4;
/// How many places along the path are tried as the one to finish from.
const MOST_ENDINGS: usize = 3;

/// The steps that remove `candidate`, each in the position that those before it leave. The last one's
/// words end on the candidate. There are none if it is true, or beyond the enabled techniques.
pub fn refute(position: &Position, candidate: Candidate, options: &Options) -> Result<Vec<Step>, Error> {
    let solvability = Solvability::of(position)?.under(options);
    if !position.has(candidate) || solvability.solution.contains(candidate) {
        return Ok(Vec::new());
    }
    let question = Question { candidate, solvability, enabled: options.enabled().without(Technique::Guess) };
    let patterns = question.enabled - TechniqueSet::in_family(Family::LastResorts);
    let ways = match question.answer(position, patterns) {
        Some(step) => vec![vec![step]],
        None => {
            let lean = Options {
                techniques: Some(question.enabled),
                uniqueness: options.uniqueness,
                ..Options::aiming(Aim::Lean)
            };
            let path = shortened(position, &lean)?.deductions();
            let last_resort = question.answer(position, question.enabled - patterns);
            let sequences = question.along(position, &path, patterns);
            last_resort.map(|step| vec![step]).into_iter().chain(sequences).collect()
        }
    };
    let cost = |steps: &Vec<Deduction>| steps.iter().map(|step| PER_STEP + effort(step)).sum::<usize>();
    let mut steps = told_in_turn(position, ways.into_iter().min_by_key(cost).unwrap_or_default());
    if let Some(last) = steps.last_mut() {
        last.end_on(candidate);
    }
    Ok(steps)
}

struct Question {
    candidate: Candidate,
    solvability: Solvability,
    enabled: TechniqueSet,
}

impl Question {
    fn answer(&self, position: &Position, techniques: TechniqueSet) -> Option<Deduction> {
        best_deduction(&Survey::new(position, &self.solvability).aimed_at(self.candidate), techniques)
    }

    /// Ways that follow `path` for a while and then remove the candidate, with only the steps that they need.
    fn along(&self, start: &Position, path: &[Deduction], patterns: TechniqueSet) -> Vec<Vec<Deduction>> {
        let pruned =
            |steps: &[Deduction]| needed(start, steps, self.enabled, |reached| !reached.has(self.candidate));
        let mut ways: Vec<Vec<Deduction>> = pruned(path).into_iter().collect();
        let mut position = start.clone();
        for (made, next) in path.iter().enumerate() {
            if !position.has(self.candidate) || ways.len() > MOST_ENDINGS {
                break;
            }
            // The dearer searches wait, as the path's own do, until the basics have run out.
            let techniques =
                if next.technique.is_basic() { patterns & TechniqueSet::BASICS } else { patterns };
            if let Some(last) = self.answer(&position, techniques) {
                ways.extend(pruned(&[&path[..made], &[last]].concat()));
            }
            position.apply(&next.conclusions());
        }
        ways
    }
}
