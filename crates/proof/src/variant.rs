use serde::{Deserialize, Serialize};

/// Which form of its technique a step takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// The first form of a rectangle, wing, exclusion or AIC, as its lesson numbers them.
    #[serde(rename = "type-1")]
    Type1,
    /// The second form of the same techniques.
    #[serde(rename = "type-2")]
    Type2,
    /// A unique rectangle whose extras join a naked subset.
    #[serde(rename = "type-3")]
    Type3,
    /// A unique rectangle with one digit confined to its roof.
    #[serde(rename = "type-4")]
    Type4,
    /// A unique rectangle with one extra digit, in opposite corners or three.
    #[serde(rename = "type-5")]
    Type5,
    /// A unique rectangle with one digit forming an X-Wing.
    #[serde(rename = "type-6")]
    Type6,
    /// A subset that lies in a line and a box at once.
    Locked,
    /// A fish with fins.
    Finned,
    /// A finned fish that would be incomplete without its fins.
    Sashimi,
    /// A Two-String Kite or a W-Wing with a group at one end of a link.
    Grouped,
    /// Both colours exclude a candidate.
    Trap,
    /// One colour contradicts itself.
    Wrap,
    /// A pivot whose wings all have two candidates.
    Simplest,
    /// Two almost locked sets with two restricted commons.
    DoublyLinked,
    /// A chain whose ends exclude each other.
    Loop,
    /// A chain that proves its own start.
    ProvesStart,
    /// Forcing, with a case for each digit of a cell.
    Cell,
    /// Forcing, with a case for each place of a digit in a house.
    House,
    /// Forcing, from one supposition that fails.
    Contradiction,
    /// Cell forcing whose cases are all XY-Chains.
    BranchingXy,
    /// A net that refutes further suppositions on its way.
    Nested,
    /// Forcing, with a case for each guardian of a deadly pattern.
    Guardians,
}
