//! Words for patterns that count what must be filled against what can fill it.

use super::Narrator;
use super::phrases::{cells, is_true};
use crate::graph::{NodeRole, Set, SetRole};
use crate::support::prose::{a_digit, agreeing, counted, houses, list, number};
use crate::{CellSet, DigitSet, House, Member};

/// "1 and 4 in row 5", for each house of a cover set.
fn digits_by_house(cover: &Set) -> String {
    let in_house = |house: House| {
        let digit = |member: &Member| match *member {
            Member::House(digit, within) if within == house => Some(digit),
            _ => None,
        };
        format!("{} in {house}", list(cover.members.iter().filter_map(digit).collect::<DigitSet>(), "and"))
    };
    cover.houses().iter().map(in_house).collect::<Vec<_>>().join(", and ")
}

impl Narrator<'_> {
    pub(super) fn fish(&mut self) -> Option<()> {
        let ((base, bases), (cover, covers)) =
            (self.set_with(SetRole::Base)?, self.set_with(SetRole::Cover)?);
        let digit = bases.candidates(self.position).digits().single()?;
        let (size, covers) = (number(bases.members.len()), houses(covers.houses()));
        let fin_nodes: Vec<usize> = self.graph.nodes_with(NodeRole::Fin).collect();
        let fins = self.candidates_of(fin_nodes.iter().copied());
        let targets = self.deduction.eliminations;
        self.say(format!("{} each need {}.", houses(bases.houses()), a_digit(digit))).sets([base]);
        if fins.is_empty() {
            self.say(format!("All their places for it lie in {covers}.")).sets([base, cover]);
            let lead = format!("Those {size} {digit}s are the only ones that {covers} can hold, so");
            self.conclude(&lead, targets).sets([base, cover]);
            return Some(());
        }
        let (fin, they) =
            (agreeing(fins.len(), "fin", "fins"), agreeing(targets.len(), "it sees", "they see"));
        self.say(format!(
            "Apart from the {fin} in {}, all their places for it lie in {covers}.",
            cells(fins.cells(), "and")
        ))
        .sets([base, cover])
        .nodes(fin_nodes.clone());
        let lead = format!(
            "If no fin is {digit}, those {size} {digit}s are the only ones that {covers} can hold, and"
        );
        self.conclude(&lead, targets).sets([base, cover]);
        let seen = if fins.len() == 1 { "the fin" } else { "every fin" };
        self.say(format!("If {}, the same is true, as {they} {seen}.", is_true(fins)))
            .nodes(fin_nodes)
            .targets(targets);
        Some(())
    }

    pub(super) fn bent_subset(&mut self) -> Option<()> {
        let ((base, set), (cover, covers)) = (self.set_with(SetRole::Base)?, self.set_with(SetRole::Cover)?);
        let outcome = self.outcomes().pop()?;
        let needed = self.candidates(*outcome.nodes.first()?);
        let (size, digit) = (set.members.len(), needed.digits().single()?);
        let digits = list(self.position.marks_in(set.cells()), "and");
        self.say(format!(
            "The {} cells {} hold only {digits} between them.",
            number(size),
            cells(set.cells(), "and")
        ))
        .sets([base]);
        self.say(format!(
            "Every digit but {digit} stays in one house, so it can be used only once: {}.",
            digits_by_house(covers)
        ))
        .sets([base, cover]);
        let text = format!(
            "That fills at most {}, so {}. Then {}.",
            counted(size - 1, "cell"),
            is_true(needed),
            self.seen_verdict(&outcome),
        );
        self.say(text).nodes(outcome.nodes.iter().copied()).targets(outcome.targets);
        Some(())
    }

    pub(super) fn sue_de_coq(&mut self) -> Option<()> {
        let (cover, covers) = self.set_with(SetRole::Cover)?;
        let parts: Vec<usize> = self.graph.sets_with(SetRole::Base).collect();
        for &part in &parts {
            self.say(format!("{}.", self.set_contents(&self.graph.sets[part]))).sets([part]);
        }
        let size = number(parts.iter().map(|&part| self.graph.sets[part].cells()).collect::<CellSet>().len());
        self.say(format!("Together they can use each of these only once: {}.", digits_by_house(covers)))
            .sets(parts.clone())
            .sets([cover]);
        let lead = format!("That makes {size} for {size} cells, so all are needed. Then");
        self.conclude(&lead, self.deduction.eliminations).sets(parts).sets([cover]);
        Some(())
    }
}
