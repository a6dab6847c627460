//! Simple Sudoku's record of moves.

use lens_messages::msg;
use lens_model::{Cell, Digit, Error, ErrorCode};

use crate::shared::parsed::Parsed;

/// A record after a Simple Sudoku grid: `I354` places 4 in cell 35, and `E38006` removes 6 from cell 38.
pub(super) struct Move {
    places: bool,
    cell: usize,
    digit: u32,
}

impl Move {
    pub fn read(text: &str) -> Option<Self> {
        let (kind, numbers) = text.split_at_checked(1)?;
        let (cell, digit) =
            numbers.split_at_checked(2).filter(|_| numbers.bytes().all(|byte| byte.is_ascii_digit()))?;
        matches!((kind, digit.len()), ("I", 1) | ("E", 3)).then_some(Self {
            places: kind == "I",
            cell: cell.parse().ok()?,
            digit: digit.parse().ok()?,
        })
    }

    pub fn play(&self, parsed: &mut Parsed) -> Result<(), Error> {
        let damaged = || Error::new(ErrorCode::Syntax, msg!(move_off_grid));
        let candidate =
            Digit::new(self.digit).ok_or_else(damaged)?.at(Cell::new(self.cell).ok_or_else(damaged)?);
        if !self.places {
            parsed.position.remove(candidate);
        } else if parsed.position.has(candidate) {
            parsed.position.place(candidate);
        } else {
            let message = msg!(move_clashes, digit = candidate.digit, cell = candidate.cell);
            return Err(Error::new(ErrorCode::Conflict, message).with_cells(candidate.cell.into()));
        }
        *parsed = Parsed {
            position: parsed.position.clone().require_candidates()?,
            knows_givens: true,
            game: None,
        };
        Ok(())
    }
}
