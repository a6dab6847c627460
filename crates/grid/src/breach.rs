//! What can be wrong with a grid's digits.

use std::fmt;

use super::{Candidate, Cell, CellSet, Group, House};
use lens_messages::{Arg, Message, msg};

/// Whole sentences about a fault, and the cells that they blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    /// What is wrong.
    pub message: Message,
    /// Where.
    pub cells: CellSet,
}

/// A way in which digits or a change to them break the rules of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breach {
    /// Some house has two of these placed digits.
    Repeated(Group),
    /// These open cells have no pencil mark left.
    Bare(CellSet),
    /// A given cannot be changed.
    Given(Cell),
    /// Placed digits rule out a pencil mark.
    Blocked {
        /// What was to be written.
        mark: Candidate,
        /// The cells of those digits.
        by: CellSet,
    },
    /// A sheet has no room for another arrow.
    Crowded,
}

impl Breach {
    /// The breach in a player's words.
    pub fn complaint(self) -> Complaint {
        let (message, cells) = match self {
            Self::Repeated(placed) => repeated(placed),
            Self::Bare(cells) => (msg!(bare_cells, cells = Arg::list(cells)), cells),
            Self::Given(cell) => (msg!(given_cell, cell), cell.into()),
            Self::Blocked { mark: Candidate { digit, cell }, by } => {
                (msg!(blocked_mark, cell, digit, by), by)
            }
            Self::Crowded => (msg!(too_many_arrows, most = MOST_ARROWS), CellSet::EMPTY),
        };
        Complaint { message, cells }
    }
}

/// More would only hide the grid.
pub(crate) const MOST_ARROWS: usize = 100;

fn repeated(Group { digit, cells }: Group) -> (Message, CellSet) {
    let house = House::all().find(|house| (cells & house.cells()).len() > 1);
    let cells = house.map_or(cells, |house| cells & house.cells());
    (msg!(repeated_digit, digit, house = Arg::list(house), cells = Arg::list(cells)), cells)
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.complaint().message.sentence())
    }
}

impl std::error::Error for Breach {}
