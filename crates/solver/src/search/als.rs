//! Almost locked sets: n cells of one house with n + 1 digits. Such a set can do without any one of
//! its digits but never two, so any two of its digits are strongly linked.

use lens_model::{CandidateSet, Cell, CellSet, Digit, DigitSet, Group, House, Position, Reason, StrongLink};

pub(crate) struct AlmostLockedSet {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub candidates: CandidateSet,
    /// For each of its digits, the places outside that see all of that digit's places inside.
    pub seen: CandidateSet,
    /// The digits that have any such place. No other can link to anything or remove anything.
    pub exposed: DigitSet,
}

impl AlmostLockedSet {
    fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let mut set = Self {
            cells,
            digits,
            candidates: CandidateSet::EMPTY,
            seen: CandidateSet::EMPTY,
            exposed: DigitSet::EMPTY,
        };
        for digit in digits {
            set.candidates[digit] = position.places(digit) & cells;
            set.seen[digit] = position.places(digit) & set.candidates[digit].common_peers();
            if !set.seen[digit].is_empty() {
                set.exposed.insert(digit);
            }
        }
        set
    }

    pub fn group(&self, digit: Digit) -> Group {
        digit.among(self.candidates[digit])
    }

    pub fn link(&self, from: Digit, to: Digit) -> StrongLink {
        StrongLink { from: self.group(from), to: self.group(to), reason: Reason::of_cells(self.cells) }
    }
}

/// Visits each set of `cells` (all in one house) with its digits, leaving out those that hold a
/// locked subset: the subset is the simpler step, and what remains after it is found instead.
pub(super) fn each_loose_subset(
    position: &Position,
    cells: CellSet,
    mut visit: impl FnMut(CellSet, DigitSet),
) {
    let cells: Vec<Cell> = cells.iter().collect();
    // Indexed by which of `cells` are picked; `None` where a locked subset is among them.
    let mut subsets: Vec<Option<(CellSet, DigitSet)>> = Vec::with_capacity(1 << cells.len());
    subsets.push(Some(Default::default()));
    let mut any_locked = false;
    for picked in 1..1_usize << cells.len() {
        let cell = cells[picked.trailing_zeros() as usize];
        let grown = subsets[picked & (picked - 1)]
            .map(|(rest, digits)| (rest.with(cell), digits | position.marks(cell)));
        let parts_are_loose =
            || (0..cells.len()).all(|i| picked >> i & 1 == 0 || subsets[picked ^ 1 << i].is_some());
        let loose = grown.filter(|(_, digits)| {
            digits.len() > picked.count_ones() as usize && (!any_locked || parts_are_loose())
        });
        any_locked |= loose.is_none();
        loose.into_iter().for_each(|(cells, digits)| visit(cells, digits));
        subsets.push(loose);
    }
}

/// Smallest first.
pub(crate) fn almost_locked_sets(position: &Position) -> Vec<AlmostLockedSet> {
    let mut found: [Vec<(CellSet, DigitSet)>; 9] = Default::default();
    for house in House::all() {
        each_loose_subset(position, position.open() & house.cells(), |cells, digits| {
            if digits.len() == cells.len() + 1 && cells.shared_houses().first() == Some(house) {
                found[cells.len()].push((cells, digits));
            }
        });
    }
    let sets = found.iter().flatten().map(|&(cells, digits)| AlmostLockedSet::new(position, cells, digits));
    // A step enters a set by one digit and leaves it, or removes something, by another.
    sets.filter(|set| set.exposed.len() > 1).collect()
}
