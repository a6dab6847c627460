//! The vocabulary of a sudoku grid.

mod candidate;
mod candidate_set;
mod cell;
mod digit;
mod edit;
mod house;
mod member;
mod names;
mod position;
mod record;
mod solutions;

pub use candidate::{Candidate, Group};
pub use candidate_set::CandidateSet;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use edit::{Edit, Mistakes};
pub use house::{House, HouseKind, HouseSet};
pub use member::Member;
pub use position::Position;
pub use record::PositionRecord;
pub use solutions::{Solution, Solutions};
