//! Words for exclusions, which go through a table of combinations.

use super::Narrator;
use super::phrases::is_true;
use super::prose::{agreeing, list};
use crate::grid::{CandidateSet, Member};
use crate::proof::graph::{SetRole, Strike, Table};

/// More combinations than this are counted in a sentence and left to the table.
const MOST_SPELLED: usize = 6;

fn combinations(table: &Table, rows: &[usize]) -> String {
    let spell = |&row: &usize| {
        table.rows[row].digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("-")
    };
    if rows.len() > MOST_SPELLED {
        format!("{} combinations", rows.len())
    } else {
        list(rows.iter().map(spell), "and")
    }
}

impl Narrator<'_> {
    pub(super) fn exclusion(&mut self) -> Option<()> {
        let (table, (base, _)) = (self.deduction.table.as_ref()?, self.set_with(SetRole::Base)?);
        // A combination without a removed candidate has no bearing on the result.
        let holds =
            |row: usize, marks: CandidateSet| !(table.candidates(&table.rows[row]) & marks).is_empty();
        let removed = self.deduction.eliminations;
        let rows_where = |keep: &dyn Fn(usize) -> bool| -> Vec<usize> {
            (0..table.rows.len()).filter(|&row| holds(row, removed) && keep(row)).collect()
        };
        let combination = if table.cells.len() == 2 { "pair" } else { "triple" };
        let (tried, supposed) = (list(&table.cells, "and"), is_true(removed));
        self.say(format!("List the {combination}s of digits that {tried} could hold if {supposed}."))
            .sets([base]);

        let repeats = rows_where(&|row| table.rows[row].struck == Some(Strike::Repeat));
        if !repeats.is_empty() {
            let text = format!(
                "Strike {}: cells that see each other cannot repeat a digit.",
                combinations(table, &repeats)
            );
            self.say(text).sets([base]).rows(repeats);
        }
        for index in self.graph.sets_with(SetRole::Excluder) {
            let (set, struck) = (
                &self.graph.sets[index],
                rows_where(&|row| table.rows[row].struck == Some(Strike::Set(index))),
            );
            if struck.is_empty() {
                continue;
            }
            let harm = match set.cells().single() {
                Some(_) => "leave it empty".to_owned(),
                None => format!("leave {} with fewer digits than cells", self.set_name(set)),
            };
            let which = agreeing(struck.len(), "which", "each of which");
            let text = format!(
                "{}. Strike {}, {which} would {harm}.",
                self.set_contents(set),
                combinations(table, &struck)
            );
            self.say(text).sets([index]).rows(struck);
        }
        for cell in self.deduction.eliminations.cells() {
            let targets = self.deduction.eliminations & self.position.options(Member::Cell(cell));
            let lead =
                format!("No {combination} is left with {} in {}, so", list(targets.digits(), "or"), cell);
            self.conclude(&lead, targets).sets([base]).rows(rows_where(&|row| holds(row, targets)));
        }
        Some(())
    }
}
