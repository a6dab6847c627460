use super::{Candidate, Cell, CellSet, Digit, House, HouseSet};

/// Something that must be filled: a cell (`r3c4`), or a digit in a house (`5r3`, `5c4`, `5b2`).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Member {
    /// It needs a digit.
    #[cfg_attr(feature = "typescript", ts(skip))]
    Cell(Cell),
    /// The digit needs a place in the house.
    #[cfg_attr(feature = "typescript", ts(skip))]
    House(Digit, House),
}

impl Member {
    /// The cells, and each digit in each house.
    pub const COUNT: usize = 81 + 9 * 27;

    /// The member with that [`index`](Self::index).
    pub fn new(index: usize) -> Option<Self> {
        match index.checked_sub(81) {
            None => Cell::new(index).map(Self::Cell),
            Some(rest) => Some(Self::House(Digit::all().nth(rest / 27)?, House::from_index(rest % 27))),
        }
    }

    /// The cells, then each digit's houses.
    pub fn all() -> impl Iterator<Item = Self> {
        let houses = Digit::all().flat_map(|digit| House::all().map(move |house| Self::House(digit, house)));
        Cell::all().map(Self::Cell).chain(houses)
    }

    /// From 0, in the order of [`all`](Self::all).
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(digit, house) => 81 + digit.index() * 27 + house.index(),
        }
    }

    /// One for each cell.
    pub fn of_cells(cells: CellSet) -> Vec<Self> {
        cells.iter().map(Self::Cell).collect()
    }

    /// One for each digit in each house.
    pub fn of_houses(digits: impl IntoIterator<Item = Digit>, houses: HouseSet) -> Vec<Self> {
        let in_houses = |digit: Digit| houses.iter().map(move |house: House| Self::House(digit, house));
        digits.into_iter().flat_map(in_houses).collect()
    }

    /// The cell, or all nine of the house.
    pub fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::House(_, house) => house.cells(),
        }
    }

    /// `None` for a cell.
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Cell(_) => None,
            Self::House(digit, _) => Some(digit),
        }
    }

    /// `None` for a cell.
    pub fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::House(_, house) => Some(house),
        }
    }
}

impl Candidate {
    /// The four members that this candidate would fill.
    #[inline]
    pub fn members(self) -> [Member; 4] {
        let Self { digit, cell } = self;
        let house = |house: House| Member::House(digit, house);
        [Member::Cell(cell), house(cell.row()), house(cell.column()), house(cell.block())]
    }
}
