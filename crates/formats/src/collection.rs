//! Gathers the puzzles of one paste. One puzzle shown several ways counts once, in its most advanced state.

use lens_model::{Cell, Error, ErrorCode, Position};

use crate::sheet::Sheet;

/// With fewer digits in common, two grids could agree by chance.
const FEWEST_SHARED: usize = 16;

#[derive(Default)]
pub(crate) struct Collection(Vec<Sheet>);

/// The error for text that holds nothing like a puzzle.
pub fn no_puzzle() -> Error {
    let message =
        "No sudoku was found in this text. Paste 81 cells in a line, nine rows, or a pencil-mark grid.";
    Error::new(ErrorCode::Syntax, message)
}

impl Collection {
    pub fn add(&mut self, sheet: Sheet) {
        match self.0.last_mut() {
            Some(last) if leads_to(&last.position, &sheet.position) => advance(last, sheet),
            Some(last) if leads_to(&sheet.position, &last.position) => {
                let later = std::mem::replace(last, sheet);
                advance(last, later);
            }
            _ => self.0.push(sheet),
        }
    }

    pub fn append(&mut self, other: Self) {
        other.0.into_iter().for_each(|sheet| self.add(sheet));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last_mut(&mut self) -> Option<&mut Sheet> {
        self.0.last_mut()
    }

    pub fn into_positions(self) -> Result<Vec<Position>, Error> {
        if self.0.is_empty() {
            Err(no_puzzle())
        } else {
            Ok(self.0.into_iter().map(|sheet| sheet.position).collect())
        }
    }
}

fn leads_to(earlier: &Position, later: &Position) -> bool {
    later.open().is_subset(earlier.open())
        && 81 - earlier.open().len() >= FEWEST_SHARED
        && earlier.placed().is_subset(&later.placed())
        && (later.open() != earlier.open() || later.candidates().is_subset(earlier.candidates()))
}

fn advance(sheet: &mut Sheet, later: Sheet) {
    // A full grid beside a puzzle is its answer, not the reader's progress.
    if later.position.open().is_empty() {
        return;
    }
    let givens = if later.knows_givens { later.position.givens() } else { sheet.position.givens() };
    let digits = std::array::from_fn(|index| later.position.digit(Cell::new(index)?));
    if let Ok(mut position) = Position::new(&digits, givens) {
        // A plain grid says nothing about marks, so those of an earlier grid still stand.
        let marked = if later.position.erased().is_empty() { &sheet.position } else { &later.position };
        position.retain(*marked.candidates());
        *sheet =
            Sheet { position: position.require_candidates().unwrap_or(later.position), knows_givens: true };
    }
}
