//! What every reader produces: 81 entries, which become a position in one place.

use lens_model::{CandidateSet, Cell, CellSet, Digit, DigitSet, Error, Position};

use super::entry::Entry;
use super::fault::wrong_count;

/// A position, and whether its text told givens from placed digits.
#[derive(Clone)]
pub(crate) struct Parsed {
    pub position: Position,
    pub knows_givens: bool,
}

impl Parsed {
    pub fn new(entries: &[Entry]) -> Result<Self, Error> {
        let entries: &[Entry; 81] =
            entries.try_into().map_err(|_| wrong_count("This puzzle", entries.len()))?;
        let has_givens = entries.iter().any(|entry| matches!(entry, Entry::Given(_)));
        let has_placed = entries.iter().any(|entry| matches!(entry, Entry::Placed(_)));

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
            if let Entry::Marks(marks) | Entry::Notes(marks) = entry {
                erased |= CandidateSet::product(DigitSet::ALL - marks, cell.into());
            }
        }
        Self { position: Position::new(&digits, givens)?, knows_givens: has_givens || has_placed }
            .without(erased)
    }

    pub fn without(mut self, erased: CandidateSet) -> Result<Self, Error> {
        self.position.retain(*self.position.candidates() - erased);
        Ok(Self { position: self.position.require_candidates()?, ..self })
    }
}

fn digit_in(cell: Cell, entries: &[Entry; 81]) -> Option<Digit> {
    match entries[cell.index()] {
        Entry::Blank | Entry::Notes(_) => None,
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
