//! Plain text, line by line. A line is a whole puzzle, a row of a grid, or something to pass over.

mod block;
mod fields;
mod grid;
mod library;
mod line;
mod margin;
mod moves;
mod printout;
mod remark;
mod row;
mod token;

use lens_model::{Error, ErrorCode};

use self::block::{Block, Interruption};
use self::moves::Move;
use self::row::Shape;
use super::links;
use crate::shared::collection::Collection;
use crate::shared::entry::Entry;
use crate::shared::parsed::Parsed;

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

/// The cells of the first line or grid, whether or not they make a position.
pub(crate) fn first_entries(text: &str) -> Option<Vec<Entry>> {
    let mut block = Block::default();
    let first_grid = |block: Block| block.grids(|entries| Ok(entries.to_vec())).ok()?.into_iter().next();
    for (line, number) in text.lines().zip(1..) {
        match row::read(line, number) {
            Shape::Gap => block.gap(),
            Shape::Row(row) => block.push(row),
            Shape::Flat(row) => return grid::from_flat(row).ok(),
            Shape::Other => {
                let in_line = || line.split_whitespace().find_map(as_line);
                if let Some(entries) = first_grid(std::mem::take(&mut block)).or_else(in_line) {
                    return Some(entries);
                }
            }
        }
    }
    first_grid(block)
}

fn as_line(word: &str) -> Option<Vec<Entry>> {
    word.chars().map(Entry::from_char).collect::<Option<Vec<Entry>>>().filter(|entries| entries.len() == 81)
}

/// Whether the line has a run of cells that was meant as a puzzle, but is not one.
pub(crate) fn has_faulty_run(line: &str) -> bool {
    line::runs(line, 1).is_err()
}

/// How many lines it takes, if a wrapped puzzle starts at the first.
pub(crate) fn wrapped_height(lines: &[&str]) -> Option<usize> {
    let (parsed, height) = line::wrapped(lines)?;
    parsed.is_ok().then_some(height)
}

/// Whether the line could be a row of a grid, with or without its labels.
pub(crate) fn is_row(line: &str) -> bool {
    matches!(row::read(line, 1), Shape::Row(row) if (9..=11).contains(&row.fields.len()))
}

impl Scanner {
    /// Reads from the first of `lines`, which has that `number`, and says how many lines it used.
    fn take(&mut self, lines: &[&str], number: usize) -> Result<usize, Error> {
        let text = lines[0];
        let linked = if text.starts_with('#') { Collection::default() } else { links::in_line(text)? };
        if !linked.is_empty() {
            self.end_block()?;
            self.puzzles.append(linked);
        } else if let Some(parsed) = library::read(text) {
            self.add(parsed?)?;
        } else if let Some((parsed, used)) = line::wrapped(lines) {
            self.add(parsed?)?;
            return Ok(used);
        } else if let Some((shapes, used)) = printout::read(lines, number) {
            shapes.into_iter().try_for_each(|shape| self.take_shape(shape, text, number))?;
            return Ok(used);
        } else {
            self.take_shape(row::read(text, number), text, number)?;
        }
        Ok(1)
    }

    fn take_shape(&mut self, shape: Shape, text: &str, number: usize) -> Result<(), Error> {
        match shape {
            Shape::Gap => self.block.gap(),
            Shape::Row(row) => self.block.push(row),
            Shape::Flat(row) => self.add(Parsed::new(&grid::from_flat(row)?)?)?,
            Shape::Other => self.take_prose(text, number)?,
        }
        Ok(())
    }

    fn take_prose(&mut self, text: &str, number: usize) -> Result<(), Error> {
        let next = self.block.interrupt(Interruption { number, resembles_a_row: row::resembles_a_row(text) });
        self.end_block()?;
        self.block = next;
        if let "[State]" | "[PencilMarks]" | "[Colours]" | "[Colors]" = text.trim() {
            let message =
                format!("SadMan's {} section cannot be read. Paste only the [Puzzle] section.", text.trim());
            return Err(Error::new(ErrorCode::Unsupported, message));
        }
        if let (Some(record), Some(parsed)) = (Move::read(text.trim()), self.puzzles.last_mut()) {
            return record.play(parsed);
        }
        line::runs(text, number)?.into_iter().for_each(|parsed| self.puzzles.add(parsed));
        Ok(())
    }

    fn add(&mut self, parsed: Parsed) -> Result<(), Error> {
        self.end_block()?;
        self.puzzles.add(parsed);
        Ok(())
    }

    fn end_block(&mut self) -> Result<(), Error> {
        let block = std::mem::take(&mut self.block);
        let is_scrap = block.is_scrap();
        match block.grids(Parsed::new) {
            Ok(found) => found.into_iter().for_each(|parsed| self.puzzles.add(parsed)),
            Err(error) if is_scrap => drop(self.near_miss.get_or_insert(error)),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
