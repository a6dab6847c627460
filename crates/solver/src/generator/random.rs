use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Seeded draws. Any change to how they are made changes the puzzle that a seed gives.
pub(crate) struct Random(SplitMix64);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(SplitMix64::from_seed(u64::from(seed).to_le_bytes()))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
