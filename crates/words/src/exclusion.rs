//! Words for exclusions, which go through a table of combinations.

use super::Narrator;
use super::phrases::is_true;
use lens_grid::{CandidateSet, Member};
use lens_messages::{Arg, msg};
use lens_proof::graph::{SetRole, Strike, Table};

/// More combinations than this are counted in a sentence and left to the table.
const MOST_SPELLED: usize = 6;

fn combinations(table: &Table, rows: &[usize]) -> Arg {
    let spell = |&row: &usize| {
        table.rows[row].digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("-")
    };
    let count = rows.len();
    if count > MOST_SPELLED {
        Arg::List { items: vec![msg!(many_combinations, count).into()], count }
    } else {
        Arg::list(rows.iter().map(spell))
    }
}

impl Narrator<'_> {
    pub(super) fn exclusion(&mut self) -> Option<()> {
        let (table, (base_set, _)) = (self.deduction.table.as_ref()?, self.set_with(SetRole::Base)?);
        // A combination without a removed candidate has no bearing on the result.
        let holds =
            |row: usize, marks: CandidateSet| !(table.candidates(&table.rows[row]) & marks).is_empty();
        let removed = self.deduction.eliminations;
        let rows_where = |keep: &dyn Fn(usize) -> bool| -> Vec<usize> {
            (0..table.rows.len()).filter(|&row| holds(row, removed) && keep(row)).collect()
        };
        let (base, supposed) = (&Arg::list(&table.cells), is_true(removed));
        self.say(msg!(exclusion_list, base, supposed)).sets([base_set]);

        let repeats = rows_where(&|row| table.rows[row].struck == Some(Strike::Repeat));
        if !repeats.is_empty() {
            self.say(msg!(exclusion_repeats, struck = combinations(table, &repeats)))
                .sets([base_set])
                .rows(repeats);
        }
        for index in self.graph.sets_with(SetRole::Excluder) {
            let rows = rows_where(&|row| table.rows[row].struck == Some(Strike::Set(index)));
            if rows.is_empty() {
                continue;
            }
            let (set, struck) = (&self.graph.sets[index], combinations(table, &rows));
            let second = match set.cells().single() {
                Some(_) => msg!(exclusion_empties_cell, struck),
                None => msg!(exclusion_robs_set, struck, set = self.set_name(set)),
            };
            self.say(msg!(two_sentences, second, first = self.set_contents(set))).sets([index]).rows(rows);
        }
        for cell in self.deduction.eliminations.cells() {
            let targets = self.deduction.eliminations & self.position.options(Member::Cell(cell));
            let result = |verdict| msg!(exclusion_result, base, cell, verdict, digits = targets.digits());
            self.conclude(targets, result).sets([base_set]).rows(rows_where(&|row| holds(row, targets)));
        }
        Some(())
    }
}
