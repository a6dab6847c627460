//! What a step buys.

use serde::Serialize;

/// Where a step leads. The better of two outlooks is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outlook {
    /// The cells that it and the basics after it fill.
    pub placed: usize,
    /// What is then enough to finish the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub finishes: Option<Finish>,
}

/// The steps that are enough to finish a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    /// Singles, intersections and subsets.
    Basics,
    /// Singles alone.
    Singles,
}
