//! One cell, as a format gives it.

use lens_model::{Digit, DigitSet};

/// What a format says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// It gets every pencil mark that the digits allow.
    Blank,
    /// The format does not say whether it was given.
    Digit(Digit),
    Given(Digit),
    Placed(Digit),
    /// From a pencil-mark grid, where a lone digit is solved unless a peer lists it too.
    Marks(DigitSet),
    /// A player's notes in an open cell. They are its candidates only if every open cell has some.
    Notes(DigitSet),
    /// All that a setter allows in an open cell.
    Options(DigitSet),
}

impl Entry {
    /// A character of a line or a plain grid.
    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?' => Some(Self::Blank),
            _ => Digit::from_char(character).map(Self::Digit),
        }
    }

    /// Its digit, or its pencil marks.
    pub fn listed(self) -> DigitSet {
        match self {
            Self::Blank => DigitSet::EMPTY,
            Self::Digit(digit) | Self::Given(digit) | Self::Placed(digit) => digit.into(),
            Self::Marks(marks) | Self::Notes(marks) | Self::Options(marks) => marks,
        }
    }

    /// Cells written out one to a character.
    pub fn from_line(line: &str) -> Option<Vec<Self>> {
        line.chars().map(Self::from_char).collect()
    }

    /// A cell of a saved game, with 0 for no digit.
    pub fn played(value: u32, is_given: bool, notes: DigitSet) -> Option<Self> {
        Some(match value {
            0 if notes.is_empty() => Self::Blank,
            0 => Self::Notes(notes),
            _ if is_given => Self::Given(Digit::new(value)?),
            _ => Self::Placed(Digit::new(value)?),
        })
    }

    /// The cells of a saved game that keeps its givens, the player's digits and the notes apart.
    pub fn game(givens: &[u32; 81], placed: &[u32; 81], notes: &[DigitSet; 81]) -> Option<Vec<Self>> {
        let entry = |cell: usize| match givens[cell] {
            0 => Self::played(placed[cell], false, notes[cell]),
            given => Self::played(given, true, notes[cell]),
        };
        (0..81).map(entry).collect()
    }
}
