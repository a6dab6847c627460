use crate::bits;

/// Facts are numbered in the order they were found. There are at most 81 digits to place, 162
/// groups to confine and, in a nested net, some hundreds of candidates to refute.
pub(super) const MOST_FACTS: usize = 512;

/// The numbers of the facts that something rests on, directly or not.
#[derive(Clone, Copy, Default)]
pub(super) struct Support([u64; MOST_FACTS / 64]);

impl Support {
    pub fn with(mut self, fact: usize) -> Self {
        self.0[fact / 64] |= 1 << (fact % 64);
        self
    }

    pub fn union(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        bits::members(&self.0)
    }

    /// Like `iter`, but quicker when it is known that there are only `facts`.
    pub fn among(&self, facts: usize) -> impl Iterator<Item = usize> {
        bits::members(&self.0[..facts.div_ceil(64)])
    }
}
