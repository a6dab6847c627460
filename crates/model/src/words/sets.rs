//! What the sets of an argument are called, and why a link through one holds.

use super::Narrator;
use super::phrases::cells;
use super::prose::{agreeing, counted, houses, list, number};
use crate::grid::{CandidateSet, CellSet, Member};
use crate::proof::Technique::DeathBlossom;
use crate::proof::argument::{Argument, Contradiction, WingParts};
use crate::proof::graph::{Set, SetRole};

/// "the pivot r1c1", "the wings r1c2 and r5c1".
pub(super) fn the_part(noun: &str, places: CellSet) -> String {
    let plural = agreeing(places.len(), "", if noun == "pivot" { " cells" } else { "s" });
    format!("the {noun}{plural} {}", cells(places, "and"))
}

impl Narrator<'_> {
    pub(super) fn wing_parts(&self) -> Option<WingParts> {
        let (Argument::Chain(chain) | Argument::Loop(chain)) = self.argument else { return None };
        chain.wing_parts(self.position, self.deduction.technique)
    }

    /// "set A", "petal B", or the cells themselves where it has no letter.
    pub(super) fn set_name(&self, set: &Set) -> String {
        if let Argument::Contradiction(Contradiction { deadly: Some(deadly), .. }) = self.argument
            && set.role == SetRole::Deadly
        {
            return format!("the {}", deadly.shape.noun());
        }
        let noun = if self.deduction.technique == DeathBlossom { "petal" } else { "set" };
        if set.label.is_empty() { list(&set.members, "and") } else { format!("{noun} {}", set.label) }
    }

    /// Its several cells as a plural: "the three cells of set A", "the pivot r1c1 and the wing r1c2".
    pub(super) fn cells_of(&self, set: &Set) -> String {
        let Some(WingParts { pivot, wings, .. }) = self.wing_parts() else {
            return format!("the {} cells of {}", number(set.members.len()), self.set_name(set));
        };
        match wings & set.cells() {
            CellSet::EMPTY => the_part("pivot", pivot),
            wings => format!("{} and {}", the_part("pivot", pivot), the_part("wing", wings)),
        }
    }

    /// "set A (r1c35) has two cells with three digits between them: 1, 2 and 4".
    pub(super) fn set_contents(&self, set: &Set) -> String {
        let (name, digits) = (self.set_name(set), self.position.marks_in(set.cells()));
        let listed = list(digits, "and");
        match set.cells().single() {
            Some(cell) if set.label.is_empty() => format!("{cell} holds only {listed}"),
            Some(cell) => format!("{name} is the one cell {cell}, which holds only {listed}"),
            None => {
                let (size, digits) = (counted(set.members.len(), "cell"), counted(digits.len(), "digit"));
                format!("{name} ({}) has {size} with {digits} between them: {listed}", set.cells())
            }
        }
    }

    pub(super) fn introduce_sets(&mut self) {
        let mut spare = " It can do without one of them, but not two.";
        for index in self.graph.sets_with(SetRole::Als) {
            let set = &self.graph.sets[index];
            let spare = if set.members.len() > 1 { std::mem::take(&mut spare) } else { "" };
            self.say(format!("{}.{spare}", self.set_contents(set))).sets([index]);
        }
    }

    /// Why the set makes something true once `lost` is false.
    pub(super) fn why_in_set(&self, set: usize, lost: CandidateSet) -> String {
        let set = &self.graph.sets[set];
        match set.cells().single() {
            _ if set.role == SetRole::Deadly => format!("{} needs one of its guardians", self.set_name(set)),
            _ if set.role == SetRole::Ahs => {
                format!(
                    "{} then need all their other cells in {}",
                    list(set.digits(), "and"),
                    houses(set.houses())
                )
            }
            Some(cell) => self.options(Member::Cell(cell)),
            None => {
                let lost = list(lost.digits(), "and");
                format!("without {lost}, {} need all their other digits", self.cells_of(set))
            }
        }
    }
}
