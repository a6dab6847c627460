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

pub(crate) use self::flaw::{Flaw, Part};
use super::Deduction;
use super::argument::Argument;
use crate::grid::Position;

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
