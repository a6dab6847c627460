//! The grids of a post. A move belongs to the nearest grid above it, or else to the first.

use std::ops::Range;

use lens_formats::{is_no_puzzle, parse};
use lens_model::support::{Excerpt, Marks};
use lens_model::{Cell, Error, Position};

/// A stretch of text with fewer digits than this was not meant as a grid, whatever is wrong with it.
const FEWEST_DIGITS: usize = 60;

/// One grid of a post.
pub(crate) struct Grid {
    /// Or why it cannot be read.
    pub shown: Result<Position, Error>,
    pub marks: Marks,
}

pub(crate) struct Grids {
    pub first: Position,
    /// Each grid, with the number of the first excerpt below it.
    placed: Vec<(usize, Grid)>,
}

impl Grids {
    /// Reads the stretches of text between the moves.
    pub fn read(text: &str, excerpts: &[Excerpt]) -> Result<Self, Error> {
        let mut lines: Vec<&str> = text.lines().collect();
        excerpts.iter().flat_map(|excerpt| &excerpt.lines).for_each(|&number| lines[number] = "");
        let mut placed: Vec<(usize, Grid)> = Vec::new();
        let mut first: Option<Position> = None;
        let mut start = 0;
        for (below, end) in excerpts.iter().map(|excerpt| excerpt.lines[0]).chain([lines.len()]).enumerate() {
            if let Some(grid) = last_grid(&lines, start..end) {
                let grid = grid.map(|grid| with_givens_of(first.as_ref(), grid));
                first = first.or_else(|| grid.as_ref().ok().cloned());
                placed.push((
                    below,
                    Grid { shown: grid, marks: Marks::of_grid(&lines[start..end].join("\n")) },
                ));
            }
            start = end;
        }
        let fault = || placed.iter().find_map(|(_, grid)| grid.shown.clone().err());
        // A move may share its line with the puzzle.
        let first = match first {
            Some(first) => first,
            None => fault().map_or_else(|| lens_formats::parse_first(text), Err)?,
        };
        if placed.is_empty() {
            placed.push((0, Grid { shown: Ok(first.clone()), marks: Marks::default() }));
        }
        Ok(Self { first, placed })
    }

    /// Each grid with its moves.
    pub fn with<'a>(&'a self, excerpts: &'a [Excerpt]) -> impl Iterator<Item = (&'a Grid, &'a [Excerpt])> {
        self.placed.iter().enumerate().map(move |(index, (below, grid))| {
            let start = if index == 0 { 0 } else { *below };
            let end = self.placed.get(index + 1).map_or(excerpts.len(), |(next, _)| *next);
            (grid, &excerpts[start..end])
        })
    }
}

/// `None` if those lines hold no grid that is still to be solved.
fn last_grid(lines: &[&str], stretch: Range<usize>) -> Option<Result<Position, Error>> {
    let text = lines[stretch.clone()].join("\n");
    match parse(&text) {
        Ok(grids) => grids.into_iter().rfind(|grid| !grid.open().is_empty()).map(Ok),
        Err(mut fault) => {
            let cells = text.chars().filter(|&it| it.is_ascii_digit() || it == '.').count();
            let is_meant = cells >= FEWEST_DIGITS && !is_no_puzzle(&fault);
            fault.at.iter_mut().for_each(|at| at.line += stretch.start);
            is_meant.then_some(Err(fault))
        }
    }
}

/// A grid of pencil marks does not say which digits were given, but an earlier grid of its puzzle may.
fn with_givens_of(first: Option<&Position>, grid: Position) -> Position {
    let is_later = |first: &&Position| first.keeping(first.givens()).placed().is_subset(&grid.placed());
    let digits = std::array::from_fn(|index| grid.digit(Cell::new(index)?));
    match first.filter(is_later).map(|first| Position::new(&digits, first.givens() & grid.givens())) {
        Some(Ok(mut position)) => {
            position.retain(*grid.candidates());
            position
        }
        _ => grid,
    }
}
