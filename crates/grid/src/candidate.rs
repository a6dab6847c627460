use super::{CandidateSet, Cell, CellSet, Digit};

/// A digit in a cell, written `5r3c4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Candidate {
    /// What could be written.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub digit: Digit,
    /// Where.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub cell: Cell,
}

impl Digit {
    /// This digit as a candidate of `cell`.
    #[inline]
    pub const fn at(self, cell: Cell) -> Candidate {
        Candidate { digit: self, cell }
    }

    /// This digit as a group in `cells`.
    #[inline]
    pub const fn among(self, cells: CellSet) -> Group {
        Group { digit: self, cells }
    }
}

impl Candidate {
    /// Nine digits in 81 cells.
    pub const COUNT: usize = 729;

    /// By digit and then by cell, from 0, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.digit.index() * 81 + self.cell.index()
    }

    /// The candidate with that [`index`](Self::index).
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then(|| Digit::from_index(index / 81).at(Cell::from_index(index % 81)))
    }

    /// Whether the two cannot both be true: two digits in a cell, or one digit twice in a house.
    #[inline]
    pub fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }

    /// Every candidate that this one excludes.
    #[inline]
    pub fn rivals(self) -> CandidateSet {
        Group::from(self).rivals()
    }
}

/// One digit in one or more cells. It is true when any of them holds the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group {
    /// What one of the cells would hold.
    pub digit: Digit,
    /// Where it could go.
    pub cells: CellSet,
}

impl Group {
    /// The digit in each of the cells.
    #[inline]
    pub fn candidates(self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells.iter().map(move |cell| self.digit.at(cell))
    }

    /// Its candidate, if it has only one.
    #[inline]
    pub fn single(self) -> Option<Candidate> {
        Some(self.digit.at(self.cells.single()?))
    }

    /// The candidates that are false whenever this group is true.
    #[inline]
    pub fn rivals(self) -> CandidateSet {
        let own_cell = if self.cells.single().is_some() { self.cells } else { CellSet::EMPTY };
        let mut rivals = CandidateSet([own_cell; 9]);
        rivals[self.digit] = self.cells.common_peers();
        rivals
    }

    /// Whether the two cannot both be true.
    #[inline]
    pub fn excludes(self, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.cells.common_peers())
        } else {
            self.cells == other.cells && self.cells.single().is_some()
        }
    }

    /// Whether the two share a candidate.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.digit == other.digit && self.cells.meets(other.cells)
    }
}

impl From<Candidate> for Group {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        candidate.digit.among(candidate.cell.into())
    }
}
