//! How each rare format is told from all others, without reading it.

use serde_json::Value;

use super::Rare;
use crate::shared::entry::Entry;

/// `#`, five counts, and the fewest givens that a sudoku can have.
const SHORTEST_GNOME_CODE: usize = 6 + 17;

impl<'a> Rare<'a> {
    pub fn in_json(object: &'a Value) -> Option<Self> {
        let first_of = |key: &str| object.get(key)?.get(0);
        let first_cell = first_of("cells").or(first_of("ce"));
        if first_of("boards").is_some_and(|board| board.get("initialBoard").is_some()) {
            Some(Self::LibreSudoku(object))
        } else if first_cell?.get("position").is_some() {
            Some(Self::GnomeSave(object))
        } else {
            first_cell?.get(0)?.is_object().then_some(Self::SudokuPadJson(object))
        }
    }

    /// `3x3:…` or `3x3#seed`. Other sizes and variants start in the same way, as `2x3`, `3x3x` or `9j`.
    pub fn solo(word: &'a str) -> Option<Self> {
        let (kind, game) = word.split_once([':', '#'])?;
        let shape = kind.strip_prefix(|it: char| it.is_ascii_digit())?;
        let is_kind = match shape.trim_start_matches(|it: char| it.is_ascii_digit()).as_bytes() {
            [b'x', b'1'..=b'9', ..] | [b'j', ..] => kind.chars().all(|it| it.is_ascii_alphanumeric()),
            _ => false,
        };
        let is_game =
            game.len() >= 8 && game.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
        // "9x9:" may also be a title in front of a plain line.
        let is_line = game.len() == 81 && Entry::from_line(game).is_some();
        (is_kind && is_game && !is_line).then_some(Self::Solo(word))
    }

    /// `#`, five characters that count the givens, and a different character for each given.
    ///
    /// A comment can look like that, so the counts must add up, unless the line `stands_alone`.
    pub fn gnome_code(line: &'a str, stands_alone: bool) -> Option<Self> {
        let (counts, cells) = line.strip_prefix('#')?.as_bytes().split_at_checked(5)?;
        let is_code = line.len() <= 6 + 81
            && line.bytes().all(|it| (b'!'..b'!' + 81).contains(&it))
            && counts[4] <= b'!' + 9
            && cells.iter().enumerate().all(|(index, cell)| !cells[..index].contains(cell));
        let counted =
            || counts.iter().map(|it| usize::from((it - b'!') % 9 + (it - b'!') / 9)).sum::<usize>();
        let is_long = line.len() >= SHORTEST_GNOME_CODE;
        let fits =
            is_code && if stands_alone { cells.len() >= 8 } else { is_long && counted() == cells.len() };
        fits.then_some(Self::GnomeCode(line))
    }
}
