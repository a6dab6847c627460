//! A collection of puzzles, where a bad one does not spoil the rest.

use lens_model::{Error, Position, Sheet};

use crate::detect;

/// The puzzles that could be read, and the entries that could not.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// There is at least one.
    pub puzzles: Vec<Position>,
    /// Each names its line or its game.
    pub skipped: Vec<Error>,
    /// Those of the puzzles that are saved games with notes, or with digits that clash.
    pub games: Vec<SavedGame>,
}

/// A game as its player left it.
#[derive(Clone, Debug)]
pub struct SavedGame {
    /// Its place among the puzzles. If the sheet breaks the rules, the puzzle there has only the givens.
    pub index: usize,
    /// With the player's own notes.
    pub sheet: Sheet,
    /// Which rule the sheet breaks, if any.
    pub fault: Option<Error>,
}

/// Like [`parse`](crate::parse), but it passes over bad entries and names them. It fails only if none is good.
pub fn parse_listing(text: &str) -> Result<Listing, Error> {
    let (found, skipped) = detect::read(text)?.into_parts();
    let mut listing = Listing { skipped, ..Listing::default() };
    for (index, parsed) in found.into_iter().enumerate() {
        listing.games.extend(parsed.game.map(|game| SavedGame {
            index,
            sheet: game.sheet(),
            fault: game.fault,
        }));
        listing.puzzles.push(parsed.position);
    }
    Ok(listing)
}
