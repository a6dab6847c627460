//! Steps from outside, which are checked before anything is made of them.

use super::{Error, ErrorCode, Step};
use crate::grid::Position;
use crate::notation::{Objection, Refusal, judge_chain};
use crate::proof::argument::Argument;
use crate::proof::{Conclusions, Deduction, Flaw, Technique, unpack, verify};

impl Deduction {
    /// Succeeds if the step concludes something, and all that it says holds in `position`: its links,
    /// its conclusions, its nodes' states, its causes and its names. It takes bounded time.
    pub fn verify(&self, position: &Position) -> Result<(), Error> {
        self.verified_argument(position).map(drop)
    }

    /// Like [`Self::verify`], and says what kind of argument the graph is.
    pub fn verified_argument(&self, position: &Position) -> Result<Argument, Error> {
        if self.conclusions().is_empty() {
            return Err(Flaw::NoConclusion.into());
        }
        Ok(verify(position, self)?)
    }

    /// Like [`Self::verify`], but accepts a graph that has not reached a conclusion.
    pub fn verify_partial(&self, position: &Position) -> Result<(), Error> {
        verify(position, self)?;
        Ok(())
    }
}

/// Reads what [`encode`](crate::encode) wrote, and verifies it.
pub fn decode(stored: &str) -> Result<(Position, Deduction), Error> {
    let (position, deduction) = unpack(stored)?;
    deduction.verify(&position)?;
    Ok((position, deduction))
}

/// A person's chain as a step, with all that it places or removes.
///
/// A chain that fails gives an error whose `partial` holds as much of it as is true.
pub fn check(position: &Position, eureka: &str) -> Result<Step, Error> {
    match judge_chain(position, eureka) {
        Ok(deduction) => Ok(Step::new(position, deduction)),
        Err(refusal) => Err(refused(position, refusal)),
    }
}

fn refused(position: &Position, refusal: Refusal) -> Error {
    let Refusal { objection, complaint, held } = refusal;
    let error = |code: ErrorCode| Error::complaining(code, complaint);
    let error = match objection {
        Objection::Empty => error(ErrorCode::Empty),
        Objection::TooLong => error(ErrorCode::TooLarge),
        Objection::Unreadable { line, column } => error(ErrorCode::Syntax).at(line, column),
        Objection::Link => {
            Error { link: held.as_ref().map(|graph| graph.links.len()), ..error(ErrorCode::BadLink) }
        }
        Objection::Conclusion => error(ErrorCode::BadConclusion),
    };
    let so_far =
        held.map(|graph| Deduction::new(Technique::AlsAic, Conclusions::default(), graph.into_proof(None)));
    Error { partial: so_far.map(|deduction| Box::new(Step::new(position, deduction))), ..error }
}
