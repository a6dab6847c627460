//! The almost locked sets that a trace may use. One that loses a digit becomes a naked subset.

use lens_model::{Candidate, CellSet, Group};

use crate::survey::{AlmostLockedSet, Survey};

/// In cells.
const LARGEST: usize = 5;

pub(super) struct Subsets<'a> {
    pub sets: &'a [AlmostLockedSet],
    /// By each candidate's index, the sets that hold it and could lose its digit: the digit's places in
    /// the set, and the set's index.
    holding: Vec<Vec<(CellSet, u16)>>,
}

impl<'a> Subsets<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        let (sets, mut holding) = (survey.sets(), vec![Vec::new(); Candidate::COUNT]);
        for (set, index) in sets.iter().zip(0..).filter(|(set, _)| (2..=LARGEST).contains(&set.cells.len())) {
            for group in set.exposed.iter().map(|digit| set.group(digit)) {
                group.candidates().for_each(|held| holding[held.index()].push((group.cells, index)));
            }
        }
        Self { sets, holding }
    }

    /// Visits each set whose last places for a digit have just been `lost`, leaving those `alive`.
    #[inline]
    pub fn each_robbed(&self, lost: Group, mut alive: CellSet, mut visit: impl FnMut(u16)) {
        for candidate in lost.candidates() {
            let holding = self.holding[candidate.index()].iter();
            holding.filter(|(places, _)| !places.meets(alive)).for_each(|&(_, set)| visit(set));
            // So that no set is visited twice.
            alive.insert(candidate.cell);
        }
    }
}
