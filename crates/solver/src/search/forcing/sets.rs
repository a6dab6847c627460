//! The almost locked sets that a trace may use. One that loses a digit becomes a naked subset.

use lens_model::{CellSet, Digit};

use crate::survey::{AlmostLockedSet, Survey};

/// In cells.
const LARGEST: usize = 5;

pub(super) struct Subsets<'a> {
    pub sets: &'a [AlmostLockedSet],
    /// For each digit, its places in each set that could lose it, with the set's index.
    pub places: [Vec<(CellSet, u16)>; 9],
}

impl<'a> Subsets<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        let sets = survey.sets();
        let places_of = |digit: Digit| {
            let is_usable = |set: &AlmostLockedSet| {
                (2..=LARGEST).contains(&set.cells.len()) && set.exposed.contains(digit)
            };
            sets.iter()
                .zip(0..)
                .filter(|(set, _)| is_usable(set))
                .map(|(set, index)| (set.candidates[digit], index))
                .collect()
        };
        let mut places: [Vec<(CellSet, u16)>; 9] = Default::default();
        Digit::all().for_each(|digit| places[digit.index()] = places_of(digit));
        Self { sets, places }
    }
}
