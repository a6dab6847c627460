use serde::Serialize;

use super::{Cell, CellSet, Position};

/// A position as JavaScript and JSON see it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Position"))]
pub struct PositionRecord {
    /// 81 characters, "." where there is no given.
    givens: String,
    /// The givens and the placed digits.
    digits: String,
    /// 81 entries such as "147"; "" for a solved cell.
    candidates: Vec<String>,
    /// One line that parses back to this position.
    text: String,
}

impl Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PositionRecord {
            givens: self.line(self.givens()),
            digits: self.line(CellSet::ALL),
            candidates: Cell::all().map(|cell| self.marks(cell).to_string()).collect(),
            text: self.to_string(),
        }
        .serialize(serializer)
    }
}
