//! The vocabulary of a sudoku grid: cells, digits, houses, positions, and a person's sheet.

#![warn(missing_docs)]

mod bit_set;
mod blocks;
mod breach;
mod candidate;
mod candidate_set;
mod cell;
mod conclusions;
mod digit;
mod edit;
mod house;
mod member;
mod mistakes;
mod names;
mod position;
mod record;
mod said;
pub mod sheet;
mod solutions;
mod trial;

pub use blocks::{blocks, by_house};
pub use breach::{Breach, Complaint};
pub use candidate::{Candidate, Group};
pub use candidate_set::CandidateSet;
pub use cell::{Cell, CellSet};
pub use conclusions::Conclusions;
pub use digit::{Digit, DigitSet};
pub use edit::Edit;
pub use house::{House, HouseKind, HouseSet};
pub use member::Member;
pub use mistakes::Mistakes;
pub use position::Position;
pub use record::PositionRecord;
pub use solutions::{Solution, Solutions, Unsettled};
pub use trial::Trial;
