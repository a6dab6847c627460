//! Finds the grids in a run of rows, by taking away its rules, titles and padding.

use lens_messages::msg;
use lens_model::{Error, ErrorCode};

use super::row::Row;
use super::{grid, margin};
use crate::shared::entry::Entry;
use crate::shared::fault::{other_size, wrong_height};

/// Fewer rows than this may be any line of numbers.
const FEWEST_ROWS: usize = 5;
const MOST_CAPTIONS_ABOVE: usize = 2;

/// Rows that follow each other with nothing but blank lines and rules between them.
#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    in_gap: bool,
    /// The lines of text on either side of it, where they may have cut a grid in two.
    above: Option<Interruption>,
    below: Option<Interruption>,
}

/// A line that is no row.
#[derive(Clone, Copy)]
pub(super) struct Interruption {
    pub number: usize,
    pub resembles_a_row: bool,
}

impl Block {
    pub fn gap(&mut self) {
        self.in_gap = true;
    }

    pub fn push(&mut self, row: Row) {
        self.rows.push(Row { follows_gap: std::mem::take(&mut self.in_gap), ..row });
    }

    /// Ends the block at a line of text, and starts the one that follows.
    pub fn interrupt(&mut self, line: Interruption) -> Self {
        self.below = Some(line);
        let may_part_a_grid = line.resembles_a_row || (1..9).contains(&self.rows.len());
        let carried = self.above.filter(|above| self.rows.is_empty() && !above.resembles_a_row);
        Self { above: may_part_a_grid.then_some(line).or(carried), ..Self::default() }
    }

    /// Whether it is too small to have been meant as a grid.
    pub fn is_scrap(&self) -> bool {
        self.rows.iter().filter(|row| !row.is_empty()).count() < FEWEST_ROWS && self.rows.len() != 9
    }

    /// The number of its first line.
    pub fn top(&self) -> usize {
        self.rows.first().map_or(1, |row| row.number)
    }

    /// Each grid in it, as `build` makes it from 81 entries, or its fault.
    pub fn grids<T>(mut self, build: fn(&[Entry]) -> Result<T, Error>) -> Vec<Result<T, Error>> {
        self.drop_rules();
        if self.is_square_of_another_size() {
            return vec![Err(other_size(self.rows.len()).at(self.top(), 1))];
        }
        self.drop_headers_outside_the_frame();
        self.drop_captions(is_caption);
        self.drop_padding();
        self.drop_captions(|row| row.has_remark || is_caption(row));
        if self.rows.len() < 2 {
            return Vec::new();
        }
        let built = |mut rows: Vec<Row>| {
            grid::from_rows(&mut rows).and_then(|it| build(&it)).map_err(|error| error.at(rows[0].number, 1))
        };
        if self.parts_into_nines() {
            return self.rows.chunks(9).flat_map(side_by_side).map(built).collect();
        }
        let between_gaps = self.rows.chunk_by(|_, next| !next.follows_gap);
        if !between_gaps.clone().any(|rows| rows.len() == 9) {
            return vec![Err(self.wrong_height())];
        }
        let each = |rows: &[Row]| match rows.len() {
            9 => side_by_side(rows).into_iter().map(built).collect(),
            height => vec![Err(wrong_height(height).at(rows[0].number, 1))],
        };
        between_gaps.flat_map(each).collect()
    }

    /// Rows that were read may be only part of a grid, so the message names what cut them off.
    fn wrong_height(&self) -> Error {
        let (height, top) = (self.rows.len(), self.rows[0].number);
        let neighbours = [("after", self.above), ("before", self.below)];
        let mut cuts =
            neighbours.into_iter().filter_map(|(side, line)| Some((side, line?))).filter(|_| height < 9);
        if let Some((_, Interruption { number, .. })) = cuts.clone().find(|(_, line)| line.resembles_a_row) {
            let message = msg!(unreadable_row, number);
            return Error::new(ErrorCode::Syntax, message).at(number, 1);
        }
        let Some((side, Interruption { number, .. })) = cuts.next() else {
            return wrong_height(height).at(top, 1);
        };
        let message = msg!(grid_cut_by_text, side, number, rows = height);
        Error::new(ErrorCode::CellCount, message).at(top, 1)
    }

    /// Nine dashes are an empty row only where the other rows use dashes for blanks.
    fn drop_rules(&mut self) {
        let filled = self.rows.iter().filter(|row| !row.is_empty());
        let blanks: Vec<char> = filled.filter_map(|row| row.rule_like_blank).take(9).collect();
        let is_rule =
            |row: &Row| row.is_empty() && row.rule_like_blank.is_some_and(|it| !blanks.contains(&it));
        let mut follows_rule = false;
        for mut row in std::mem::take(&mut self.rows) {
            row.follows_gap |= follows_rule;
            follows_rule = is_rule(&row);
            if !follows_rule {
                self.rows.push(row);
            }
        }
    }

    /// Ten by ten is a sudoku with its labels.
    fn is_square_of_another_size(&self) -> bool {
        let side = self.rows.len();
        !matches!(side, 0 | 1 | 9 | 10)
            && self.rows.iter().all(|row| row.fields.len() == side && !row.is_empty())
    }

    fn drop_headers_outside_the_frame(&mut self) {
        if self.rows.iter().any(|row| row.has_bars) {
            self.rows.retain(|row| row.has_bars || !row.is_header());
        }
    }

    /// Only rows beyond a multiple of nine can be captions.
    fn drop_captions(&mut self, is_caption: fn(&Row) -> bool) {
        if self.rows.len() <= 9 {
            return;
        }
        let excess = self.rows.len() % 9;
        // A table's row of cells is part of the grid, even with a title below it.
        let is_cells = |row: &Row| row.is_tabular && !row.is_empty() && !is_caption(row);
        let top = &self.rows[..excess.min(MOST_CAPTIONS_ABOVE)];
        let top = &top[..top.iter().position(is_cells).unwrap_or(top.len())];
        let above = top.iter().rposition(is_caption).map_or(0, |last| last + 1);
        let below = self.rows.iter().rev().take(excess - above).take_while(|row| is_caption(row)).count();
        self.rows.truncate(self.rows.len() - below);
        self.rows.drain(..above);
    }

    fn drop_padding(&mut self) {
        let is_padding: Vec<bool> = self.rows.iter().map(|row| row.is_tabular && row.is_empty()).collect();
        margin::trim(&mut self.rows, &is_padding);
    }

    /// Where there are gaps at all, each grid after the first must follow one.
    fn parts_into_nines(&self) -> bool {
        let has_gaps = self.rows.iter().skip(1).any(|row| row.follows_gap);
        let mut later_first_rows = self.rows.iter().step_by(9).skip(1);
        self.rows.len().is_multiple_of(9) && (!has_gaps || later_first_rows.all(|row| row.follows_gap))
    }
}

/// The rows of each grid in nine lines. There is usually one.
fn side_by_side(rows: &[Row]) -> Vec<Vec<Row>> {
    let width = rows[0].fields.len();
    let is_part = |row: &Row| row.is_of_several_grids() && row.fields.len() == width && !row.is_tabular;
    if !rows.iter().all(is_part) {
        return vec![rows.to_vec()];
    }
    let part = |row: &Row, start: usize| Row::new(row.fields[start..start + 9].to_vec(), row.number);
    (0..width).step_by(9).map(|start| rows.iter().map(|row| part(row, start)).collect()).collect()
}

/// Column numbers, a date or a title.
fn is_caption(row: &Row) -> bool {
    row.is_header() || (!row.is_tabular && row.fields.len() != 9) || row.fields.iter().any(Result::is_err)
}
