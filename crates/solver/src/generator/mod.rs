//! Seeded puzzles with one solution, made to order by trying random ones.

mod exercise;
mod grids;
mod random;
mod symmetry;

use lens_messages::{Message, msg};
use lens_model::{Band, CellSet, Error, ErrorCode, Position, Step, Technique, TechniqueSet};
use serde::{Deserialize, Serialize};

pub use self::exercise::{Exercise, ExerciseRequest, exercise};
use self::grids::{minimal, neighbour, random_grid};
use self::random::Random;
pub use self::symmetry::disguise;
use crate::example::Example;
use crate::options::Options;
use crate::path::{Rating, Solving};

/// After this many puzzles, a technique need only be available where the routine ones run out.
const ATTEMPTS_TO_NEED_IT: usize = 400;
const MOST_ATTEMPTS: usize = 4000;
/// A climb changes a few givens at a time and keeps what is no easier. After this many, it starts afresh.
const LONGEST_CLIMB: usize = 200;
const TOO_RARE: TechniqueSet =
    TechniqueSet::of(&[Technique::Tridagon, Technique::SkLoop, Technique::Exocet, Technique::Msls]);

/// The hardest technique on a path, and how many of its steps are beyond the medium band.
type Effort = (Option<Technique>, usize);

/// What to generate. The same request always gives the same puzzle within a release.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleRequest", optional_fields))]
#[serde(default)]
pub struct Request {
    /// Any number.
    #[cfg_attr(feature = "typescript", ts(as = "Option<u32>"))]
    pub seed: u32,
    /// The band that the puzzle should be rated.
    pub band: Option<Band>,
    /// A technique that the puzzle should show.
    pub technique: Option<Technique>,
    /// The techniques that must be enough to solve it. `technique` is then the easiest of them somewhere.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Technique>>"))]
    pub within: Option<TechniqueSet>,
}

/// A puzzle made to order.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Generated {
    /// It has one solution, and no given (or symmetric pair of them) to spare.
    #[cfg_attr(feature = "typescript", ts(as = "lens_model::support::PositionRecord"))]
    pub puzzle: Position,
    /// Its hardest technique and its band.
    pub rating: Rating,
    /// Where the requested technique turns up on the solve path.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub example: Option<Example>,
}

/// A puzzle with one solution. It fails if the request is impossible, or if no puzzle turns up.
pub fn generate(request: &Request) -> Result<Generated, Error> {
    let refuse = |reason: Message| Err(Error::new(ErrorCode::Option, reason));
    match (request.technique, request.band) {
        (Some(Technique::Guess), _) => return refuse(msg!(cannot_need_guess)),
        (Some(technique), _) if TOO_RARE.contains(technique) => {
            return refuse(msg!(technique_too_rare, technique));
        }
        (Some(technique), _) if request.within.is_some_and(|within| !within.contains(technique)) => {
            return refuse(msg!(technique_not_within, technique));
        }
        (Some(technique), Some(band)) if band < technique.band() => {
            return refuse(msg!(technique_too_hard, technique, band = band.id()));
        }
        _ => {}
    }
    let mut random = Random::new(request.seed);
    let mut second_best = None;
    let goal =
        request.band.and_then(|band| Technique::all().find(|it| it.band() == band)).max(request.technique);
    // Symmetry looks well, but hard puzzles are too rare among symmetric ones.
    let hard = if request.within.is_some() { Band::Hard } else { Band::Master };
    let climbs = goal.is_some_and(|goal| goal.band() >= hard);
    let mut foothold: Option<(Effort, Position)> = None;
    for attempt in 0..MOST_ATTEMPTS {
        let puzzle = match foothold.as_ref().filter(|_| attempt % LONGEST_CLIMB != 0) {
            Some((_, puzzle)) => neighbour(puzzle, &mut random),
            None => {
                foothold = None;
                minimal(&random_grid(&mut random), CellSet::ALL, !climbs, &mut random)
            }
        };
        let (effort, found) = audition(&puzzle, request, second_best.is_none() && request.within.is_none())?;
        match found {
            Some(found) if found.example.as_ref().is_none_or(|example| example.easiest) => return Ok(found),
            found => second_best = second_best.or(found),
        }
        let effort = (effort.0.min(goal), effort.1);
        if climbs && foothold.as_ref().is_none_or(|(best, _)| effort >= *best) {
            foothold = Some((effort, puzzle));
        }
        if let Some(found) = second_best.take_if(|_| attempt >= ATTEMPTS_TO_NEED_IT) {
            return Ok(found);
        }
    }
    refuse(msg!(no_puzzle_from_seed, count = MOST_ATTEMPTS))
}

/// Solves the puzzle and keeps it if it fits. With `lenient`, the technique need not be the easiest move.
fn audition(
    puzzle: &Position,
    request: &Request,
    lenient: bool,
) -> Result<(Effort, Option<Generated>), Error> {
    let within_band =
        Technique::all().filter(|technique| request.band.is_none_or(|band| technique.band() <= band));
    let allowed = TechniqueSet::from_iter(within_band) & request.within.unwrap_or(TechniqueSet::ALL);
    let mut solving = Solving::new(puzzle, &Options::only(allowed))?;
    let mut example: Option<Example> = None;
    let mut effort = Effort::default();
    loop {
        let position = solving.position().clone();
        let Some(deduction) = solving.next() else { break };
        effort = (
            effort.0.max(Some(deduction.technique)),
            effort.1 + usize::from(deduction.technique.band() > Band::Medium),
        );
        let Some(wanted) = request.technique else { continue };
        if deduction.technique == wanted && example.as_ref().is_none_or(|known| !known.easiest) {
            example = Some(Example { step: Step::new(&position, deduction), position, easiest: true });
        } else if lenient && example.is_none() && deduction.technique > routine_before(wanted) {
            example = Example::find(&position, &solving.solvability, wanted, false);
        }
    }
    let fits = |rating: &Rating| request.band.is_none_or(|band| band == rating.band);
    let rating = solving.rating().filter(fits).filter(|_| example.is_some() == request.technique.is_some());
    Ok((effort, rating.map(|rating| Generated { puzzle: puzzle.clone(), rating, example })))
}

/// The hardest technique that a player would have exhausted before looking for `technique`.
fn routine_before(technique: Technique) -> Technique {
    if technique.band() <= Band::Medium { Technique::NakedSingle } else { Technique::HiddenQuad }
}
