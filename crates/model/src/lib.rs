//! The shapes that Sudoku Lens is built on.
//!
//! A [`Position`] is a grid with pencil marks. A [`Deduction`] is a link [`graph`] that proves some
//! [`Conclusions`] there. A [`Step`] is a deduction with its name, notation and walk-through, all of
//! which are made from the graph and the kind of [`argument`] that it makes.
//!
//! This crate is the public face of the floors beneath it: grid, proof, words and notation.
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

mod error;
mod outlook;
mod step;
mod stored;
mod what_if;
mod written;

pub use error::{Error, ErrorCode, MOST_BYTES, TextPlace};
pub use lens_grid::sheet::{Arrow, ArrowKind, Change, Highlights, Label, Layer, Markup, Notes, Paint, Sheet};
pub use lens_grid::{
    Breach, Candidate, CandidateSet, Cell, CellSet, Conclusions, Digit, DigitSet, Edit, Group, House,
    HouseKind, HouseSet, Member, Mistakes, Position, Solution, Solutions, Unsettled,
};
pub use lens_messages::{Message, add_language, language, set_language};
pub use lens_notation::{find_chain, signed};
pub use lens_proof::what_if::{Spread, Supposition, WhatIf};
pub use lens_proof::{
    Answer, Band, Deduction, Family, Flaw, Page, Story, StoryFault, Technique, TechniqueInfo, TechniqueSet,
    Variant, argument, encode, encode_sheet, graph, next_links,
};
pub use lens_words::{
    Account, Hint, Interlude, Passage, Sentence, account, hint, interlude, link_reason, stage_name,
};
pub use outlook::{Finish, Outlook};
pub use step::{Step, after};
pub use stored::{decode, decode_sheet};
pub use what_if::{Findings, Inquiry, what_if};
pub use written::check;

/// What a new technique is written with, beside the patterns in [`argument`]. A program that only
/// finds, checks or draws steps needs none of it.
pub mod proving {
    pub use lens_grid::Trial;
    pub use lens_proof::Proof;
    pub use lens_proof::argument::{Chain, Pattern, Reason, StrongLink};
}

/// Helpers that the project's crates share. They are no part of the API, and may change in any release.
#[doc(hidden)]
pub mod support {
    pub use crate::written::{Rejection, WrittenMove};
    pub use lens_grid::PositionRecord;
    pub use lens_grid::sheet::{MarkupRecord, Painted};
    pub use lens_notation::{
        ClaimedEnding, Departure, Excerpt, LONGEST_MOVE, Marks, Mended, Quest, excerpts,
    };
    pub use lens_proof::net;
    pub use lens_words::color_name;
}
