//! The vocabulary of a sudoku grid.

mod candidate;
mod cell;
mod digit;
mod edit;
mod house;
mod member;
mod names;
mod position;
mod record;
mod solutions;

pub use candidate::{Candidate, CandidateSet, Group};
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use edit::{Edit, Mistakes};
pub use house::{House, HouseKind, HouseSet};
pub use member::Member;
pub use position::Position;
pub use record::PositionRecord;
pub use solutions::{Solution, Solutions};
