use super::{Cell, CellSet, Digit, DigitSet};
use crate::bit_set::operator;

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

/// A set of candidates, held as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// The set with no candidates.
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of `digits` in each of `cells`.
    pub fn product(digits: DigitSet, cells: CellSet) -> Self {
        digits.iter().map(|digit| digit.among(cells)).collect()
    }

    /// Whether it has no candidates.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The number of candidates.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Whether `candidate` is in it.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    /// Whether `other` has all of its candidates.
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Adds `candidate`, unless it is there.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// Takes out `candidate`, if it is there.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The cells with any candidate.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    /// The cells with at least one, two and three candidates.
    #[inline]
    pub fn tally(&self) -> [CellSet; 3] {
        self.0.iter().fold([CellSet::EMPTY; 3], |[once, twice, thrice], &places| {
            [once | places, twice | once & places, thrice | twice & places]
        })
    }

    /// The digits with any candidate.
    pub fn digits(&self) -> DigitSet {
        self.groups().map(|group| group.digit).collect()
    }

    /// Its candidates in one cell.
    #[inline]
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// One group for each digit that is present.
    #[inline]
    pub fn groups(self) -> impl Iterator<Item = Group> + Clone {
        Digit::all().map(move |digit| digit.among(self[digit])).filter(|group| !group.cells.is_empty())
    }

    /// By digit, and then by cell.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        Candidates { digit: 0, rest: self }
    }

    #[inline]
    fn combine(self, other: Self, with: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|i| with(self.0[i], other.0[i])))
    }
}

// `flat_map` would do, but is slower and puts a copy of itself in the wasm for each use.
#[derive(Clone)]
struct Candidates {
    digit: usize,
    rest: CandidateSet,
}

impl Iterator for Candidates {
    type Item = Candidate;

    fn next(&mut self) -> Option<Candidate> {
        loop {
            if let Some(cell) = self.rest.0.get_mut(self.digit)?.pop() {
                return Some(Digit::from_index(self.digit).at(cell));
            }
            self.digit += 1;
        }
    }
}

operator!(CandidateSet, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a.combine(b, |a, b| a & b));
operator!(CandidateSet, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a.combine(b, |a, b| a | b));
operator!(CandidateSet, Sub::sub, SubAssign::sub_assign, |a, b| a.combine(b, |a, b| a - b));

impl std::ops::Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl std::ops::IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl<T: Into<Group>> FromIterator<T> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut set = Self::EMPTY;
        for group in items.into_iter().map(Into::into) {
            set[group.digit] |= group.cells;
        }
        set
    }
}

impl From<Group> for CandidateSet {
    fn from(group: Group) -> Self {
        Self::from_iter([group])
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> Self {
        Self::from_iter([candidate])
    }
}

impl std::fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
