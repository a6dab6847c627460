//! Almost locked sets: n cells of one house with n + 1 digits. Such a set can do without any one of
//! its digits but never two, so any two of its digits are strongly linked.

use lens_model::proving::{Reason, StrongLink};
use lens_model::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Group, House, Position};

use super::network::Bundle;
use crate::bits;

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

impl Bundle for AlmostLockedSet {
    fn reason(&self) -> Reason {
        Reason::of_cells(self.cells)
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn ends(&self) -> impl Iterator<Item = Group> {
        self.exposed.iter().map(|digit| self.group(digit))
    }
}

/// Cells of one house that hold more digits than they can use.
#[derive(Clone, Copy)]
pub(crate) struct LooseSubset {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// How many more digits than cells it has.
    pub surplus: usize,
}

/// The subsets of `cells` (all in one house) with at most `most_surplus` digits to spare. Those that
/// hold a locked subset are left out: it is the simpler step, and what remains after it is found instead.
pub(crate) fn loose_subsets(position: &Position, cells: CellSet, most_surplus: usize) -> Vec<LooseSubset> {
    let mut found = Vec::with_capacity(32);
    let mut locked: Vec<usize> = Vec::new();
    let cells: Vec<Cell> = cells.iter().collect();
    // A subset is numbered by which of `cells` it picks, so its parts come before it.
    let mut digits_of = [DigitSet::EMPTY; 512];
    for (newest, &cell) in cells.iter().enumerate().take(9) {
        for rest in 0..1_usize << newest {
            let (picked, digits) = (rest | 1 << newest, digits_of[rest] | position.marks(cell));
            digits_of[picked] = digits;
            let surplus = digits.len().saturating_sub(picked.count_ones() as usize);
            if surplus > most_surplus || locked.iter().any(|&part| part & !picked == 0) {
                continue;
            }
            if surplus == 0 {
                locked.push(picked);
            } else {
                let cells = bits::members(&[picked as u64]).map(|index| cells[index]).collect();
                found.push(LooseSubset { cells, digits, surplus });
            }
        }
    }
    found
}

/// Those of up to `largest` of the `usable` cells, smallest first.
pub(crate) fn almost_locked_sets(
    position: &Position,
    usable: CellSet,
    largest: usize,
) -> Vec<AlmostLockedSet> {
    let mut by_size: Vec<Vec<LooseSubset>> = (0..=largest).map(|_| Vec::with_capacity(64)).collect();
    for house in House::all() {
        for subset in loose_subsets(position, usable & house.cells(), 1) {
            // Up to three cells can lie in two houses, and are kept for the first.
            let is_new = || subset.cells.len() > 3 || subset.cells.shared_houses().first() == Some(house);
            if let Some(of_its_size) = by_size.get_mut(subset.cells.len()).filter(|_| is_new()) {
                of_its_size.push(subset);
            }
        }
    }
    let mut sets = Vec::with_capacity(by_size.iter().map(Vec::len).sum());
    for subset in by_size.iter().flatten() {
        let set = AlmostLockedSet::new(position, subset.cells, subset.digits);
        // A step enters a set by one digit and leaves it, or removes something, by another.
        if set.exposed.len() > 1 {
            sets.push(set);
        }
    }
    sets
}

/// The `lists` that are almost locked sets, and their cells with two candidates, smallest first.
pub(super) fn among(position: &Position, lists: &[CellSet]) -> Vec<AlmostLockedSet> {
    let all: CellSet = lists.iter().copied().collect();
    let larger = lists.iter().copied().filter(|cells| cells.len() > 1);
    let mut sets: Vec<AlmostLockedSet> = Vec::new();
    for cells in all.iter().map(CellSet::from).chain(larger) {
        if position.is_almost_locked(cells) && sets.iter().all(|known| known.cells != cells) {
            let place = sets.partition_point(|known| known.cells.len() <= cells.len());
            sets.insert(place, AlmostLockedSet::new(position, cells, position.marks_in(cells)));
        }
    }
    sets
}

/// By each candidate's index, those that cannot be true with it: its rivals, and any that would take a
/// second digit from one of the `sets`.
pub(super) fn clashes(position: &Position, sets: &[AlmostLockedSet]) -> Vec<CandidateSet> {
    let mut clashes = vec![CandidateSet::EMPTY; Candidate::COUNT];
    for set in sets {
        for takers in set.exposed.iter().map(|digit| digit.among(set.seen[digit])) {
            for taker in takers.candidates() {
                let known = &mut clashes[taker.index()];
                set.exposed.iter().for_each(|other| known[other] |= set.seen[other]);
            }
        }
    }
    for candidate in position.candidates().iter() {
        let known = &mut clashes[candidate.index()];
        // Two takers of one digit rob a set only once.
        known[candidate.digit] = CellSet::EMPTY;
        *known |= candidate.rivals() & *position.candidates();
    }
    clashes
}
