//! Words for patterns that count what must be filled against what can fill it.

use super::phrases::is_true;
use super::{BASE, COVER, Narrator};
use lens_grid::{DigitSet, House, by_house};
use lens_messages::{Arg, msg};
use lens_proof::argument::{BentSubset, Fish, SueDeCoq};
use lens_proof::graph::{NodeRole, SetRole};

/// "1 and 4 in row 5", for each house.
pub(super) fn digits_by_house(parts: Vec<(House, DigitSet)>) -> Arg {
    Arg::list(parts.into_iter().map(|(house, digits)| msg!(digits_in_house, digits, house)))
}

impl Narrator<'_> {
    pub(super) fn fish(&mut self, fish: &Fish) {
        let (&Fish { digit, base, cover }, targets) = (fish, self.deduction.eliminations);
        self.say(msg!(fish_base, base, digit)).sets([BASE]);
        let fins = fish.fins(self.position);
        if fins.is_empty() {
            self.say(msg!(fish_cover, cover)).sets([BASE, COVER]);
            self.conclude(targets, |verdict| msg!(fish_result, base, digit, cover, verdict))
                .sets([BASE, COVER]);
            return;
        }
        let fin_nodes = self.graph.nodes_with(NodeRole::Fin);
        self.say(msg!(finned_cover, fins, cover)).sets([BASE, COVER]).nodes(fin_nodes.clone());
        let without_fins = |verdict| msg!(fins_false, fins, digit, base, cover, verdict);
        self.conclude(targets, without_fins).sets([BASE, COVER]);
        self.say(msg!(fin_true, fins, digit, cells = targets.cells())).nodes(fin_nodes).targets(targets);
    }

    pub(super) fn bent_subset(&mut self, &BentSubset { bend, certain }: &BentSubset) -> Option<()> {
        let (cells, outcome) = (bend.cells(), self.outcomes().pop()?);
        self.say(msg!(naked_subset, cells, digits = self.position.marks_in(cells))).sets([BASE]);
        let uses = digits_by_house(by_house(&self.graph.sets.get(COVER)?.members));
        self.say(msg!(bent_subset_cover, uses, digit = certain.digit)).sets([BASE, COVER]);
        let (needed, verdict) = (is_true(certain.into()), self.seen_verdict(&outcome));
        self.say(msg!(bent_subset_result, needed, verdict, count = cells.len() - 1))
            .nodes(outcome.nodes.iter().copied())
            .targets(outcome.targets);
        Some(())
    }

    pub(super) fn sue_de_coq(&mut self, &SueDeCoq(bend): &SueDeCoq) -> Option<()> {
        let (cover, covers) = self.set_with(SetRole::Cover)?;
        let parts: Vec<usize> = self.graph.sets_with(SetRole::Base).collect();
        let [first, second] = bend.houses;
        let (cells, digits) = (bend.pivot, self.position.marks_in(bend.pivot));
        self.say(msg!(sue_de_coq_core, first, second, cells, digits)).sets([*parts.first()?]);
        for ((&part, house), cells) in parts[1..].iter().zip(bend.houses).zip(bend.arms) {
            self.say(msg!(sue_de_coq_arm, house, cells, digits = self.position.marks_in(cells))).sets([part]);
        }
        let (count, uses) = (bend.cells().len(), digits_by_house(by_house(&covers.members)));
        self.say(msg!(sue_de_coq_cover, uses)).sets(parts.clone()).sets([cover]);
        let result = |verdict| msg!(sue_de_coq_result, count, verdict);
        self.conclude(self.deduction.eliminations, result).sets(parts).sets([cover]);
        Some(())
    }
}
