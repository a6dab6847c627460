use super::{Candidate, Cell, CellSet, Digit, DigitSet, Group};
use crate::set_operator;

/// A set of candidates, held as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CandidateSet(pub(super) [CellSet; 9]);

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
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.digits_where(|cells| !cells.is_empty())
    }

    #[inline]
    fn digits_where(&self, fits: impl Fn(CellSet) -> bool) -> DigitSet {
        DigitSet(self.0.iter().rev().fold(0, |later, &cells| later << 1 | u16::from(fits(cells))))
    }

    /// Its candidates in one cell.
    #[inline]
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        self.digits_where(|cells| cells.contains(cell))
    }

    /// The digits with a candidate in any of `cells`.
    #[inline]
    pub fn digits_among(&self, cells: CellSet) -> DigitSet {
        self.digits_where(|places| places.meets(cells))
    }

    /// The candidates that are false whichever of these is true.
    pub fn common_rivals(self) -> Self {
        let everything = Self([CellSet::ALL; 9]);
        self.groups().fold(everything, |common, group| common & group.rivals())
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

set_operator!(CandidateSet, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a.combine(b, |a, b| a & b));
set_operator!(CandidateSet, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a.combine(b, |a, b| a | b));
set_operator!(CandidateSet, Sub::sub, SubAssign::sub_assign, |a, b| a.combine(b, |a, b| a - b));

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
    #[inline]
    fn from(group: Group) -> Self {
        let mut set = Self::EMPTY;
        set[group.digit] = group.cells;
        set
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> Self {
        Group::from(candidate).into()
    }
}

impl std::fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
