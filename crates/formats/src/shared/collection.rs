//! Gathers the puzzles of one paste. One puzzle shown several ways counts once, in its most advanced state.

use lens_model::{Cell, Error, Position};

use super::fault::no_puzzle;
use super::parsed::Parsed;

/// With fewer digits in common, two grids could agree by chance.
const FEWEST_SHARED: usize = 16;

#[derive(Default)]
pub(crate) struct Collection(Vec<Parsed>);

impl From<Parsed> for Collection {
    fn from(parsed: Parsed) -> Self {
        Self(vec![parsed])
    }
}

impl Collection {
    pub fn add(&mut self, parsed: Parsed) {
        match self.0.last_mut() {
            Some(last) if leads_to(&last.position, &parsed.position) => advance(last, parsed),
            Some(last) if leads_to(&parsed.position, &last.position) => {
                let later = std::mem::replace(last, parsed);
                advance(last, later);
            }
            _ => self.0.push(parsed),
        }
    }

    pub fn append(&mut self, other: Self) {
        other.0.into_iter().for_each(|parsed| self.add(parsed));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last_mut(&mut self) -> Option<&mut Parsed> {
        self.0.last_mut()
    }

    pub fn into_positions(self) -> Result<Vec<Position>, Error> {
        if self.0.is_empty() {
            Err(no_puzzle())
        } else {
            Ok(self.0.into_iter().map(|parsed| parsed.position).collect())
        }
    }
}

fn leads_to(earlier: &Position, later: &Position) -> bool {
    later.open().is_subset(earlier.open())
        && 81 - earlier.open().len() >= FEWEST_SHARED
        && earlier.placed().is_subset(&later.placed())
        && (later.open() != earlier.open() || later.candidates().is_subset(earlier.candidates()))
}

fn advance(parsed: &mut Parsed, later: Parsed) {
    // A full grid beside a puzzle is its answer, not the reader's progress.
    if later.position.open().is_empty() {
        return;
    }
    let givens = if later.knows_givens { later.position.givens() } else { parsed.position.givens() };
    let digits = std::array::from_fn(|index| later.position.digit(Cell::new(index)?));
    if let Ok(mut position) = Position::new(&digits, givens) {
        // A plain grid says nothing about marks, so those of an earlier grid still stand.
        let marked = if later.position.erased().is_empty() { &parsed.position } else { &later.position };
        position.retain(*marked.candidates());
        *parsed =
            Parsed { position: position.require_candidates().unwrap_or(later.position), knows_givens: true };
    }
}
