//! Plain text, line by line. A line is a whole puzzle, a row of a grid, or something to pass over.

mod grid;
mod library;
mod line;
mod row;
mod token;

use lens_model::{Cell, Digit, Error, ErrorCode};

use self::grid::Block;
use self::row::Shape;
use crate::collection::Collection;
use crate::links;
use crate::sheet::Sheet;

struct Scanner {
    puzzles: Collection,
    block: Block,
    /// Why something that looked a little like a grid was passed over. It matters only if nothing else is found.
    near_miss: Option<Error>,
}

pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    let lines: Vec<&str> = text.lines().collect();
    let mut scanner = Scanner { puzzles: Collection::default(), block: Block::default(), near_miss: None };
    let mut index = 0;
    while index < lines.len() {
        index += scanner.take(&lines[index..], index + 1).map_err(|error| error.at(index + 1, 1))?;
    }
    scanner.end_block()?;
    match scanner.near_miss.or_else(|| line::other_size_in(&lines)) {
        Some(error) if scanner.puzzles.is_empty() => Err(error),
        _ => Ok(scanner.puzzles),
    }
}

impl Scanner {
    /// Reads from the first of `lines`, which has that `number`, and says how many lines it used.
    fn take(&mut self, lines: &[&str], number: usize) -> Result<usize, Error> {
        let text = lines[0];
        let linked: Vec<Sheet> =
            links::in_line(text).filter(|_| !text.starts_with('#')).collect::<Result<_, _>>()?;
        if !linked.is_empty() {
            linked.into_iter().try_for_each(|sheet| self.add(sheet))?;
        } else if let Some(sheet) = library::read(text) {
            self.add(sheet?)?;
        } else if let Some((sheet, used)) = line::wrapped(lines) {
            self.add(sheet?)?;
            return Ok(used);
        } else {
            match row::read(text, number) {
                Shape::Gap => self.block.gap(),
                Shape::Row(row) => self.block.push(row),
                Shape::Flat(row) => self.add(grid::flat(row)?)?,
                Shape::Other => self.take_prose(text, number)?,
            }
        }
        Ok(1)
    }

    fn take_prose(&mut self, text: &str, number: usize) -> Result<(), Error> {
        self.end_block()?;
        if let "[State]" | "[PencilMarks]" | "[Colours]" | "[Colors]" = text.trim() {
            let message =
                format!("SadMan's {} section cannot be read. Paste only the [Puzzle] section.", text.trim());
            return Err(Error::new(ErrorCode::Unsupported, message));
        }
        if let (Some(record), Some(sheet)) = (Move::read(text.trim()), self.puzzles.last_mut()) {
            return record.play(sheet);
        }
        line::runs(text, number)?.into_iter().for_each(|sheet| self.puzzles.add(sheet));
        Ok(())
    }

    fn add(&mut self, sheet: Sheet) -> Result<(), Error> {
        self.end_block()?;
        self.puzzles.add(sheet);
        Ok(())
    }

    fn end_block(&mut self) -> Result<(), Error> {
        let block = std::mem::take(&mut self.block);
        let is_scrap = block.is_scrap();
        match block.sheets() {
            Ok(sheets) => sheets.into_iter().for_each(|sheet| self.puzzles.add(sheet)),
            Err(error) if is_scrap => drop(self.near_miss.get_or_insert(error)),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// A record after a Simple Sudoku grid: `I354` places 4 in cell 35, and `E38006` removes 6 from cell 38.
struct Move {
    places: bool,
    cell: usize,
    digit: u32,
}

impl Move {
    fn read(text: &str) -> Option<Self> {
        let (kind, numbers) = text.split_at_checked(1)?;
        let (cell, digit) =
            numbers.split_at_checked(2).filter(|_| numbers.bytes().all(|byte| byte.is_ascii_digit()))?;
        matches!((kind, digit.len()), ("I", 1) | ("E", 3)).then_some(Self {
            places: kind == "I",
            cell: cell.parse().ok()?,
            digit: digit.parse().ok()?,
        })
    }

    fn play(&self, sheet: &mut Sheet) -> Result<(), Error> {
        let damaged = || {
            Error::new(
                ErrorCode::Syntax,
                "This Simple Sudoku move names a cell or digit that does not exist.",
            )
        };
        let candidate =
            Digit::new(self.digit).ok_or_else(damaged)?.at(Cell::new(self.cell).ok_or_else(damaged)?);
        if !self.places {
            sheet.position.remove(candidate);
        } else if sheet.position.has(candidate) {
            sheet.position.place(candidate);
        } else {
            let message =
                format!("A move puts {} in {}, where it cannot go.", candidate.digit, candidate.cell);
            return Err(Error::new(ErrorCode::Conflict, message).with_cells(candidate.cell.into()));
        }
        *sheet = Sheet { position: sheet.position.clone().require_candidates()?, knows_givens: true };
        Ok(())
    }
}
