use serde::{Deserialize, Serialize};

/// Which form of its technique a step takes.
// The order is part of the stored form. Add new cases at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    #[serde(rename = "type-1")]
    Type1,
    #[serde(rename = "type-2")]
    Type2,
    #[serde(rename = "type-3")]
    Type3,
    #[serde(rename = "type-4")]
    Type4,
    #[serde(rename = "type-5")]
    Type5,
    #[serde(rename = "type-6")]
    Type6,
    /// A subset that lies in a line and a box at once.
    Locked,
    Finned,
    Sashimi,
    Grouped,
    Trap,
    Wrap,
    /// A pivot whose wings all have two candidates.
    Simplest,
    DoublyLinked,
    Loop,
    /// A chain that proves its own start.
    ProvesStart,
    Cell,
    House,
    Contradiction,
    BranchingXy,
    Nested,
}
