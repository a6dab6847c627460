//! Steps on one line, as forums write them: written from a graph, and read back into one.
//!
//! Each notation has a reader in `read`, and all of them make a `tree`. `judge` holds the tree against
//! the board, `draw` turns what held into graphs, and the verifier has the last word on those.
//!
//! Every term, sign and claim is either judged or refused as unreadable. Only prose is passed over.

mod departure;
mod draw;
mod judge;
mod read;
mod refusal;
mod slips;
mod tree;
mod write;

pub use departure::Departure;
pub(crate) use departure::departure;
pub(crate) use judge::judge;
pub(crate) use read::read;
pub use read::{Excerpt, LONGEST_MOVE, excerpts, find_chain};
pub(crate) use refusal::{Objection, Refusal};
pub use slips::Mended;
pub(crate) use slips::mend;
pub use tree::ClaimedEnding;
pub(crate) use tree::Written;
pub(crate) use write::write;
