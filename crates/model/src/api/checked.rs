//! Steps from outside, which are checked before anything is made of them.

use super::Error;
use crate::grid::Position;
use crate::proof::argument::Argument;
use crate::proof::{Deduction, Flaw, unpack, verify};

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
