//! An exclusion's matrix, for pictures that have no page around them.
//!
//! It holds only the combinations with a removed candidate. Each row starts with that candidate, and
//! every entry in it is the sign of what strikes the combination.

use itertools::Itertools;
use kurbo::{Point, Rect};
use lens_messages::{Arg, msg};
use lens_model::graph::{Strike, Table};
use lens_model::{Candidate, CandidateSet, Cell};

use super::{Artist, Shown};
use crate::pen::Badge;

const TEXT_SIZE: f64 = 27.0;
const LINE: f64 = 44.0;
const HEADING_WIDTH: f64 = 84.0;
const ENTRY_WIDTH: f64 = 52.0;

impl Artist<'_> {
    /// Draws the matrices from `top`, if the step has a table, and returns where they end.
    pub(super) fn table(&mut self, shown: Shown, top: f64) -> f64 {
        let Some(table) = &shown.step.table else { return top };
        let mut y = top + 10.0;
        let mut used = Vec::new();
        for cell in shown.step.eliminations.cells() {
            y = self.matrix(shown, table, cell, y + LINE, &mut used);
        }
        y += 10.0;
        for strike in used
            .into_iter()
            .sorted_by_cached_key(|&strike| if let Strike::Set(set) = strike { set } else { 0 })
        {
            y += LINE;
            self.sign(shown, strike, Point::new(14.0, y));
            let meaning = match strike {
                Strike::Repeat => msg!(table_repeat),
                Strike::Set(set) => {
                    msg!(table_shortage, cells = Arg::list(&shown.step.graph.sets[set].members))
                }
            };
            self.pen.scene.text(&meaning.to_string(), Point::new(38.0, y), TEXT_SIZE, self.palette.grey(78));
        }
        y + LINE / 2.0
    }

    /// The matrix for what `cell` loses, with its first line at `y`. Returns where its last line is.
    fn matrix(&mut self, shown: Shown, table: &Table, cell: Cell, mut y: f64, used: &mut Vec<Strike>) -> f64 {
        let (position, ink) = (self.position, self.palette.ink);
        let mut others = table.cells.iter().copied().filter(|&other| other != cell);
        let (Some(across), down) = (others.next_back(), others.next()) else { return y };
        let left = HEADING_WIDTH * (table.cells.len() - 1) as f64;
        let width = ENTRY_WIDTH * position.marks(across).len() as f64;
        let column = |index: usize| left + (index as f64 + 0.5) * ENTRY_WIDTH;

        self.heading(&across, left + width / 2.0, y);
        y += LINE - 8.0;
        self.heading(&cell, HEADING_WIDTH / 2.0, y);
        if let Some(down) = down {
            self.heading(&down, 1.5 * HEADING_WIDTH, y);
        }
        for (index, digit) in position.marks(across).iter().enumerate() {
            self.pen.scene.symbol(digit.to_char(), Point::new(column(index), y), TEXT_SIZE, ink);
        }
        for digit in shown.step.eliminations.digits_in(cell) {
            // In a pair, the removed candidate is all that heads its one row.
            let seconds = down.map_or(digit.into(), |down| position.marks(down));
            let band = Rect::new(
                0.0,
                y + LINE / 2.0 + 2.0,
                left + width,
                y + LINE * (seconds.len() as f64 + 0.5) - 2.0,
            );
            self.pen
                .scene
                .rect(band, 8.0)
                .fill(self.palette.tint(self.palette.removed, 7))
                .stroke(self.palette.removed, 1.5);
            self.removed_heading(digit.at(cell), Point::new(HEADING_WIDTH / 2.0, band.center().y));
            for second in seconds {
                y += LINE;
                if down.is_some() {
                    self.pen.scene.symbol(
                        second.to_char(),
                        Point::new(1.5 * HEADING_WIDTH, y),
                        TEXT_SIZE,
                        ink,
                    );
                }
                let mut heading = CandidateSet::from(digit.at(cell));
                heading.insert(second.at(down.unwrap_or(cell)));
                // The table is in order, so a row's combinations come as its columns do.
                let rows = table.rows.iter().filter(|row| heading.is_subset(&table.candidates(row)));
                for (index, row) in rows.enumerate() {
                    let Some(strike) = row.struck else { continue };
                    self.sign(shown, strike, Point::new(column(index), y));
                    if !used.contains(&strike) {
                        used.push(strike);
                    }
                }
            }
        }
        y
    }

    fn heading(&mut self, cell: &Cell, x: f64, y: f64) {
        self.pen.scene.centred_text(&cell.to_string(), Point::new(x, y), TEXT_SIZE, self.palette.grey(70));
    }

    fn removed_heading(&mut self, removed: Candidate, centre: Point) {
        self.pen.badge(Badge::removed(self.palette), centre);
        self.pen.strike(centre, None);
        self.pen.scene.symbol(removed.digit.to_char(), centre, 23.0, self.palette.ink);
    }

    fn sign(&mut self, shown: Shown, strike: Strike, centre: Point) {
        let (label, color) = match strike {
            Strike::Repeat => ("=", self.palette.grey(62)),
            Strike::Set(set) => (shown.plan.regions[set].label, shown.plan.regions[set].color),
        };
        self.pen.letter(label, centre, color);
    }
}
