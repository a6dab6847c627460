//! Letters and signs that a writer puts beside pencil marks, to speak of those cells in a move.

use itertools::Itertools;
use lens_grid::{Cell, CellSet};

const SIGNS: &str = "#*@^%$";
/// Letters are marks only in a list that follows one of these. Elsewhere "a" is a word.
const LEADS_TO_LETTERS: &[&str] = &["cell", "cells", "marked", "lettered", "labelled", "labeled"];

/// The cells of a grid that bear each mark.
#[derive(Clone, Debug, Default)]
pub struct Marks(Vec<(char, CellSet)>);

impl Marks {
    /// Those of the last grid in the text that has a row to a line.
    pub fn of_grid(text: &str) -> Self {
        let rows: Vec<Vec<&str>> = text.lines().map(entries).filter(|row| row.len() == 9).collect();
        let grid = rows.rchunks_exact(9).next().unwrap_or_default();
        let mut marks = Self::default();
        for (cell, entry) in Cell::all().zip(grid.concat()) {
            let is_mark = |it: &char| it.is_ascii_alphabetic() || SIGNS.contains(*it);
            entry.chars().filter(is_mark).for_each(|mark| marks.add(mark, cell));
        }
        marks
    }

    fn add(&mut self, mark: char, cell: Cell) {
        match self.0.iter_mut().find(|(known, _)| *known == mark) {
            Some((_, cells)) => cells.insert(cell),
            None => self.0.push((mark, cell.into())),
        }
    }

    /// The cells of each mark that the move speaks of.
    pub(crate) fn mentioned_in(&self, text: &str) -> Vec<CellSet> {
        let words = text.split(|it: char| it.is_whitespace() || ",.:;()[]'\"-&".contains(it));
        let (mut mentioned, mut lists_letters) = (Vec::new(), false);
        for word in words.filter(|word| !["", "and"].contains(word)) {
            let lone = word.chars().exactly_one().ok();
            mentioned.extend(lone.filter(|&it| lists_letters || SIGNS.contains(it)));
            lists_letters = (lists_letters && lone.is_some())
                || LEADS_TO_LETTERS.iter().any(|it| word.eq_ignore_ascii_case(it));
        }
        self.0.iter().filter(|(mark, _)| mentioned.contains(mark)).map(|&(_, cells)| cells).collect()
    }
}

fn entries(line: &str) -> Vec<&str> {
    let words = line.split(|it: char| it.is_whitespace() || it == '|');
    words.filter(|word| word.contains(|it: char| it.is_ascii_digit())).collect()
}
