use super::{House, HouseSet};
use crate::bit_set;

/// One of the 81 cells, ordered left to right, top row first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

// A table, because wasm has no 128-bit shift.
static BITS: [u128; 81] = {
    let mut bits = [0; 81];
    let mut i = 0;
    while i < 81 {
        bits[i] = 1 << i;
        i += 1;
    }
    bits
};

/// What lies around a cell. Searches ask for these too often to work them out each time.
#[derive(Clone, Copy)]
struct Surroundings {
    peers: CellSet,
    /// Where its box meets its row, and its column.
    intersections: [CellSet; 2],
    houses: HouseSet,
}

static SURROUNDINGS: [Surroundings; 81] = {
    let blank =
        Surroundings { peers: CellSet::EMPTY, intersections: [CellSet::EMPTY; 2], houses: HouseSet::EMPTY };
    let mut all = [blank; 81];
    let mut i = 0;
    while i < 81 {
        let cell = Cell(i as u8);
        let (row, column, block) = (cell.row().cells().0, cell.column().cells().0, cell.block().cells().0);
        all[i] = Surroundings {
            peers: CellSet(row | column | block).without(cell),
            intersections: [CellSet(block & row), CellSet(block & column)],
            houses: HouseSet::of(&[cell.row(), cell.column(), cell.block()]),
        };
        i += 1;
    }
    all
};

impl Cell {
    /// The cell in that row and column, both counted from 0.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self::from_index(row * 9 + column))
    }

    /// The cell with that [`index`](Self::index).
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then_some(Self(index as u8))
    }

    /// From r1c1 to r9c9.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// From 0 to 80, row by row.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row that it lies in.
    #[inline]
    pub const fn row(self) -> House {
        House::from_index(self.index() / 9)
    }

    /// The column that it lies in.
    #[inline]
    pub const fn column(self) -> House {
        House::from_index(9 + self.index() % 9)
    }

    /// The cell's 3×3 box; `box` is a Rust keyword.
    #[inline]
    pub const fn block(self) -> House {
        House::from_index(18 + self.index() / 27 * 3 + self.index() % 9 / 3)
    }

    /// Its row, column and box.
    #[inline]
    pub const fn houses(self) -> HouseSet {
        SURROUNDINGS[self.index()].houses
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        SURROUNDINGS[self.index()].peers
    }

    /// Whether the two share a house. No cell sees itself.
    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    const fn bit(self) -> u128 {
        BITS[self.index()]
    }
}

bit_set! {
    /// A set of cells.
    // The wasm allocator has a slow path for anything aligned to more than 8.
    #[repr(Rust, packed(8))]
    CellSet of Cell in u128, 81, Cells
}

impl CellSet {
    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seeing, cell| seeing & cell.peers())
    }

    /// The houses that hold every one of these cells.
    pub fn shared_houses(self) -> HouseSet {
        let houses = self.first().map_or(HouseSet::EMPTY, Cell::houses);
        houses.iter().filter(|house| self.is_subset(house.cells())).collect()
    }

    /// Whether the cells lie in one intersection of a box and a line.
    #[inline]
    pub fn is_aligned(self) -> bool {
        !self.is_empty() && self.is_narrow()
    }

    /// Whether it is aligned or empty. It has no branch to guess wrong, since searches ask this most.
    #[inline]
    pub fn is_narrow(self) -> bool {
        let [along_row, along_column] = SURROUNDINGS[self.0.trailing_zeros().min(80) as usize].intersections;
        self.is_subset(along_row) | self.is_subset(along_column)
    }
}
