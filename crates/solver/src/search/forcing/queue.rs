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

impl Pending {
    /// A number that never disagrees with their order, and is quicker to compare.
    fn rank(self) -> u16 {
        let of_need = |need: Need| match need {
            Need::Member(member) => member.index(),
            _ => Member::COUNT,
        };
        let (kind, need) = match self {
            Self::Clash(need) => (0, of_need(need)),
            Self::Forced(need, _) => (1, of_need(need)),
            Self::Lemma(_) => (2, 0),
        };
        (kind * (Member::COUNT + 1) + need) as u16
    }
}

/// What is ready to be concluded, cheapest first.
pub(super) struct Queue {
    /// The key is the cost, and then the rank.
    pending: BinaryHeap<Reverse<(u64, Pending)>>,
    /// Anything that takes more links to show is dropped.
    pub most_links: usize,
}

impl Queue {
    pub fn new(most_links: usize) -> Self {
        Self { pending: BinaryHeap::with_capacity(16), most_links }
    }

    pub fn push(&mut self, cost: usize, pending: Pending) {
        if cost <= self.most_links {
            self.pending.push(Reverse(((cost as u64) << u16::BITS | u64::from(pending.rank()), pending)));
        }
    }

    pub fn pop(&mut self) -> Option<(usize, Pending)> {
        self.pending.pop().map(|Reverse((key, pending))| ((key >> u16::BITS) as usize, pending))
    }
}
