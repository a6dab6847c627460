//! Gathers the puzzles of one paste. One puzzle shown several ways counts once, in its most advanced state.

use lens_model::{Cell, Error, Position};

use super::fault::no_puzzle;
use super::parsed::Parsed;

/// With fewer digits in common, two grids could agree by chance.
const FEWEST_SHARED: usize = 16;

#[derive(Default)]
pub(crate) struct Collection {
    puzzles: Vec<Parsed>,
    /// One for each entry that could not be read. They do not spoil the others.
    faults: Vec<Error>,
}

impl From<Parsed> for Collection {
    fn from(parsed: Parsed) -> Self {
        Self { puzzles: vec![parsed], faults: Vec::new() }
    }
}

impl Collection {
    pub fn add(&mut self, parsed: Parsed) {
        match self.puzzles.last_mut() {
            Some(last) if last.fault().or(parsed.fault()).is_some() => self.puzzles.push(parsed),
            Some(last) if leads_to(&last.position, &parsed.position) => advance(last, parsed),
            Some(last) if leads_to(&parsed.position, &last.position) => {
                let later = std::mem::replace(last, parsed);
                advance(last, later);
            }
            _ => self.puzzles.push(parsed),
        }
    }

    pub fn skip(&mut self, fault: Error) {
        self.faults.push(fault);
    }

    pub fn append(&mut self, other: Self) {
        other.puzzles.into_iter().for_each(|parsed| self.add(parsed));
        self.faults.extend(other.faults);
    }

    /// Takes in one entry of a file, good or bad. `placed` says which entry an error is about.
    pub fn add_entry(&mut self, entry: Result<impl Into<Self>, Error>, placed: impl Fn(Error) -> Error) {
        match entry {
            Ok(found) => self.append(found.into().map_faults(placed)),
            Err(fault) => self.skip(placed(fault)),
        }
    }

    pub fn map_faults(mut self, change: impl Fn(Error) -> Error) -> Self {
        for game in self.puzzles.iter_mut().filter_map(|parsed| parsed.game.as_mut()) {
            game.fault = game.fault.take().map(&change);
        }
        Self { faults: self.faults.into_iter().map(change).collect(), ..self }
    }

    /// Whether it has nothing, good or bad.
    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty() && self.faults.is_empty()
    }

    pub fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub fn last_mut(&mut self) -> Option<&mut Parsed> {
        self.puzzles.last_mut()
    }

    /// The first fault, if it has only those.
    pub fn unless_all_bad(mut self) -> Result<Self, Error> {
        if self.puzzles.is_empty() && !self.faults.is_empty() {
            Err(self.faults.swap_remove(0))
        } else {
            Ok(self)
        }
    }

    pub fn into_parts(self) -> (Vec<Parsed>, Vec<Error>) {
        (self.puzzles, self.faults)
    }

    /// Every puzzle, if all is well with all of them.
    pub fn into_positions(self) -> Result<Vec<Position>, Error> {
        if let Some(fault) = self.faults.first().or_else(|| self.puzzles.iter().find_map(Parsed::fault)) {
            return Err(fault.clone());
        }
        if self.puzzles.is_empty() {
            return Err(no_puzzle());
        }
        Ok(self.puzzles.into_iter().map(|parsed| parsed.position).collect())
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
        let game = later.game.or_else(|| parsed.game.take().filter(|_| position == parsed.position));
        let position = position.require_candidates().unwrap_or(later.position);
        *parsed = Parsed { position, knows_givens: true, game };
    }
}
