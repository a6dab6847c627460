//! A claim that easy steps finish the puzzle after a move.

use lens_model::Position;
use lens_model::support::ClaimedEnding;
use lens_model::support::prose::counted;
use lens_solver::Finish;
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
        let mut position = Finish::Basics.made_in(before);
        position.catch_up(reached);
        let left_by = |steps: Finish| steps.made_in(&position).open().len();
        let (claimed, steps) = match claimed {
            ClaimedEnding::Singles => (Finish::Singles, "Singles"),
            ClaimedEnding::Basics => (Finish::Basics, "The basics"),
        };
        let left = left_by(claimed);
        let message = if left == 0 {
            format!("{steps} then finish the puzzle, as claimed.")
        } else if left_by(Finish::Basics) == 0 {
            "Singles alone do not then finish the puzzle: it takes an intersection or a subset too."
                .to_owned()
        } else {
            format!("{steps} do not then finish the puzzle: they leave {} open.", counted(left, "cell"))
        };
        Self { claimed, holds: left == 0, message }
    }
}
