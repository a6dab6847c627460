//! A claim that easy steps finish the puzzle after a move.

use lens_messages::msg;
use lens_model::support::ClaimedEnding;
use lens_model::{Finish, Position};
use lens_solver::exhaust;
use serde::Serialize;

/// A claim such as `stte`, checked. A wrong one does not make its move false.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Ending {
    /// What is said to finish the puzzle.
    pub claimed: Finish,
    /// Whether it does.
    pub holds: bool,
    /// The same in a player's words.
    pub message: String,
}

impl Ending {
    /// The move was made in `before`, and left `reached`.
    pub(crate) fn check(claimed: ClaimedEnding, before: &Position, reached: &Position) -> Self {
        // Its writer will have made the basics that were there before the move.
        let mut position = exhaust(before, Finish::Basics);
        position.catch_up(reached);
        let left_by = |steps: Finish| exhaust(&position, steps).open().len();
        let claimed = match claimed {
            ClaimedEnding::Singles => Finish::Singles,
            ClaimedEnding::Basics => Finish::Basics,
        };
        let (left, by_singles) = (left_by(claimed), claimed == Finish::Singles);
        let message = if left == 0 {
            msg!(ending_holds, by_singles)
        } else if left_by(Finish::Basics) == 0 {
            msg!(ending_needs_basics)
        } else {
            msg!(ending_fails, by_singles, left)
        };
        Self { claimed, holds: left == 0, message: message.sentence() }
    }
}
