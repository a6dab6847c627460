//! Reasoning that a person wrote, as steps or as an error.

use super::{Error, ErrorCode, Step};
use lens_grid::{Conclusions, Position};
use lens_notation::{
    ClaimedEnding, Departure, Finder, Marks, Mended, Named, Naming, Objection, Refusal, Written,
};
use lens_proof::{Deduction, Technique};

/// A person's chain or pattern as a step, with all that it places or removes.
///
/// Every claim is checked. Where no one graph holds them all, as when an inner node is a second end, the
/// step is the first of several. A chain that fails gives an error whose `partial` holds as much of it as
/// is true.
///
/// It searches for nothing, so a pattern that is only named is unread. `lens_solver::check` finds those too.
pub fn check(position: &Position, eureka: &str) -> Result<Step, Error> {
    WrittenMove::new(eureka).check(position)
}

/// One move, read once so that it can be judged in several positions.
pub struct WrittenMove<'a> {
    text: &'a str,
    written: Result<Written, Refusal>,
    named: Option<NamedPattern>,
}

/// The pattern that a move names, and the search for it. A program that never searches links none of that.
struct NamedPattern {
    naming: Naming,
    judge: Box<NamedJudge>,
}

type NamedJudge = dyn Fn(&Position, &Naming, Named) -> Result<Vec<Deduction>, Refusal>;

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
        Self { text, written: lens_notation::read(text), named: None }
    }

    /// The same, but `find` looks for a pattern that the text only names. It may speak of its grid's `marks`.
    pub fn with_search(text: &'a str, marks: &Marks, find: Finder) -> Self {
        let written = lens_notation::read(text).map(|written| written.marked(text, marks));
        let judge: Box<NamedJudge> = Box::new(move |position, naming, named| {
            lens_notation::judge_naming(position, naming, named, find)
        });
        let named = lens_notation::read_naming(text, marks).map(|naming| NamedPattern { naming, judge });
        Self { text, written, named }
    }

    /// Whether it is in a notation that is known, or names a technique.
    pub fn is_legible(&self) -> bool {
        self.written.is_ok() || self.named.is_some()
    }

    /// What it says is then enough to finish the puzzle.
    pub fn ending(&self) -> Option<ClaimedEnding> {
        self.written.as_ref().map_or_else(|_| self.named.as_ref()?.naming.ending, |written| written.ending)
    }

    /// Its first step, or why it has none.
    pub fn check(&self, position: &Position) -> Result<Step, Error> {
        match self.judge(position) {
            Ok(mut deductions) => Ok(Step::new(position, deductions.swap_remove(0))),
            Err(rejection) => {
                let mended = self.mend(position, &rejection);
                Err(self.explain(position, rejection, mended.as_ref()))
            }
        }
    }

    /// The steps that it makes, each verified. There is at least one.
    pub fn judge(&self, position: &Position) -> Result<Vec<Deduction>, Rejection> {
        self.as_written(position).or_else(|refusal| self.by_name(position, refusal)).map_err(Rejection)
    }

    fn as_written(&self, position: &Position) -> Result<Vec<Deduction>, Refusal> {
        lens_notation::judge(position, self.written.as_ref().map_err(Refusal::clone)?)
    }

    /// A link that was written, and is wrong, is not made good by finding a right one.
    fn by_name(&self, position: &Position, refusal: Refusal) -> Result<Vec<Deduction>, Refusal> {
        let Some(NamedPattern { naming, judge }) = &self.named else { return Err(refusal) };
        let judge = |named: Named| judge(position, naming, named);
        let is_reasoned = self.written.as_ref().is_ok_and(Written::is_reasoned);
        match refusal.objection {
            _ if !naming.has_links => judge(Named::InPart),
            _ if !is_reasoned => judge(Named::InPart).map_err(|_| refusal),
            Objection::Link => Err(refusal),
            _ => judge(Named::InFull).map_err(|_| refusal),
        }
    }

    /// How the steps that it was judged to make in that position differ from what it says, if they do.
    pub fn departure(&self, position: &Position, steps: &[Deduction]) -> Option<Departure> {
        if self.named.is_some() && self.as_written(position).is_err() {
            return Some(Departure::FoundByName);
        }
        lens_notation::departure(self.written.as_ref().ok()?, steps)
    }

    /// The move put right, if one slip explains its rejection. It is judged again some two hundred times.
    pub fn mend(&self, position: &Position, rejection: &Rejection) -> Option<Mended> {
        if self.named.as_ref().is_some_and(|named| !named.naming.has_links) {
            return None;
        }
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
