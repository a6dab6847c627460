//! The vocabulary of a sudoku grid.

mod breach;
mod candidate;
mod candidate_set;
mod cell;
mod digit;
mod edit;
mod house;
mod member;
mod mistakes;
mod names;
mod position;
mod record;
mod solutions;
mod trial;

pub(crate) use breach::Breach;
pub use candidate::{Candidate, Group};
pub use candidate_set::CandidateSet;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use edit::Edit;
pub use house::{House, HouseKind, HouseSet};
pub use member::Member;
pub(crate) use mistakes::Diagnosis;
pub use mistakes::Mistakes;
pub use position::Position;
pub use record::PositionRecord;
pub use solutions::{Solution, Solutions, Unsettled};
pub use trial::Trial;
