//! The errors that more than one reader gives.

use lens_messages::{msg, term};
use lens_model::{Cell, Error, ErrorCode};

/// The error for text that holds nothing like a puzzle.
pub fn no_puzzle() -> Error {
    Error::new(ErrorCode::Syntax, msg!(no_puzzle))
}

/// Whether the error is [`no_puzzle`].
pub fn is_no_puzzle(error: &Error) -> bool {
    error.id == term!(no_puzzle).id()
}

/// `source` is `puzzle`, `line`, `list` or `hodoku`, for the catalogue to choose its words by.
pub(crate) fn wrong_count(source: &'static str, cells: usize) -> Error {
    let gap = cells.abs_diff(81);
    let message = if cells < 81 {
        msg!(too_few_cells, source, cells, gap)
    } else {
        msg!(too_many_cells, source, cells, gap)
    };
    Error::new(ErrorCode::CellCount, message)
}

/// The error for text where a cell should be. Row and column count from 0.
pub(crate) fn stray(text: &str, row: usize, column: usize) -> Error {
    let text: String = text.chars().take(12).collect();
    let message = msg!(stray_text, text, row = row + 1, column = column + 1);
    Error::new(ErrorCode::Syntax, message).with_cells(Cell::at(row, column).into_iter().collect())
}

pub(crate) fn wrong_row(row: usize, cells: usize) -> Error {
    Error::new(ErrorCode::CellCount, msg!(wrong_row, cells, row = row + 1))
        .with_cells((0..9).filter_map(|column| Cell::at(row, column)).collect())
}

pub(crate) fn wrong_height(rows: usize) -> Error {
    Error::new(ErrorCode::CellCount, msg!(wrong_height, rows))
}

pub(crate) fn other_size(side: usize) -> Error {
    Error::new(ErrorCode::Unsupported, msg!(other_size, side))
}
