//! The shapes that Sudoku Lens is built on.
//!
//! A [`Position`] is a grid with pencil marks. A [`Deduction`] is a link [`Graph`] that proves some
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

mod bit_set;
mod chain;
mod error;
mod eureka;
mod grid;
mod sorted;
mod step;
mod technique;
mod words;

pub use chain::{Chain, Reason, StrongLink};
pub use error::{Error, ErrorCode, TextPlace};
pub use eureka::{check, find_chain};
pub use grid::*;
pub use sorted::sorted_by_key;
pub use step::*;
pub use technique::{Band, Family, Technique, TechniqueInfo, TechniqueSet};
pub use words::{Hint, prose};
