//! Words for pattern overlay.

use super::phrases::cells;
use super::prose::{a_digit, agreeing, counted, houses};
use super::{BASE, Narrator};
use crate::grid::{Cell, CellSet};
use crate::proof::argument::Overlay;

/// More ways than this are no help to read.
const MOST_LISTED: usize = 6;

/// Adds to `ways` each way to fill the `rest` of the rows, and stops once there are too many to list.
fn find_ways(rest: &[CellSet], chosen: CellSet, ways: &mut Vec<CellSet>) {
    let Some((row, rest)) = rest.split_first() else { return ways.push(chosen) };
    for cell in row.iter().filter(|cell: &Cell| !cell.peers().meets(chosen)) {
        if ways.len() <= MOST_LISTED {
            find_ways(rest, chosen.with(cell), ways);
        }
    }
}

impl Narrator<'_> {
    pub(super) fn pattern_overlay(&mut self, overlay: &Overlay) {
        let (digit, rows) = (overlay.digit, overlay.rows(self.position));
        let places: Vec<CellSet> = rows.iter().map(|row| self.position.places(digit) & row.cells()).collect();
        let mut ways = Vec::new();
        find_ways(&places, CellSet::EMPTY, &mut ways);

        if rows.len() == 1 {
            let targets = self.deduction.conclusions().targets();
            self.conclude(&format!("{} has one place left for {digit}, so", houses(rows)), targets)
                .sets([BASE]);
            return;
        }
        let need =
            format!("{} each need {}, and no two may share a column or a box.", houses(rows), a_digit(digit));
        if ways.len() > MOST_LISTED {
            self.say(format!("{need} List every way to place them all.")).sets([BASE]);
        } else {
            self.say(format!("{need} That leaves only {} to place them.", counted(ways.len(), "way")))
                .sets([BASE]);
            for (index, &way) in ways.iter().enumerate() {
                let which = agreeing(ways.len(), "It is", if index == 0 { "One is" } else { "Another is" });
                self.say(format!("{which} {}.", cells(way, "and"))).sets([BASE]);
            }
        }
        let (placed, removed) = (self.deduction.placements, self.deduction.eliminations);
        if !removed.is_empty() {
            self.conclude("A cell that no way uses cannot have the digit, so", removed).sets([BASE]);
        }
        if !placed.is_empty() {
            self.conclude("A cell that every way uses must have the digit, so", placed).sets([BASE]);
        }
    }
}
