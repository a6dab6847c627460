//! Words for patterns that count what must be filled against what can fill it.

use super::phrases::{cells, is_true};
use super::prose::{a_digit, agreeing, counted, houses, list, number};
use super::{BASE, COVER, Narrator, by_house};
use crate::grid::{DigitSet, House};
use crate::proof::argument::{BentSubset, Fish, SueDeCoq};
use crate::proof::graph::{NodeRole, Set, SetRole};

/// "1 and 4 in row 5", for each house of a cover set.
pub(super) fn digits_by_house(cover: &Set) -> String {
    let in_house = |(house, digits): (House, DigitSet)| format!("{} in {house}", list(digits, "and"));
    by_house(&cover.members).into_iter().map(in_house).collect::<Vec<_>>().join(", and ")
}

impl Narrator<'_> {
    pub(super) fn fish(&mut self, fish: &Fish) {
        let (digit, covers, targets) = (fish.digit, houses(fish.cover), self.deduction.eliminations);
        let used_up =
            format!("{} {digit}s are the only ones that {covers} can hold", number(fish.base.len()));
        self.say(format!("{} each need {}.", houses(fish.base), a_digit(digit))).sets([BASE]);
        let fins = fish.fins(self.position);
        if fins.is_empty() {
            self.say(format!("All their places for it lie in {covers}.")).sets([BASE, COVER]);
            self.conclude(&format!("Those {used_up}, so"), targets).sets([BASE, COVER]);
            return;
        }
        let fin_nodes = self.graph.nodes_with(NodeRole::Fin);
        let the_fins = format!("the {} in {}", agreeing(fins.len(), "fin", "fins"), cells(fins, "and"));
        self.say(format!("Apart from {the_fins}, all their places for it lie in {covers}."))
            .sets([BASE, COVER])
            .nodes(fin_nodes.clone());
        let no_fin = agreeing(fins.len(), "the fin is not", "no fin is");
        self.conclude(&format!("If {no_fin} {digit}, those {used_up}, and"), targets).sets([BASE, COVER]);
        let (victims, sees) = (cells(targets.cells(), "and"), agreeing(targets.len(), "sees", "see"));
        let a_fin = agreeing(fins.len(), "the fin", "one of the fins");
        let sight = format!("{victims} {sees} {the_fins}");
        let they = agreeing(targets.len(), "it", "they");
        self.say(format!("{sight}. So if {a_fin} is {digit}, {they} cannot be {digit} either."))
            .nodes(fin_nodes)
            .targets(targets);
    }

    pub(super) fn bent_subset(&mut self, &BentSubset { bend, certain }: &BentSubset) -> Option<()> {
        let (size, outcome) = (bend.cells().len(), self.outcomes().pop()?);
        let (places, digits) =
            (cells(bend.cells(), "and"), list(self.position.marks_in(bend.cells()), "and"));
        self.say(format!("The {} cells {places} hold only {digits} between them.", number(size)))
            .sets([BASE]);
        let (digit, others) = (certain.digit, digits_by_house(self.graph.sets.get(COVER)?));
        self.say(format!(
            "Every digit but {digit} stays in one house, so it can be used only once: {others}."
        ))
        .sets([BASE, COVER]);
        let (needed, verdict) = (is_true(certain.into()), self.seen_verdict(&outcome));
        self.say(format!("That fills at most {}, so {needed}. Then {verdict}.", counted(size - 1, "cell")))
            .nodes(outcome.nodes.iter().copied())
            .targets(outcome.targets);
        Some(())
    }

    pub(super) fn sue_de_coq(&mut self, &SueDeCoq(bend): &SueDeCoq) -> Option<()> {
        let (cover, covers) = self.set_with(SetRole::Cover)?;
        let parts: Vec<usize> = self.graph.sets_with(SetRole::Base).collect();
        let [first, second] = bend.houses;
        let places = [
            (format!("Where {first} crosses {second}"), bend.pivot),
            (format!("Elsewhere in {first}"), bend.arms[0]),
            (format!("Elsewhere in {second}"), bend.arms[1]),
        ];
        for (&part, (place, within)) in parts.iter().zip(places) {
            let (hold, digits) = (agreeing(within.len(), "holds", "hold"), self.position.marks_in(within));
            self.say(format!("{place}, {} {hold} only {}.", cells(within, "and"), list(digits, "and")))
                .sets([part]);
        }
        let size = number(bend.cells().len());
        self.say(format!("Together they can use each of these only once: {}.", digits_by_house(covers)))
            .sets(parts.clone())
            .sets([cover]);
        let lead = format!("That makes {size} for {size} cells, so all are needed. Then");
        self.conclude(&lead, self.deduction.eliminations).sets(parts).sets([cover]);
        Some(())
    }
}
