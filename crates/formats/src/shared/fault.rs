//! The errors that more than one reader gives.

use lens_model::support::prose::counted;
use lens_model::{Cell, Error, ErrorCode};

/// The error for text that holds nothing like a puzzle.
pub fn no_puzzle() -> Error {
    let message =
        "No sudoku was found in this text. Paste 81 cells in a line, nine rows, or a pencil-mark grid.";
    Error::new(ErrorCode::Syntax, message)
}

pub(crate) fn wrong_count(what: &str, cells: usize) -> Error {
    let (gap, way) = if cells < 81 { (81 - cells, "too few") } else { (cells - 81, "too many") };
    Error::new(ErrorCode::CellCount, format!("{what} has {cells} cells, {gap} {way}. A sudoku has 81."))
}

/// The error for text where a cell should be. Row and column count from 0.
pub(crate) fn stray(text: &str, row: usize, column: usize) -> Error {
    let shown: String = text.chars().take(12).collect();
    let message =
        format!("Row {}, column {} has \"{shown}\", which is not a digit or a blank.", row + 1, column + 1);
    Error::new(ErrorCode::Syntax, message).with_cells(Cell::at(row, column).into_iter().collect())
}

pub(crate) fn wrong_row(row: usize, cells: usize) -> Error {
    let message = format!("Row {} has {cells} cells. A sudoku row has 9.", row + 1);
    Error::new(ErrorCode::CellCount, message)
        .with_cells((0..9).filter_map(|column| Cell::at(row, column)).collect())
}

pub(crate) fn wrong_height(rows: usize) -> Error {
    Error::new(ErrorCode::CellCount, format!("This grid has {}. A sudoku has nine.", counted(rows, "row")))
}

pub(crate) fn other_size(side: usize) -> Error {
    Error::new(
        ErrorCode::Unsupported,
        format!("This looks like a {side}×{side} puzzle. Only 9×9 sudoku is supported."),
    )
}
