use serde::de::Error as _;
use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, Position};

/// A position as JavaScript and JSON see it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Position"))]
pub struct PositionRecord {
    /// 81 characters, "." where there is no given.
    givens: String,
    /// The givens and the placed digits.
    digits: String,
    /// 81 entries such as "147"; "" for a solved cell.
    candidates: Vec<String>,
    /// One line that parses back to this position.
    #[serde(skip_deserializing)]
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

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PositionRecord { givens, digits, candidates, .. } = PositionRecord::deserialize(deserializer)?;
        if [givens.len(), digits.len(), candidates.len()] != [81; 3] {
            return Err(D::Error::custom("a position has 81 cells"));
        }
        let digit = |line: &str, index: usize| Digit::from_char(line.as_bytes()[index].into());
        let given = Cell::all().filter(|cell| digit(&givens, cell.index()).is_some()).collect();
        let mut position = Self::new(&std::array::from_fn(|index| digit(&digits, index)), given)
            .map_err(D::Error::custom)?;
        let marks = Cell::all()
            .zip(&candidates)
            .flat_map(|(cell, marks)| marks.chars().filter_map(Digit::from_char).map(move |it| it.at(cell)));
        position.retain(marks.collect());
        Ok(position)
    }
}
