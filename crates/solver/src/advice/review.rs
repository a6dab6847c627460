//! A player's moves, each credited to the easiest technique that justifies it.
//!
//! A digit is justified if it is a single, or becomes one by a few removals: those of the basics, and where
//! no single is waiting, of one harder step. With no such bounds, every true digit would follow from something.

use lens_messages::msg;
use lens_model::{
    Band, Candidate, CandidateSet, Deduction, Error, ErrorCode, Family, Notes, Position, Sheet, Solutions,
    Step, Technique, TechniqueSet,
};
use serde::Serialize;

use super::{needed, next_digit};
use crate::options::Options;
use crate::search::{best_deduction, every_deduction};
use crate::survey::{Solvability, Survey};

/// Nearly any true digit follows from something harder, so crediting that would flatter a guess.
const HARDEST_BAND: Band = Band::Master;

/// So many removals can be kept in the head. Where every way to a digit is longer, one more than the shortest can.
const MOST_REMOVALS: usize = 2;

/// What a move turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Grounds {
    /// What was on the board proves it.
    Proven,
    /// It is true, but the board did not show that yet.
    Guess,
    /// It is not true.
    Mistake,
}

/// A step, and the position that it holds in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepAt {
    /// The position before the step.
    #[cfg_attr(feature = "typescript", ts(as = "lens_model::support::PositionRecord"))]
    pub position: Position,
    /// The step.
    pub step: Step,
}

/// One digit written, or one candidate removed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    /// Of the first sheet that has it.
    pub index: usize,
    /// The digit and its cell.
    pub candidate: Candidate,
    /// False for a removal.
    pub is_placement: bool,
    /// Whether it could be known.
    pub grounds: Grounds,
    /// The hardest step that a proven move needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub credit: Option<StepAt>,
    /// The hardest step on a short way to a digit, from where the player stood.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub available: Option<StepAt>,
}

/// Judges the moves from each sheet of a game to the next, on the board as it was without its mistakes.
/// It fails unless the last sheet's givens have one solution.
pub fn review_game(sheets: &[Sheet]) -> Result<Vec<ReviewedMove>, Error> {
    let Some(givens) = sheets.last().map(Sheet::givens) else { return Ok(Vec::new()) };
    let puzzle = Sheet::written(givens, CandidateSet::EMPTY, CandidateSet::EMPTY).position()?;
    if !matches!(puzzle.try_solutions()?, Solutions::One(_)) {
        return Err(Error::new(ErrorCode::NoSolution, msg!(review_needs_one_solution)));
    }
    let mut judge =
        Judge { solvability: Solvability::counted(&puzzle)?, puzzle, proven: CandidateSet::EMPTY };
    let mut moves = Vec::new();
    for (before, (index, after)) in sheets.iter().zip(sheets.iter().enumerate().skip(1)) {
        if before.givens() == givens && after.givens() == givens {
            moves.extend(judge.moves(index, before, after)?);
        }
    }
    Ok(moves)
}

struct Judge {
    puzzle: Position,
    solvability: Solvability,
    /// The player's own notes that they have rubbed out with good reason.
    proven: CandidateSet,
}

impl Judge {
    fn moves(&mut self, index: usize, before: &Sheet, after: &Sheet) -> Result<Vec<ReviewedMove>, Error> {
        let written = after.digits() - before.digits();
        let is_placement = !written.is_empty();
        // Own notes may be partial, so rubbing one out claims nothing unless it can be proven.
        let is_claim = is_placement || after.notes() == Notes::Auto;
        let removed =
            if is_claim { after.erased() - before.erased() } else { before.jottings() - after.jottings() };
        let made = if is_placement { written } else { removed };
        // One key makes one digit. More at once came from the solver, or from tidying up.
        if made.digits().len() != 1 {
            return Ok(Vec::new());
        }
        let position = self.sound_part(before);
        let way = next_digit(&position, &Options::default())?;
        let shortest = way.len();
        let available = hardest_of(&position, way.into_iter().map(|step| step.deduction));
        let mut moves = Vec::new();
        for candidate in made.iter().filter(|&made| is_placement || position.has(made)) {
            let is_right = self.solvability.solution.contains(candidate) == is_placement;
            let credit = is_right.then(|| self.credit(&position, candidate, shortest)).flatten();
            let grounds = match (is_right, &credit) {
                (_, Some(_)) => Grounds::Proven,
                _ if !is_claim => continue,
                (true, None) => Grounds::Guess,
                (false, None) => Grounds::Mistake,
            };
            if !is_claim {
                self.proven.insert(candidate);
            }
            moves.push(ReviewedMove {
                index,
                candidate,
                is_placement,
                grounds,
                credit,
                available: available.clone(),
            });
        }
        Ok(moves)
    }

