//! What every reader produces: 81 entries, which become a position in one place.

use lens_model::{CandidateSet, Cell, CellSet, Digit, DigitSet, Error, Position, Sheet};

use super::entry::Entry;
use super::fault::wrong_count;

/// A position, and whether its text told givens from placed digits.
#[derive(Clone)]
pub(crate) struct Parsed {
    pub position: Position,
    pub knows_givens: bool,
    /// For a saved game that has notes, or that breaks the rules.
    pub game: Option<Box<Game>>,
}

/// A saved game as its player left it.
#[derive(Clone)]
pub(crate) struct Game {
    pub entries: Vec<Entry>,
    /// Why it is no position. Its givens then stand in for one.
    pub fault: Option<Error>,
}

impl Game {
    pub fn sheet(&self) -> Sheet {
        let layer = |holds: fn(&Entry) -> bool| {
            let held = Cell::all().zip(&self.entries).filter(|(_, entry)| holds(entry));
            held.fold(CandidateSet::EMPTY, |all, (cell, it)| {
                all | CandidateSet::product(it.listed(), cell.into())
            })
        };
        Sheet::written(
            layer(|it| matches!(it, Entry::Given(_) | Entry::Digit(_))),
            layer(|it| matches!(it, Entry::Placed(_))),
            layer(|it| matches!(it, Entry::Notes(_) | Entry::Options(_))),
        )
    }
}

impl Parsed {
    /// A player's slip is no reason to refuse their game, so only its givens have to be sound.
    pub fn of_game(entries: &[Entry]) -> Result<Self, Error> {
        let game = |fault: Option<Error>| Some(Box::new(Game { entries: entries.to_vec(), fault }));
        match Self::new(entries) {
            Ok(parsed) if entries.iter().any(|it| matches!(it, Entry::Notes(_))) => {
                Ok(Self { game: game(None), ..parsed })
            }
            Ok(parsed) => Ok(parsed),
            Err(fault) => {
                let given = |&entry: &Entry| match entry {
                    Entry::Placed(_) | Entry::Notes(_) => Entry::Blank,
                    _ => entry,
                };
                let puzzle = Self::new(&entries.iter().map(given).collect::<Vec<_>>())?;
                Ok(Self { game: game(Some(fault)), ..puzzle })
            }
        }
    }

    pub fn fault(&self) -> Option<&Error> {
        self.game.as_ref()?.fault.as_ref()
    }

    pub fn new(entries: &[Entry]) -> Result<Self, Error> {
        let entries: &[Entry; 81] = entries.try_into().map_err(|_| wrong_count("puzzle", entries.len()))?;
        let has_givens = entries.iter().any(|entry| matches!(entry, Entry::Given(_)));
        let has_placed = entries.iter().any(|entry| matches!(entry, Entry::Placed(_)));
        // Many players note a digit only where a box has two places for it.
        let notes_are_partial = entries.contains(&Entry::Blank);

        let mut digits = [None; 81];
        let mut givens = CellSet::EMPTY;
        let mut erased = CandidateSet::EMPTY;
        for (cell, &entry) in Cell::all().zip(entries) {
            digits[cell.index()] = digit_in(cell, entries);
            match entry {
                Entry::Given(_) => givens.insert(cell),
                Entry::Digit(_) | Entry::Marks(_) if !has_givens => givens.insert(cell),
                _ => {}
            }
            let allowed = match entry {
                Entry::Marks(marks) | Entry::Options(marks) => marks,
                Entry::Notes(notes) if !notes_are_partial => notes,
                _ => DigitSet::ALL,
            };
            erased |= CandidateSet::product(DigitSet::ALL - allowed, cell.into());
        }
        let position = Position::new(&digits, givens)?;
        Self { position, knows_givens: has_givens || has_placed, game: None }.without(erased)
    }

    pub fn without(mut self, erased: CandidateSet) -> Result<Self, Error> {
        self.position.retain(*self.position.candidates() - erased);
        Ok(Self { position: self.position.require_candidates()?, ..self })
    }
}

fn digit_in(cell: Cell, entries: &[Entry; 81]) -> Option<Digit> {
    match entries[cell.index()] {
        Entry::Blank | Entry::Notes(_) | Entry::Options(_) => None,
        Entry::Digit(digit) | Entry::Given(digit) | Entry::Placed(digit) => Some(digit),
        Entry::Marks(marks) => marks.single().filter(|&digit| !is_listed_by_a_peer(digit, cell, entries)),
    }
}

/// Lone digits do not count. Two that see each other are both solved, and so are reported as a repeat.
fn is_listed_by_a_peer(digit: Digit, cell: Cell, entries: &[Entry; 81]) -> bool {
    cell.peers().iter().any(|peer| match entries[peer.index()] {
        Entry::Marks(marks) => marks.len() > 1 && marks.contains(digit),
        _ => false,
    })
}
