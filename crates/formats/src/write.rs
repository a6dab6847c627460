//! Positions as text for other people and programs.

use lens_model::{Cell, CellSet, Position};
use serde::Deserialize;

use crate::readers::links::sudokuwiki;

/// A form that [`write()`] can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// 81 digits with 0 for blanks, which blog editors leave alone. It has no pencil marks.
    Line,
    /// A forum pencil-mark grid. It does not say which digits were given.
    Grid,
    /// A HoDoKu library line, which holds the whole position.
    Hodoku,
    /// A link that opens the whole position in SudokuWiki's solver.
    Sudokuwiki,
}

/// The position as text that [`parse`](crate::parse) reads back, as far as the format holds it.
///
/// ```
/// use lens_formats::{Format, parse_first, write};
///
/// let mut position = parse_first(&format!("12{}", ".".repeat(79)))?;
/// position.remove("3r9c9".parse()?);
/// assert_eq!(parse_first(&write(&position, Format::Hodoku))?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(position: &Position, format: Format) -> String {
    match format {
        Format::Line => position.line(CellSet::ALL).replace('.', "0"),
        Format::Sudokuwiki => sudokuwiki::link(position),
        Format::Grid => pencil_grid(position),
        Format::Hodoku => match position.to_string() {
            line if line.starts_with(':') => line,
            givens => format!(":0000:x:{givens}:::"),
        },
    }
}

fn pencil_grid(position: &Position) -> String {
    let token = |cell: Cell| {
        position.digit(cell).map_or_else(|| position.marks(cell).to_string(), |digit| digit.to_string())
    };
    let tokens: Vec<String> = Cell::all().map(token).collect();
    let widths: Vec<usize> = (0..9)
        .map(|column| tokens.iter().skip(column).step_by(9).map(String::len).max().unwrap_or(1))
        .collect();
    let rule: String =
        widths.chunks(3).map(|stack| format!("+{}", "-".repeat(stack.iter().sum::<usize>() + 6))).collect();
    let mut grid = format!("{rule}+\n");
    for (row, tokens) in tokens.chunks(9).enumerate() {
        let padded: Vec<String> =
            tokens.iter().zip(&widths).map(|(token, &width)| format!("{token:width$}")).collect();
        grid.extend(padded.chunks(3).map(|stack| format!("| {} ", stack.join("  "))));
        grid += "|\n";
        if row % 3 == 2 {
            grid += &format!("{rule}+\n");
        }
    }
    grid
}
