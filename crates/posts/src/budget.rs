//! The slow work that one post may cause. Only moves that fail use it up.

use std::cell::Cell;

/// How many moves get a search for a slip, and for a position part-way through the basics.
const MOST_INQUIRIES: usize = 20;
/// How many named patterns may be looked for in vain.
const MOST_FRUITLESS_SEARCHES: usize = 100;

pub(crate) struct Budget {
    pub inquiries: Allowance,
    pub searches: Allowance,
}

pub(crate) struct Allowance(Cell<usize>);

impl Budget {
    pub fn new() -> Self {
        Self {
            inquiries: Allowance(MOST_INQUIRIES.into()),
            searches: Allowance(MOST_FRUITLESS_SEARCHES.into()),
        }
    }
}

impl Allowance {
    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    /// Whether there was one left to take.
    pub fn take(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) > 0
    }
}
