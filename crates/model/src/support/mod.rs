//! Helpers that the project's crates share. They are no part of the API, and may change in any release.

pub mod prose;
mod sorted;

pub use sorted::sorted_by_key;

pub use crate::grid::PositionRecord;
