//! Sets of a position's suspects, held so that all of them can be followed at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use lens_model::{Candidate, CandidateSet};

/// If there are more suspects than it has bits, some share one, and a screen only lets more through.
#[derive(Clone, Copy, Default)]
pub(crate) struct Suspects([u64; 3]);

impl Suspects {
    pub const NONE: Self = Self([0; 3]);
    pub const ALL: Self = Self([u64::MAX; 3]);

    /// By each candidate's index, the set of it alone, which is empty unless it is one of the `suspects`.
    pub fn one_by_one(suspects: CandidateSet) -> Vec<Self> {
        let mut sets = vec![Self::NONE; Candidate::COUNT];
        for (number, suspect) in suspects.iter().enumerate() {
            sets[suspect.index()].0[number / 64 % 3] = 1 << (number % 64);
        }
        sets
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn combine(self, other: Self, with: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c], [d, e, f]) = (self.0, other.0);
        Self([with(a, d), with(b, e), with(c, f)])
    }
}

impl BitOr for Suspects {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitOrAssign for Suspects {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Suspects {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for Suspects {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