    fn sound_part(&self, sheet: &Sheet) -> Position {
        let (mut position, solution) = (self.puzzle.clone(), self.solvability.solution);
        ((sheet.digits() & solution) - sheet.givens()).iter().for_each(|digit| position.place(digit));
        position.retain(*position.candidates() - ((sheet.erased() | self.proven) - solution));
        position
    }

    /// `shortest` is how many steps it takes to get any digit there.
    fn credit(&self, position: &Position, candidate: Candidate, shortest: usize) -> Option<StepAt> {
        let credited: TechniqueSet = Technique::all().filter(|it| it.band() <= HARDEST_BAND).collect();
        if !self.solvability.solution.contains(candidate) {
            let survey = Survey::new(position, &self.solvability).aimed_at(candidate);
            return hardest_of(position, best_deduction(&survey, credited));
        }
        let has_a_single = position.candidates().iter().any(|mark| is_single(position, mark));
        let way =
            self.way_to(position, candidate, if has_a_single { TechniqueSet::BASICS } else { credited })?;
        let removals = way.iter().filter(|step| step.placements.is_empty()).count();
        hardest_of(position, way).filter(|_| removals <= shortest.max(MOST_REMOVALS))
    }

    /// The removals that make the digit a single, and then that single.
    fn way_to(&self, start: &Position, digit: Candidate, credited: TechniqueSet) -> Option<Vec<Deduction>> {
        let singles = TechniqueSet::in_family(Family::Singles);
        let (mut position, mut steps) = (start.clone(), Vec::new());
        self.narrow(&mut position, &mut steps, digit);
        if !is_single(&position, digit) {
            let mut harder = self.listed(&position, credited - TechniqueSet::BASICS).into_iter();
            steps.extend(harder.find_map(|step| self.through(&position, step, digit))?);
        }
        let mut way = needed(start, &steps, credited, |reached| is_settled(reached, digit))?;
        let mut reached = start.clone();
        way.iter().for_each(|step| reached.apply(&step.conclusions()));
        way.extend(
            self.listed(&reached, singles).into_iter().find(|single| single.placements.contains(digit)),
        );
        Some(way)
    }

    /// The step and the basics after it, if they settle the digit.
    fn through(&self, position: &Position, step: Deduction, digit: Candidate) -> Option<Vec<Deduction>> {
        if !step.placements.is_empty() {
            return step.placements.contains(digit).then(|| vec![step]);
        }
        let mut reached = position.clone();
        reached.apply(&step.conclusions());
        let mut steps = vec![step];
        self.narrow(&mut reached, &mut steps, digit);
        is_single(&reached, digit).then_some(steps)
    }

    /// Makes the basics' removals, easiest first, until the digit is a single or none is left.
    fn narrow(&self, position: &mut Position, steps: &mut Vec<Deduction>, digit: Candidate) {
        let removing = TechniqueSet::BASICS - TechniqueSet::in_family(Family::Singles);
        while !is_single(position, digit) {
            let Some(step) = best_deduction(&Survey::new(position, &self.solvability), removing) else {
                return;
            };
            position.apply(&step.conclusions());
            steps.push(step);
        }
    }

    fn listed(&self, position: &Position, techniques: TechniqueSet) -> Vec<Deduction> {
        every_deduction(&Survey::new(position, &self.solvability), &Options::only(techniques))
    }
}

fn is_single(position: &Position, digit: Candidate) -> bool {
    digit.members().into_iter().any(|member| position.options(member).len() == 1)
}

fn is_settled(position: &Position, digit: Candidate) -> bool {
    position.placed().contains(digit) || is_single(position, digit)
}

/// The hardest of some steps that follow one another, in the position that it holds in.
fn hardest_of(start: &Position, steps: impl IntoIterator<Item = Deduction>) -> Option<StepAt> {
    let mut position = start.clone();
    let placed = steps.into_iter().map(|step| {
        let before = position.clone();
        position.apply(&step.conclusions());
        (before, step)
    });
    let (position, step) = placed.max_by_key(|(_, step)| step.technique)?;
    Some(StepAt { step: Step::new(&position, step), position })
}
