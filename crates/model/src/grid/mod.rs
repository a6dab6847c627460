//! The vocabulary of a sudoku grid.

mod candidate;
mod cell;
mod digit;
mod house;
mod member;
mod names;
mod position;
mod propagation;
mod solutions;

pub use candidate::{Candidate, CandidateSet, Group};
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use house::{House, HouseKind, HouseSet};
pub use member::Member;
pub use position::{Position, PositionRecord};
pub use propagation::Trial;
pub use solutions::{Solution, Solutions};
