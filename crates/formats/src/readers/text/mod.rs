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
mod title;
mod token;

use lens_messages::{Arg, msg};
use lens_model::{Error, ErrorCode};

use self::block::{Block, Interruption};
use self::moves::Move;
use self::row::Shape;
use super::links;
use crate::shared::collection::Collection;
use crate::shared::entry::Entry;
use crate::shared::parsed::Parsed;

#[derive(Default)]
struct Scanner {
    puzzles: Collection,
    block: Block,
    /// Why something that looked a little like a grid was passed over. It matters only if nothing else is found.
    near_miss: Option<Error>,
    heading: Heading,
}

/// What the last title says of the puzzles below it.
#[derive(Default)]
enum Heading {
    #[default]
    Classic,
    /// It names a variant, and no puzzle has followed yet.
    Variant(Error),
    /// Those that followed it were refused. It holds until the next title.
    Refusing(Error),
}

/// Every puzzle in cleaned text, with a fault for each that is bad. It fails only if none is good.
pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    let lines: Vec<&str> = text.lines().collect();
    let mut scanner = Scanner::default();
    let mut index = 0;
    while index < lines.len() {
        index += scanner.take(&lines[index..], index + 1);
    }
    scanner.end_block();
    match (scanner.heading, scanner.near_miss.or_else(|| line::other_size_in(&lines))) {
        // The rules may stand below the only grid.
        (Heading::Variant(refusal), _) if scanner.puzzles.len() == 1 => Err(refusal),
        (_, Some(error)) if scanner.puzzles.is_empty() => Err(error),
        _ => scanner.puzzles.unless_all_bad(),
    }
}

/// The cells of the first line or grid, whether or not they make a position.
pub(crate) fn first_entries(text: &str) -> Option<Vec<Entry>> {
    let mut block = Block::default();
    let first_grid = |block: Block| block.grids(|entries| Ok(entries.to_vec())).into_iter().next()?.ok();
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

impl Scanner {
    /// Reads from the first of `lines`, which has that `number`, and says how many lines it used.
    fn take(&mut self, lines: &[&str], number: usize) -> usize {
        let text = lines[0];
        let linked = if text.starts_with('#') { Ok(Collection::default()) } else { links::in_line(text) };
        if !linked.as_ref().is_ok_and(Collection::is_empty) {
            self.add_line(linked, "", number);
        } else if let Some(parsed) = library::read(text) {
            self.add_line(parsed, "", number);
        } else if let Some((parsed, used)) = line::wrapped(lines) {
            self.add_line(parsed, "", number);
            return used;
        } else if let Some(plain) = fields::without_commas_in_cells(text) {
            self.take_shape(row::read(&plain, number), text, number);
        } else if let Some((shapes, used)) = printout::read(lines, number) {
            shapes.into_iter().for_each(|shape| self.take_shape(shape, text, number));
            return used;
        } else {
            self.take_shape(row::read(text, number), text, number);
        }
        1
    }

    fn take_shape(&mut self, shape: Shape, text: &str, number: usize) {
        match shape {
            Shape::Gap => self.block.gap(),
            Shape::Row(row) => self.block.push(row),
            Shape::Flat(row) => {
                self.add_line(grid::from_flat(row).and_then(|it| Parsed::new(&it)), "", number)
            }
            Shape::Other => self.take_prose(text, number),
        }
    }

    fn take_prose(&mut self, text: &str, number: usize) {
        let next = self.block.interrupt(Interruption { number, resembles_a_row: row::resembles_a_row(text) });
        self.end_block();
        if let "[State]" | "[PencilMarks]" | "[Colours]" | "[Colors]" = text.trim() {
            let message = msg!(sadman_section, section = Arg::text(text.trim()));
            self.puzzles.skip(Error::new(ErrorCode::Unsupported, message).at(number, 1));
        } else if let (Some(record), Some(parsed)) = (Move::read(text.trim()), self.puzzles.last_mut()) {
            if let Err(fault) = record.play(parsed) {
                self.puzzles.skip(fault.at(number, 1));
            }
        } else {
            match line::runs(text, number) {
                Ok(found) if found.is_empty() => self.take_title(text, number),
                Ok(found) => found.into_iter().for_each(|parsed| self.add_line(Ok(parsed), text, number)),
                Err(fault) => self.puzzles.skip(fault.at(number, 1)),
            }
        }
        self.block = next;
    }

    fn take_title(&mut self, text: &str, number: usize) {
        match (title::refusal(text), &self.heading) {
            (Some(refusal), _) => self.heading = Heading::Variant(refusal.at(number, 1)),
            (None, Heading::Refusing(_)) => self.heading = Heading::Classic,
            (None, _) => {}
        }
    }

    /// Takes in what stands on one line, beside those `words`.
    fn add_line(&mut self, found: Result<impl Into<Collection>, Error>, words: &str, number: usize) {
        self.end_block();
        self.add(title::refusal(words).map_or(found, Err), number);
    }

    fn add(&mut self, found: Result<impl Into<Collection>, Error>, number: usize) {
        match std::mem::take(&mut self.heading) {
            Heading::Classic => self.puzzles.add_entry(found, |fault| fault.at(number, 1)),
            Heading::Variant(refusal) | Heading::Refusing(refusal) => {
                self.puzzles.skip(Error { at: None, ..refusal.clone() }.at(number, 1));
                self.heading = Heading::Refusing(refusal);
            }
        }
    }

    fn end_block(&mut self) {
        let block = std::mem::take(&mut self.block);
        let (is_scrap, top) = (block.is_scrap(), block.top());
        for found in block.grids(Parsed::new) {
            match found {
                Err(error) if is_scrap => drop(self.near_miss.get_or_insert(error)),
                found => self.add(found, top),
            }
        }
    }
}
