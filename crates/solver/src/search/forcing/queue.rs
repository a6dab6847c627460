use std::cmp::Reverse;
use std::collections::BinaryHeap;

use lens_model::{Digit, Member};

/// Options of which one is true.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    Member(Member),
    /// Those of the trace's deadly pattern.
    Guardians,
    /// Two digits of an almost locked set, by its index: the one that it has lost, and one that it then needs.
    Set(u16, Digit, Digit),
    /// The options that a squeeze has lost, and those that it then needs, by its index in the trace.
    Squeeze(u16),
}

/// Something that is ready to be concluded. A clash goes before anything else of its cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pending {
    Clash(Need),
    Forced(Need, usize),
    Lemma(usize),
}

/// What is ready to be concluded, cheapest first.
pub(super) struct Queue {
    pending: BinaryHeap<Reverse<(usize, Pending)>>,
    /// Anything that takes more links to show is dropped.
    pub most_links: usize,
}

impl Queue {
    pub fn new(most_links: usize) -> Self {
        Self { pending: BinaryHeap::with_capacity(16), most_links }
    }

    pub fn push(&mut self, cost: usize, pending: Pending) {
        if cost <= self.most_links {
            self.pending.push(Reverse((cost, pending)));
        }
    }

    pub fn pop(&mut self) -> Option<(usize, Pending)> {
        self.pending.pop().map(|Reverse(cheapest)| cheapest)
    }
}
