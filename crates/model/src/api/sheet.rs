//! The sheet's calls that can fail, with their failures put into words.

use super::{Error, ErrorCode};
use crate::grid::Position;
use crate::sheet::{Change, Markup, Sheet};

impl Sheet {
    /// Reads what [`encode`](Self::encode) wrote.
    pub fn decode(stored: &str) -> Result<Self, Error> {
        let unreadable =
            |fault: String| Error::new(ErrorCode::Syntax, format!("This grid cannot be opened: {fault}."));
        Self::unpack(stored).map_err(|flaw| unreadable(flaw.clause()))
    }

    /// The sheet after a change.
    pub fn changed(&self, change: &Change) -> Result<Self, Error> {
        let crowded = || format!("A grid can hold {} arrows. Take some off first.", Markup::MOST_ARROWS);
        self.after(change).ok_or_else(|| Error::new(ErrorCode::TooLarge, crowded()))
    }

    /// What the solver takes. It fails if digits clash, or if a cell has no candidate left.
    pub fn position(&self) -> Result<Position, Error> {
        Ok(self.derive()?)
    }
}
