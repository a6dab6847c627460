//! Words for pattern overlay.

use super::Narrator;
use super::phrases::cells;
use crate::graph::SetRole;
use crate::support::prose::{a_digit, agreeing, counted, houses};
use crate::{Cell, CellSet, HouseSet};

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
    pub(super) fn pattern_overlay(&mut self) -> Option<()> {
        let (base, set) = self.set_with(SetRole::Base)?;
        let (rows, candidates) = (set.houses(), set.candidates(self.position));
        let digit = candidates.digits().single().filter(|_| rows.is_subset(HouseSet::ROWS))?;
        let places: Vec<CellSet> = rows.iter().map(|row| candidates[digit] & row.cells()).collect();
        let mut ways = Vec::new();
        find_ways(&places, CellSet::EMPTY, &mut ways);

        if rows.len() == 1 {
            let targets = self.deduction.conclusions().targets();
            self.conclude(&format!("{} has one place left for {digit}, so", houses(rows)), targets)
                .sets([base]);
            return (ways.len() == 1).then_some(());
        }
        let need =
            format!("{} each need {}, and no two may share a column or a box.", houses(rows), a_digit(digit));
        if ways.len() > MOST_LISTED {
            self.say(format!("{need} List every way to place them all.")).sets([base]);
        } else {
            self.say(format!("{need} That leaves only {} to place them.", counted(ways.len(), "way")))
                .sets([base]);
            for (index, &way) in ways.iter().enumerate() {
                let which = agreeing(ways.len(), "It is", if index == 0 { "One is" } else { "Another is" });
                self.say(format!("{which} {}.", cells(way, "and"))).sets([base]);
            }
        }
        let (placed, removed) = (self.deduction.placements, self.deduction.eliminations);
        if !removed.is_empty() {
            self.conclude("A cell that no way uses cannot have the digit, so", removed).sets([base]);
        }
        if !placed.is_empty() {
            self.conclude("A cell that every way uses must have the digit, so", placed).sets([base]);
        }
        Some(())
    }
}
