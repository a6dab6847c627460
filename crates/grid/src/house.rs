use super::CellSet;
use crate::bit_set;

/// A row, a column or a box.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// Which of the three a house is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// Numbered left to right, top band first.
    Box,
}

static CELLS: [CellSet; 27] = {
    let mut houses = [CellSet::EMPTY; 27];
    let mut i = 0;
    while i < 81 {
        houses[i / 9].0 |= 1 << i;
        houses[9 + i % 9].0 |= 1 << i;
        houses[18 + i / 27 * 3 + i % 9 / 3].0 |= 1 << i;
        i += 1;
    }
    houses
};

impl House {
    /// Rows come first, then columns, then boxes.
    pub fn new(index: usize) -> Option<Self> {
        (index < 27).then_some(Self(index as u8))
    }

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Its nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// Row, column or box.
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Which row, column or box this is, counted from 0.
    pub const fn offset(self) -> usize {
        self.index() % 9
    }

    /// The houses of the other sort (lines for a box, boxes for a line) that share three cells with this one.
    #[inline]
    pub fn crossings(self) -> HouseSet {
        let (third, within) = (self.offset() / 3, self.offset() % 3);
        HouseSet(match self.kind() {
            HouseKind::Row => 0b111 << (18 + 3 * third),
            HouseKind::Column => 0b001_001_001 << (18 + third),
            HouseKind::Box => 0b111 << (3 * third) | 0b111 << (9 + 3 * within),
        })
    }

    /// From 0 to 26, in the order of [`all`](Self::all).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    const fn bit(self) -> u32 {
        1 << self.0
    }
}

bit_set! {
    /// A set of houses.
    HouseSet of House in u32, 27, Houses
}

impl HouseSet {
    /// The nine rows.
    pub const ROWS: Self = Self(0x1ff);
    /// The nine columns.
    pub const COLUMNS: Self = Self(0x1ff << 9);
    /// The nine boxes.
    pub const BOXES: Self = Self(0x1ff << 18);

    /// The cells in any of the houses.
    #[inline]
    pub fn cells(self) -> CellSet {
        self.iter().map(House::cells).collect()
    }
}
