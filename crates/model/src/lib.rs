//! The shapes that Sudoku Lens is built on.
//!
//! A [`Position`] is a grid with pencil marks. A [`Deduction`] is a link [`graph`] that proves some
//! [`Conclusions`] there. A [`Step`] is a deduction with its name, notation and walk-through, all of
//! which are made from the graph and the kind of [`argument`] that it makes.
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

// Each of these uses only those above it; a test holds them to that.
mod bit_set;
mod sorted;

mod grid;

mod sheet;

mod proof;

mod words;

mod notation;

mod api;

pub use api::{Error, ErrorCode, MOST_BYTES, Step, TextPlace, Told, check, decode};
pub use grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Edit, Group, House, HouseKind, HouseSet, Member,
    Mistakes, Position, Solution, Solutions, Unsettled,
};
pub use notation::find_chain;
pub use proof::{
    Band, Conclusions, Deduction, Family, Page, Story, Technique, TechniqueInfo, TechniqueSet, Variant,
    argument, encode, graph,
};
pub use sheet::{Arrow, ArrowKind, Change, Highlights, Label, Layer, Markup, Notes, Paint, Sheet};
pub use words::{Hint, Interlude, Passage, Sentence};

/// What a new technique is written with, beside the patterns in [`argument`]. A program that only
/// finds, checks or draws steps needs none of it.
pub mod proving {
    pub use crate::grid::Trial;
    pub use crate::proof::Proof;
    pub use crate::proof::argument::{Chain, Pattern, Reason, StrongLink};
}

/// Helpers that the project's crates share. They are no part of the API, and may change in any release.
#[doc(hidden)]
pub mod support {
    pub use crate::api::{Rejection, WrittenMove};
    pub use crate::grid::PositionRecord;
    pub use crate::notation::{ClaimedEnding, Departure, Excerpt, LONGEST_MOVE, Mended, excerpts};
    pub use crate::proof::net;
    pub use crate::sheet::{MarkupRecord, Painted};
    pub use crate::sorted::sorted_by_key;
    pub use crate::words::prose;
}
