//! The shapes that Sudoku Lens is built on.
//!
//! A [`Position`] is a grid with pencil marks. A [`Deduction`] is a link [`graph`] that proves some
//! [`Conclusions`] there. A [`Step`] is a deduction with its name, notation and walk-through, all of
//! which are made from the graph.
//!
//! ```
//! use lens_model::{Position, check, decode, encode};
//!
//! // Leave two pencil marks in each of three cells.
//! let mut position = Position::empty();
//! for (cell, kept) in [("r1c1", "37"), ("r1c5", "57"), ("r5c5", "35")] {
//!     for digit in "123456789".chars().filter(|&digit| !kept.contains(digit)) {
//!         position.remove(format!("{digit}{cell}").parse()?);
//!     }
//! }
//! let step = check(&position, "(3=7)r1c1 - (7=5)r1c5 - (5=3)r5c5")?;
//! assert_eq!((&step.name[..], &step.summary[..]), ("XY-Wing", "r5c1 cannot be 3."));
//! assert_eq!(decode(&encode(&position, &step))?, (position, step.deduction));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bit_set;
mod error;
mod eureka;
pub mod graph;
mod grid;
pub mod proving;
mod step;
#[doc(hidden)]
pub mod support;
mod technique;
mod words;

pub use error::{Error, ErrorCode, MOST_BYTES, TextPlace};
pub use eureka::{check, find_chain};
pub use grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Edit, Group, House, HouseKind, HouseSet, Member,
    Mistakes, Position, Solution, Solutions,
};
pub use step::{Conclusions, Deduction, Sentence, Step, Variant, decode, encode};
pub use technique::{Band, Family, Technique, TechniqueInfo, TechniqueSet};
pub use words::Hint;
