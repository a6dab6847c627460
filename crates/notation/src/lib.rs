//! Steps on one line, as forums write them: written from a graph, and read back into one.
//!
//! Each notation has a reader in `read`, and all of them make a `tree`. `judge` holds the tree against
//! the board, `draw` turns what held into graphs, and the verifier has the last word on those.
//! A move that only names its pattern is read as a `Naming`, for which a caller's search finds the step.
//!
//! Every term, sign and claim is either judged or refused as unreadable. Only prose is passed over.
//! Notation is the same in every language; only the refusals are messages.

#![warn(missing_docs)]

mod departure;
mod draw;
mod judge;
mod read;
mod refusal;
mod slips;
mod tree;
mod write;

pub use departure::{Departure, departure};
pub use judge::{Finder, Named, Quest, judge, judge_naming};
pub use read::{Excerpt, LONGEST_MOVE, Marks, excerpts, find_chain, read, read_naming};
pub use refusal::{Objection, Refusal};
pub use slips::{Mended, mend};
pub use tree::{ClaimedEnding, Naming, Written};
pub use write::{signed, write};
