//! The XML of OpenSudoku and Open Sudoku 2. Each `<game>` holds 81 digits or a saved game.

use lens_messages::{Term, msg, term};
use lens_model::{Digit, DigitSet, Error, ErrorCode};

use crate::shared::collection::Collection;
use crate::shared::entry::Entry;
use crate::shared::parsed::Parsed;
use crate::shared::refusal::in_game;
use crate::shared::xml;

const APP: &str = "OpenSudoku";
/// Finding a line takes time in the length of the file, so later games are named only by their number.
const MOST_PLACED: usize = 100;

fn damaged(fault: Term) -> Error {
    xml::damaged(APP, fault)
}

pub(super) fn read(text: &str) -> Result<Collection, Error> {
    let (mut puzzles, mut games) = (Collection::default(), 0);
    xml::walk(text, APP, &mut |item| {
        if let ("game", Some("data" | "cells_data")) = (item.element, item.attribute) {
            games += 1;
            let placed = |error: Error| if games <= MOST_PLACED { item.placed(error) } else { error };
            puzzles.add_entry(game(item.value), |error| placed(in_game(error, games)));
        }
        Ok(())
    })?;
    Ok(puzzles)
}

fn game(data: &str) -> Result<Parsed, Error> {
    let entries = match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved)?,
        None => Entry::from_line(data.trim()).ok_or_else(|| damaged(term!(file_not_digits)))?,
    };
    Parsed::of_game(&entries)
}

/// A version number, then each cell's fields with a bar after each.
fn saved_game(saved: &str) -> Result<Vec<Entry>, Error> {
    let saved = saved.replace("&#10;", "\n").replace("&#xA;", "\n").replace("&#xa;", "\n");
    let (version, cells) =
        saved.trim().split_once(char::is_whitespace).ok_or_else(|| damaged(term!(file_empty_game)))?;
    let layout = Layout::of(version)?;
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let entries: Option<Vec<Entry>> = fields.chunks(layout.width).map(|cell| layout.entry(cell)).collect();
    entries.ok_or_else(|| damaged(term!(file_bad_cell)))
}

/// How a version writes a cell: its digit first, then its notes, and last whether it may be edited.
struct Layout {
    width: usize,
    kinds_of_notes: usize,
    read_notes: fn(&str) -> Option<DigitSet>,
}

impl Layout {
    fn of(version: &str) -> Result<Self, Error> {
        match version {
            "1" => Ok(Self { width: 3, kinds_of_notes: 1, read_notes: listed_notes }),
            "2" | "3" => Ok(Self { width: 3, kinds_of_notes: 1, read_notes: masked_notes }),
            "4" => Ok(Self { width: 4, kinds_of_notes: 2, read_notes: masked_notes }),
            "5" => Ok(Self { width: 5, kinds_of_notes: 2, read_notes: masked_notes }),
            _ => Err(Error::new(ErrorCode::Unsupported, msg!(unknown_opensudoku))),
        }
    }

    fn entry(&self, fields: &[&str]) -> Option<Entry> {
        let is_given = *fields.get(self.width - 1)? == "0";
        // A digit in either kind of notes is one that the player allows.
        let mut notes = DigitSet::EMPTY;
        for field in &fields[1..=self.kinds_of_notes] {
            notes |= (self.read_notes)(field)?;
        }
        Entry::played(fields[0].parse().ok()?, is_given, notes)
    }
}

fn listed_notes(field: &str) -> Option<DigitSet> {
    let digits = field.split(',').filter(|it| !matches!(*it, "" | "-"));
    digits.map(|digit| Digit::new(digit.parse().ok()?)).collect()
}

fn masked_notes(field: &str) -> Option<DigitSet> {
    DigitSet::from_mask(field.parse().ok()?)
}
