use crate::bit_set;

/// One of 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// `None` outside 1 to 9.
    pub fn new(value: u32) -> Option<Self> {
        (1..=9).contains(&value).then(|| Self(value as u8 - 1))
    }

    /// `None` outside `'1'` to `'9'`.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)?)
    }

    /// From 1 to 9.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The number itself.
    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    /// `'1'` to `'9'`.
    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }

    /// Counted from 0, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    const fn bit(self) -> u16 {
        1 << self.0
    }
}

bit_set! {
    /// A set of digits, such as a cell's pencil marks.
    DigitSet of Digit in u16, 9, Digits
}

impl DigitSet {
    /// From a mask in which digit d is worth 2^(d-1).
    pub fn from_mask(mask: u32) -> Option<Self> {
        (mask < 512).then_some(Self(mask as u16))
    }

    /// The mask: below 512, and different for each set.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
