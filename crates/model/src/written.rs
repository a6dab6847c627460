//! Reasoning that a person wrote, as steps or as an error.

use super::{Error, ErrorCode, Step};
use lens_grid::{Conclusions, Position};
use lens_notation::{ClaimedEnding, Departure, Mended, Objection, Refusal, Written};
use lens_proof::{Deduction, Technique};

/// A person's chain or pattern as a step, with all that it places or removes.
///
/// Every claim is checked. Where no one graph holds them all, as when an inner node is a second end, the
/// step is the first of several. A chain that fails gives an error whose `partial` holds as much of it as
/// is true.
pub fn check(position: &Position, eureka: &str) -> Result<Step, Error> {
    let written = WrittenMove::new(eureka);
    match written.judge(position) {
        Ok(mut deductions) => Ok(Step::new(position, deductions.swap_remove(0))),
        Err(rejection) => {
            let mended = written.mend(position, &rejection);
            Err(written.explain(position, rejection, mended.as_ref()))
        }
    }
}

/// One move, read once so that it can be judged in several positions.
pub struct WrittenMove<'a> {
    text: &'a str,
    written: Result<Written, Refusal>,
}

/// Why a move was not accepted in one position.
pub struct Rejection(Refusal);

impl Rejection {
    /// How far the judging got. The position in which a move gets furthest is the one that was meant.
    pub fn progress(&self) -> usize {
        self.0.progress()
    }
}

impl<'a> WrittenMove<'a> {
    /// Text that cannot be read is rejected in every position.
    pub fn new(text: &'a str) -> Self {
        Self { text, written: lens_notation::read(text) }
    }

    /// Whether it is in a notation that is known.
    pub fn is_legible(&self) -> bool {
        self.written.is_ok()
    }

    /// What it says is then enough to finish the puzzle.
    pub fn ending(&self) -> Option<ClaimedEnding> {
        self.written.as_ref().ok()?.ending
    }

    /// The steps that it makes, each verified. There is at least one.
    pub fn judge(&self, position: &Position) -> Result<Vec<Deduction>, Rejection> {
        lens_notation::judge(position, self.written.as_ref().map_err(|it| Rejection(it.clone()))?)
            .map_err(Rejection)
    }

    /// How the steps that it was judged to make differ from what it says, if they do.
    pub fn departure(&self, steps: &[Deduction]) -> Option<Departure> {
        lens_notation::departure(self.written.as_ref().ok()?, steps)
    }

    /// The move put right, if one slip explains its rejection. It is judged again some two hundred times.
    pub fn mend(&self, position: &Position, rejection: &Rejection) -> Option<Mended> {
        lens_notation::mend(position, self.text, rejection.0.at)
    }

    /// The error for a rejection in that position.
    pub fn explain(&self, position: &Position, rejection: Rejection, mended: Option<&Mended>) -> Error {
        let remarks = mended.map(|mended| mended.remark.clone());
        let id = rejection.0.complaint.message.id();
        let Refusal { objection, complaint, at, held } =
            remarks.into_iter().fold(rejection.0, Refusal::adding);
        let error = |code: ErrorCode| Error::complaining(code, complaint);
        let error = match objection {
            Objection::Empty => error(ErrorCode::Empty),
            Objection::TooLong => error(ErrorCode::TooLarge),
            Objection::Unreadable => self.placed(error(ErrorCode::Syntax), at),
            Objection::Link => {
                Error { link: held.as_ref().map(|graph| graph.links.len()), ..error(ErrorCode::BadLink) }
            }
            Objection::Conclusion => error(ErrorCode::BadConclusion),
        };
        let so_far = held
            .map(|graph| Deduction::new(Technique::AlsAic, Conclusions::default(), graph.into_proof(None)));
        Error { id, partial: so_far.map(|deduction| Box::new(Step::new(position, deduction))), ..error }
    }

    /// The error with the line and column of the character `at`, unless that lies beyond the text.
    fn placed(&self, error: Error, at: usize) -> Error {
        if at > self.text.chars().count() {
            return error;
        }
        let before: String = self.text.chars().take(at).collect();
        let column = before.rsplit('\n').next().map_or(0, |line| line.chars().count());
        error.at(before.split('\n').count(), column + 1)
    }
}
