//! Bit strings as text. The alphabet is lower-case letters and digits, which no blog editor or Markdown rewrites.

const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const CHECK_WIDTH: usize = 20;

fn width_of(choices: usize) -> usize {
    choices.next_power_of_two().trailing_zeros() as usize
}

/// FNV-1a, folded. A damaged position can still satisfy a proof, so damage has to be caught by other means.
fn check(bits: &[bool]) -> usize {
    let hash =
        bits.iter().fold(0x811c_9dc5_u32, |hash, &bit| (hash ^ u32::from(bit)).wrapping_mul(0x0100_0193));
    ((hash ^ (hash >> CHECK_WIDTH)) & ((1 << CHECK_WIDTH) - 1)) as usize
}

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub fn flag(&mut self, set: bool) {
        self.0.push(set);
    }

    /// Writes one of `choices` values in the fewest bits that hold any of them.
    pub fn choice(&mut self, value: usize, choices: usize) {
        (0..width_of(choices)).rev().for_each(|bit| self.flag(value >> bit & 1 == 1));
    }

    /// Writes a number that is usually small: three bits at a time, each with a flag for more.
    pub fn count(&mut self, value: usize) {
        self.choice(value % 8, 8);
        self.flag(value >= 8);
        if value >= 8 {
            self.count(value / 8);
        }
    }

    pub fn finish(mut self) -> String {
        self.0.resize(self.0.len().next_multiple_of(5), false);
        self.choice(check(&self.0), 1 << CHECK_WIDTH);
        self.0.chunks(5).map(|bits| char::from(ALPHABET[number(bits)])).collect()
    }
}

fn number(bits: &[bool]) -> usize {
    bits.iter().fold(0, |value, &bit| value << 1 | usize::from(bit))
}

pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    /// `None` if the text is damaged.
    pub fn new(text: &str) -> Option<Self> {
        let mut writer = Writer::default();
        for byte in text.bytes() {
            writer.choice(ALPHABET.iter().position(|&known| known == byte.to_ascii_lowercase())?, 32);
        }
        let mut bits = writer.0;
        let stored_check = bits.split_off(bits.len().checked_sub(CHECK_WIDTH)?);
        (number(&stored_check) == check(&bits)).then(|| Self(bits.into_iter()))
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub fn choice(&mut self, choices: usize) -> Option<usize> {
        let value =
            (0..width_of(choices)).try_fold(0, |value, _| Some(value << 1 | usize::from(self.flag()?)))?;
        (value < choices).then_some(value)
    }

    /// Reads at most 12 bits, so that no count can claim much memory.
    pub fn count(&mut self) -> Option<usize> {
        let mut value = 0;
        for shift in [0, 3, 6, 9] {
            value |= self.choice(8)? << shift;
            if !self.flag()? {
                return Some(value);
            }
        }
        None
    }
}
