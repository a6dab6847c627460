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
