//! Answers to a player's questions: what to do next, why a pencil mark can go, and how they played.

mod digit;
mod hints;
mod refutation;
mod review;

use lens_model::{Deduction, Position, TechniqueSet};

pub use self::digit::next_digit;
pub use self::hints::{Hints, hints};
pub use self::refutation::refute;
pub use self::review::{Grounds, ReviewedMove, StepAt, review_game};
use crate::options::Options;
use crate::path::Solving;

/// Those of `steps` that are needed to get from `start` to a position that `is_goal`, if they get there.
fn needed(
    start: &Position,
    steps: &[Deduction],
    enabled: TechniqueSet,
    is_goal: impl Fn(&Position) -> bool,
) -> Option<Vec<Deduction>> {
    // A step that no longer holds is passed over.
    let replay = |steps: &mut dyn Iterator<Item = &Deduction>| {
        let (mut position, mut made) = (start.clone(), Vec::new());
        while !is_goal(&position) {
            if let Some(step) = steps.next()?.carried_to(&position, enabled) {
                position.apply(&step.conclusions());
                made.push(step);
            }
        }
        Some(made)
    };
    let mut kept = replay(&mut steps.iter())?;
    // From the end, so that a step goes before those that only it needed.
    for spare in (0..kept.len()).rev() {
        let mut others = kept.iter().enumerate().filter(|&(index, _)| index != spare).map(|(_, step)| step);
        if let Some(fewer) = replay(&mut others) {
            kept = fewer;
        }
    }
    Some(kept)
}

/// The easiest path with those options, as far as its first digit.
fn up_to_a_digit(position: &Position, options: &Options) -> Vec<Deduction> {
    let mut steps = Vec::new();
    for step in Solving::new(position, options).into_iter().flatten() {
        let places = !step.placements.is_empty();
        steps.push(step);
        if places {
            break;
        }
    }
    steps
}
