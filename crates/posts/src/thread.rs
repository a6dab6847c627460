//! Judges the moves that belong to one grid.
//!
//! "False" needs proof. A move that fails is false if it goes against the solution, or if we know where its
//! writer stood. After a move that could not be read, we do not.

use std::cell::Cell;

use lens_messages::{Message, msg};
use lens_model::support::{Departure, Excerpt, Rejection, WrittenMove};
use lens_model::{Conclusions, Deduction, Error, ErrorCode, Position, Solution, Solutions, Step};

use crate::ending::Ending;
use crate::moves::{Move, Verdict};
use crate::stages::{self, Stage};
use crate::standing::Standing;

pub(crate) struct Thread<'a> {
    /// How many more failing moves of the post get a closer look.
    inquiries_left: &'a Cell<usize>,
    standing: Standing,
    solution: Option<Solution>,
    /// What the moves that did not hold claim.
    unproven: Conclusions,
    /// An earlier move was unread, and may have removed anything.
    is_adrift: bool,
}

/// Where a move held, or else where it got furthest.
type Attempt = (Stage, Result<Vec<Deduction>, Rejection>);

/// The verdicts on the moves of one grid.
pub(crate) fn judge(shown: &Position, excerpts: &[Excerpt], inquiries_left: &Cell<usize>) -> Vec<Move> {
    let solutions = shown.try_solutions().ok();
    if solutions == Some(Solutions::None) {
        let fault = Error::no_solution(shown).within(|fault| msg!(nothing_provable, fault));
        return excerpts.iter().map(|it| Move::new(it, shown, None).refused(fault.clone())).collect();
    }
    let thread = Thread {
        inquiries_left,
        standing: Standing::new(shown),
        solution: solutions.and_then(Solutions::unique),
        unproven: Conclusions::default(),
        is_adrift: false,
    };
    thread.judge(excerpts)
}

fn attempt(written: &WrittenMove, stages: impl IntoIterator<Item = Stage>) -> Option<Attempt> {
    let mut furthest: Option<(Stage, Rejection)> = None;
    for stage in stages {
        match written.judge(&stage.position) {
            Ok(deductions) => return Some((stage, Ok(deductions))),
            Err(rejection)
                if furthest.as_ref().is_none_or(|(_, it)| it.progress() < rejection.progress()) =>
            {
                furthest = Some((stage, rejection));
            }
            Err(_) => {}
        }
    }
    furthest.map(|(stage, rejection)| (stage, Err(rejection)))
}

fn holds((_, outcome): &Attempt) -> bool {
    outcome.is_ok()
}

