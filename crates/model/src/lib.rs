//! The shapes that Sudoku Lens is built on.
//!
//! A [`Position`] is a grid with pencil marks. A [`Deduction`] is a link [`Graph`] that proves some
//! [`Conclusions`] there. A [`Step`] is a deduction with its name, notation and walk-through, all of
//! which are made from the graph.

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
