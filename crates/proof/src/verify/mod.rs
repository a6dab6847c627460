//! Checks a deduction that came from outside, before it is applied, told or drawn.
//!
//! Each stage relies on those before it:
//!
//! 1. `references`: the step is of bounded size, and all that it names exists.
//! 2. `logic`: every link and deadly set holds, and the conclusions follow. This is the proof, and it
//!    knows nothing of techniques.
//! 3. `telling`: the graph reads as an [`Argument`], and its states, roles, covers, causes, table and
//!    names all agree with that reading.

mod aliases;
mod deadly;
mod flaw;
mod logic;
mod references;
mod refute;
mod telling;

pub use self::flaw::{Flaw, Part};
use super::Deduction;
use super::argument::Argument;
use lens_grid::Position;

impl Deduction {
    /// Succeeds if the step concludes something, and all that it says holds in `position`: its links,
    /// its conclusions, its nodes' states, its causes and its names. It takes bounded time.
    pub fn verify(&self, position: &Position) -> Result<(), Flaw> {
        self.verified_argument(position).map(drop)
    }

    /// Like [`Self::verify`], and says what kind of argument the graph is.
    pub fn verified_argument(&self, position: &Position) -> Result<Argument, Flaw> {
        if self.conclusions().is_empty() {
            return Err(Flaw::NoConclusion);
        }
        verify(position, self)
    }

    /// Like [`Self::verify`], but accepts a graph that has not reached a conclusion.
    pub fn verify_partial(&self, position: &Position) -> Result<(), Flaw> {
        verify(position, self).map(drop)
    }
}

/// The argument that the deduction makes, if all that it says is true. It may conclude nothing.
pub(crate) fn verify(position: &Position, deduction: &Deduction) -> Result<Argument, Flaw> {
    references::check(position, deduction)?;
    logic::check(position, deduction)?;
    let argument = Argument::read(position, deduction).ok_or(Flaw::Shapeless)?;
    telling::check(position, deduction, &argument)?;
    Ok(argument)
}

/// Whether all that the deduction names is there.
pub(super) fn is_whole(position: &Position, deduction: &Deduction) -> bool {
    references::check(position, deduction).is_ok()
}