impl Thread<'_> {
    fn judge(mut self, excerpts: &[Excerpt]) -> Vec<Move> {
        let mut moves = Vec::new();
        for (index, excerpt) in excerpts.iter().enumerate() {
            if !excerpt.is_argued && self.standing.bears_out(&excerpt.claimed) {
                self.standing.log(&excerpt.claimed);
                continue;
            }
            let judged = if excerpt.is_argued { self.play(excerpt) } else { vec![self.unargued(excerpt)] };
            if judged.iter().any(|it| it.verdict != Verdict::Holds) {
                self.unproven.placements |= excerpt.claimed.placements;
                self.unproven.eliminations |= excerpt.claimed.eliminations;
            }
            let heads_the_next = excerpts
                .get(index + 1)
                .is_some_and(|next| !excerpt.is_argued && next.is_argued && next.claimed.is_empty());
            self.is_adrift |= !heads_the_next && judged.iter().any(|it| it.verdict == Verdict::Unread);
            moves.push((excerpt, judged));
        }
        // A line that only names what a later move proves is a question or a title.
        moves.retain(|(excerpt, _)| excerpt.is_argued || !self.standing.bears_out(&excerpt.claimed));
        moves.into_iter().flat_map(|(_, moves)| moves).collect()
    }

    fn unargued(&self, excerpt: &Excerpt) -> Move {
        let message = msg!(unargued_move);
        let error =
            self.against_the_solution(excerpt).unwrap_or_else(|| Error::new(ErrorCode::Syntax, message));
        Move::new(excerpt, self.standing.shown(), None).refused(error)
    }

    fn play(&mut self, excerpt: &Excerpt) -> Vec<Move> {
        let written = WrittenMove::new(&excerpt.text);
        let reopened = || attempt(&written, stages::reopened(self.standing.shown(), &excerpt.claimed));
        let Some(mut best) = attempt(&written, self.standing.stages()) else { return Vec::new() };
        if !holds(&best) {
            best = reopened().filter(holds).unwrap_or(best);
        }
        let may_inquire = !holds(&best) && self.take_inquiry();
        if may_inquire && written.is_legible() {
            best = attempt(&written, stages::part_way(self.standing.reached())).filter(holds).unwrap_or(best);
        }
        match best {
            (stage, Ok(deductions)) => self.accept(excerpt, &written, &stage, deductions),
            (stage, Err(rejection)) => vec![self.refuse(excerpt, &written, &stage, rejection, may_inquire)],
        }
    }

    fn take_inquiry(&self) -> bool {
        self.inquiries_left.replace(self.inquiries_left.get().saturating_sub(1)) > 0
    }

    fn refuse(
        &self,
        excerpt: &Excerpt,
        written: &WrittenMove,
        stage: &Stage,
        rejection: Rejection,
        may_mend: bool,
    ) -> Move {
        let played = Move::new(excerpt, &stage.position, stage.note);
        let refutation = self.against_the_solution(excerpt);
        if refutation.is_none() && self.rests_on_the_unproven(written) {
            let message = msg!(rests_on_unproven);
            return played.refused(Error::new(ErrorCode::Syntax, message));
        }
        let mended = may_mend.then(|| written.mend(&stage.position, &rejection)).flatten();
        let error = written.explain(&stage.position, rejection, mended.as_ref());
        let is_faulted = matches!(error.code, ErrorCode::BadLink | ErrorCode::BadConclusion);
        let error =
            if is_faulted && self.is_adrift && refutation.is_none() { in_doubt(error) } else { error };
        Move { suggestion: mended.map(|mended| mended.text), ..played.refused(error) }
    }

    /// The error for a claim that the one solution contradicts.
    fn against_the_solution(&self, excerpt: &Excerpt) -> Option<Error> {
        let (solution, claimed) = (self.solution.filter(|_| excerpt.is_assertion)?, &excerpt.claimed);
        // A block may sweep in a cell that is solved already.
        let removed = claimed.eliminations & solution & *self.standing.shown().candidates();
        let wrong = (removed | (claimed.placements - solution)).iter().next()?;
        // "r1c12=34" says only that the two cells hold the two digits.
        if claimed.placements.digits_in(wrong.cell).len() > 1 {
            return None;
        }
        let truth = solution.digits_in(wrong.cell);
        let message = msg!(against_solution, truth, cell = wrong.cell);
        Some(Error::new(ErrorCode::BadConclusion, message).with_cells(wrong.cell.into()))
    }

    /// A move that is right if an earlier one was is not called false.
    fn rests_on_the_unproven(&self, written: &WrittenMove) -> bool {
        if self.unproven.is_empty() || !written.is_legible() {
            return false;
        }
        let mut position = self.standing.reached().clone();
        position.apply(&self.unproven);
        attempt(written, stages::alone(&position)).as_ref().is_some_and(holds)
    }

    /// One move for each step. The last carries what is said to finish the puzzle.
    fn accept(
        &mut self,
        excerpt: &Excerpt,
        written: &WrittenMove,
        stage: &Stage,
        deductions: Vec<Deduction>,
    ) -> Vec<Move> {
        let mut played = Move::new(excerpt, &stage.position, stage.note);
        if let Some(departure) = written.departure(&deductions) {
            let second = remark_on(departure);
            played.note = Some(match stage.note {
                Some(first) => msg!(two_sentences, first, second).sentence(),
                None => second.sentence(),
            });
        }
        let mut proven = Conclusions::default();
        for deduction in &deductions {
            proven.placements |= deduction.placements;
            proven.eliminations |= deduction.eliminations;
        }
        let reached = self.standing.advance(&stage.position, &proven, &excerpt.claimed);
        let ending = written.ending().map(|claimed| Ending::check(claimed, &stage.position, &reached));
        if ending.as_ref().is_some_and(|ending| ending.holds) {
            self.standing.start_again();
            (self.unproven, self.is_adrift) = Default::default();
        }
        let with_step =
            |deduction| Move { step: Some(Step::new(&stage.position, deduction)), ..played.clone() };
        let mut moves: Vec<Move> = deductions.into_iter().map(with_step).collect();
        if let Some(last) = moves.last_mut() {
            last.ending = ending;
        }
        moves
    }
}

fn in_doubt(error: Error) -> Error {
    let doubted = error.within(|fault| msg!(position_in_doubt, fault));
    Error { code: ErrorCode::Syntax, ..doubted }
}

fn remark_on(departure: Departure) -> Message {
    match departure {
        Departure::UnusedPattern(cells) => msg!(unused_pattern, cells = cells.compact()),
        Departure::UnnamedCells(cells) => msg!(unnamed_cells, cells = cells.compact()),
    }
}
