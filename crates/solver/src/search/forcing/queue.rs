use std::cmp::Reverse;
use std::collections::BinaryHeap;

use lens_model::{Digit, Member};

/// Room for each of the three numbers in a key.
const FIELD: u64 = 1 << 21;
/// For each kind of [`Pending`].
const RANKS: usize = FIELD as usize / 4;

/// Options of which one is true.
#[derive(Clone, Copy)]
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
#[derive(Clone, Copy)]
pub(super) enum Pending {
    Clash(Need),
    Forced(Need, usize),
    Lemma(usize),
}

impl Pending {
    /// Its place among those of one cost. Smaller sets have lower indexes.
    fn rank(self) -> u64 {
        let of_need = |need: Need| match need {
            Need::Member(member) => member.index(),
            Need::Guardians => Member::COUNT,
            Need::Set(set, lost, needed) => {
                Member::COUNT + 1 + (usize::from(set) * 9 + lost.index()) * 9 + needed.index()
            }
            Need::Squeeze(_) => RANKS - 1,
        };
        let (kind, need) = match self {
            Self::Clash(need) => (0, of_need(need)),
            Self::Forced(need, _) => (1, of_need(need)),
            Self::Lemma(_) => (2, 0),
        };
        (kind * RANKS + need.min(RANKS - 1)) as u64
    }
}

/// What is ready to be concluded, cheapest first.
pub(super) struct Queue {
    /// Each holds a cost, a rank and an index into `pending`, so that one comparison orders two.
    keys: BinaryHeap<Reverse<u64>>,
    pending: Vec<Pending>,
    /// Anything that takes more links to show is dropped.
    pub most_links: usize,
}

impl Queue {
    pub fn new(most_links: usize) -> Self {
        Self { keys: BinaryHeap::with_capacity(32), pending: Vec::with_capacity(64), most_links }
    }

    pub fn push(&mut self, cost: usize, pending: Pending) {
        if cost <= self.most_links {
            let key = (cost as u64 * FIELD + pending.rank()) * FIELD + self.pending.len() as u64;
            self.keys.push(Reverse(key));
            self.pending.push(pending);
        }
    }

    pub fn pop(&mut self) -> Option<(usize, Pending)> {
        let Reverse(key) = self.keys.pop()?;
        Some(((key / FIELD / FIELD) as usize, self.pending[(key % FIELD) as usize]))
    }
}
