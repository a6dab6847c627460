//! Bit sets of any length, held as words.

/// The numbers of the bits that are set, in order.
#[inline]
pub(crate) fn members(words: &[u64]) -> impl Iterator<Item = usize> {
    let (mut next_word, mut bits) = (0, 0_u64);
    std::iter::from_fn(move || {
        while bits == 0 {
            bits = *words.get(next_word)?;
            next_word += 1;
        }
        let bit = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some((next_word - 1) * 64 + bit)
    })
}

/// Each way to pick `size` of `count` things, as their numbers. `count` is at most 16.
#[inline]
pub(crate) fn subsets(count: usize, size: usize) -> impl Iterator<Item = Picked> {
    // Gosper's rule gives the next larger number with as many bits.
    let next = |&bits: &u32| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | (bits ^ carried).checked_shr(bits.trailing_zeros() + 2)?)
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |&bits| bits < 1 << count).map(Picked)
}

/// The numbers of some picked things, in order.
#[derive(Clone, Copy)]
pub(crate) struct Picked(u32);

impl Iterator for Picked {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}
