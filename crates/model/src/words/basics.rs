//! Words for singles, intersections and subsets.

use super::phrases::cells;
use super::prose::{a_digit, houses, list, number};
use super::{BASE, COVER, Narrator};
use crate::grid::{Candidate, Member};
use crate::proof::Technique;
use crate::proof::argument::{HiddenSubset, Intersection, NakedSubset, Single};

impl Narrator<'_> {
    pub(super) fn single(&mut self, single: &Single) {
        let (why, placed) = (self.why_single(single), single.placed);
        self.say(format!("{why}. So {} is {}.", placed.cell, placed.digit))
            .sets([BASE])
            .targets(placed.into());
    }

    pub(super) fn why_single(&self, &Single { member, placed }: &Single) -> String {
        let Candidate { digit, cell } = placed;
        match member {
            Member::House(_, house) if self.deduction.technique == Technique::FullHouse => {
                format!("{cell} is the last open cell of {house}, which still needs {}", a_digit(digit))
            }
            Member::House(_, house) => {
                format!("{house} needs {}, and only {cell} can take it", a_digit(digit))
            }
            Member::Cell(_) => format!("Every digit but {digit} is ruled out in {cell}"),
        }
    }

    pub(super) fn intersection(&mut self, &Intersection { digit, base, cover }: &Intersection) {
        let places = cells(self.position.group(digit, base.cells()).cells, "or");
        self.say(format!("{base} needs {}, and it can only go in {places}.", a_digit(digit))).sets([BASE]);
        let lead = format!("Those cells are all in {cover}, so they take its {digit} too. Then");
        self.conclude(&lead, self.deduction.eliminations).sets([BASE, COVER]);
    }

    pub(super) fn naked_subset(&mut self, subset: &NakedSubset) {
        let (places, digits) = (cells(subset.cells, "and"), list(subset.digits, "and"));
        let size = number(subset.cells.len());
        self.say(format!("The {size} cells {places} hold only {digits} between them.")).sets([BASE]);
        let all = if subset.cells.len() == 2 { "both".to_owned() } else { format!("all {size}") };
        let lead = format!("They use up {all} digits for {}, so", houses(subset.cells.shared_houses()));
        self.conclude(&lead, self.deduction.eliminations).sets([BASE, COVER]);
    }

    pub(super) fn hidden_subset(&mut self, subset: &HiddenSubset) {
        let (places, digits) = (cells(subset.cells, "and"), list(subset.digits, "and"));
        let size = number(subset.cells.len());
        self.say(format!("In {}, the digits {digits} can only go in {places}.", subset.house)).sets([BASE]);
        let lead = format!("{size} digits fill {size} cells and leave no room for others, so");
        self.conclude(&lead, self.deduction.eliminations).sets([BASE, COVER]);
    }
}
