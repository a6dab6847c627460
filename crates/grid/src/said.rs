//! The grid's things as the arguments of messages.

use super::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Member};
use lens_messages::{Arg, Message, msg};

/// Past this many cells, a list is written in blocks such as r1c357.
const LONGEST_LIST: usize = 5;

impl From<Digit> for Arg {
    fn from(digit: Digit) -> Self {
        Self::Number(digit.value().into())
    }
}

impl From<DigitSet> for Arg {
    fn from(digits: DigitSet) -> Self {
        Self::list(digits)
    }
}

impl From<Cell> for Arg {
    fn from(cell: Cell) -> Self {
        cell.name().into()
    }
}

impl From<CellSet> for Arg {
    fn from(cells: CellSet) -> Self {
        if cells.len() <= LONGEST_LIST {
            return Self::list(cells);
        }
        Self::List { items: cells.to_string().split(',').map(Self::text).collect(), count: cells.len() }
    }
}

impl CellSet {
    /// The cells as a message's argument, in one word such as r1c357.
    pub fn compact(self) -> Arg {
        Arg::List { items: vec![Arg::text(self)], count: self.len() }
    }
}

impl From<Candidate> for Arg {
    fn from(candidate: Candidate) -> Self {
        Self::text(candidate)
    }
}

impl From<Member> for Arg {
    fn from(member: Member) -> Self {
        Self::text(member)
    }
}

impl House {
    /// "row 3".
    pub fn name(self) -> Message {
        let number = self.offset() + 1;
        match self.kind() {
            HouseKind::Row => msg!(row, number),
            HouseKind::Column => msg!(column, number),
            HouseKind::Box => msg!(block, number),
        }
    }
}

impl From<House> for Arg {
    fn from(house: House) -> Self {
        house.name().into()
    }
}

/// A catalogue selects by `row`, `column` and `box`.
impl From<HouseKind> for Arg {
    fn from(kind: HouseKind) -> Self {
        ["row", "column", "box"][kind as usize].into()
    }
}

/// "rows 1 and 7", or "row 1, column 4 and box 9".
impl From<HouseSet> for Arg {
    fn from(houses: HouseSet) -> Self {
        let is_shared = |kind: &HouseKind| houses.len() > 1 && houses.iter().all(|it| it.kind() == *kind);
        let Some(kind) = houses.first().map(House::kind).filter(is_shared) else { return Self::list(houses) };
        let numbers = Self::list(houses.iter().map(|house| house.offset() + 1));
        let together = msg!(houses, kind, numbers);
        Self::List { items: vec![together.into()], count: houses.len() }
    }
}
