//! LibreSudoku's backup: its `boards`, and the `savedGames` that share a `uid` with them.

use std::collections::BTreeMap;

use lens_messages::msg;
use lens_model::{Cell, Digit, DigitSet, Error, ErrorCode};
use serde_json::Value;

use crate::shared::collection::Collection;
use crate::shared::entry::Entry;
use crate::shared::json::{digit_line, is_nothing, items, number};
use crate::shared::parsed::Parsed;
use crate::shared::refusal::{damaged, in_game};

/// A backup holds all that was ever played, so other sizes and killers are passed over.
pub fn read(backup: &Value, app: &'static str) -> Result<Collection, Error> {
    let uid = |record: &Value| number(record.get("uid")?);
    let mut games = BTreeMap::new();
    for game in items(backup.get("savedGames")) {
        games.insert(uid(game).ok_or_else(|| damaged(app))?, game);
    }
    let mut puzzles = Collection::default();
    for (board, number) in items(backup.get("boards")).iter().zip(1..).filter(|(board, _)| is_classic(board))
    {
        let game = uid(board).and_then(|uid| games.get(&uid).copied());
        let parsed = entries(board, game).ok_or_else(|| damaged(app)).and_then(|it| Parsed::of_game(&it));
        puzzles.add_entry(parsed, |error| in_game(error, number));
    }
    if puzzles.is_empty() {
        let message = msg!(only_variants, app);
        return Err(Error::new(ErrorCode::Unsupported, message));
    }
    Ok(puzzles)
}

fn is_classic(board: &Value) -> bool {
    board.get("type").and_then(Value::as_str) == Some("Default9x9") && is_nothing(board.get("killerCages"))
}

fn entries(board: &Value, game: Option<&Value>) -> Option<Vec<Entry>> {
    let givens = digit_line(board.get("initialBoard")?.as_str()?)?;
    let Some(game) = game else { return Entry::game(&givens, &givens, &[DigitSet::EMPTY; 81]) };
    let current = digit_line(game.get("currentBoard")?.as_str()?)?;
    Entry::game(&givens, &current, &notes(game.get("notes").and_then(Value::as_str).unwrap_or_default())?)
}

/// `row,column,digit;` for each note.
fn notes(text: &str) -> Option<[DigitSet; 81]> {
    let mut notes = [DigitSet::EMPTY; 81];
    for note in text.split_terminator(';') {
        let (row, rest) = note.split_once(',')?;
        let (column, digit) = rest.split_once(',')?;
        let cell = Cell::at(row.parse().ok()?, column.parse().ok()?)?;
        notes[cell.index()].insert(Digit::new(digit.parse().ok()?)?);
    }
    Some(notes)
}
