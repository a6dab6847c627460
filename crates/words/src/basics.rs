//! Words for singles, intersections and subsets.

use super::{BASE, COVER, Narrator};
use lens_grid::{Candidate, Member};
use lens_messages::{Message, msg};
use lens_proof::Technique;
use lens_proof::argument::{HiddenSubset, Intersection, NakedSubset, Single};

impl Narrator<'_> {
    pub(super) fn single(&mut self, single: &Single) {
        let (why, Candidate { digit, cell }) = (self.why_single(single), single.placed);
        self.say(msg!(single, why, cell, digit)).sets([BASE]).targets(single.placed.into());
    }

    pub(super) fn why_single(&self, &Single { member, placed }: &Single) -> Message {
        let Candidate { digit, cell } = placed;
        match member {
            Member::House(_, house) if self.deduction.technique == Technique::FullHouse => {
                msg!(full_house, cell, house, digit)
            }
            Member::House(_, house) => msg!(hidden_single, house, digit, cell),
            Member::Cell(_) => msg!(naked_single, digit, cell),
        }
    }

    pub(super) fn intersection(&mut self, &Intersection { digit, base, cover }: &Intersection) {
        let cells = self.position.group(digit, base.cells()).cells;
        self.say(msg!(intersection, base, digit, cells)).sets([BASE]);
        let result = |verdict| msg!(intersection_result, cover, digit, verdict);
        self.conclude(self.deduction.eliminations, result).sets([BASE, COVER]);
    }

    pub(super) fn naked_subset(&mut self, &NakedSubset { cells, digits }: &NakedSubset) {
        self.say(msg!(naked_subset, cells, digits)).sets([BASE]);
        let houses = cells.shared_houses();
        let result = |verdict| msg!(naked_subset_result, cells, houses, verdict);
        self.conclude(self.deduction.eliminations, result).sets([BASE, COVER]);
    }

    pub(super) fn hidden_subset(&mut self, &HiddenSubset { house, digits, cells }: &HiddenSubset) {
        self.say(msg!(hidden_subset, house, digits, cells)).sets([BASE]);
        let result = |verdict| msg!(hidden_subset_result, cells, verdict);
        self.conclude(self.deduction.eliminations, result).sets([BASE, COVER]);
    }
}
