//! What the sets of an argument are called, and why a link through one holds.

use super::Narrator;
use super::deadly::shape_name;
use lens_grid::{CandidateSet, CellSet, Member};
use lens_messages::{Arg, Message, msg};
use lens_proof::Technique::DeathBlossom;
use lens_proof::argument::{Argument, Contradiction, WingParts};
use lens_proof::graph::{Set, SetRole};

impl Narrator<'_> {
    pub(super) fn wing_parts(&self) -> Option<WingParts> {
        let (Argument::Chain(chain) | Argument::Loop(chain)) = self.argument else { return None };
        chain.wing_parts(self.position, self.deduction.technique)
    }

    /// "set A", "petal B", or the cells themselves where it has no letter.
    pub(super) fn set_name(&self, set: &Set) -> Arg {
        if let Argument::Contradiction(Contradiction { deadly: Some(deadly), .. }) = self.argument
            && set.role == SetRole::Deadly
        {
            return msg!(the_shape, shape = shape_name(deadly.shape)).into();
        }
        if set.label.is_empty() {
            return Arg::list(&set.members);
        }
        let letter = Arg::text(&set.label);
        if self.deduction.technique == DeathBlossom { msg!(petal, letter) } else { msg!(set, letter) }.into()
    }

    /// Its several cells as a plural: "the three cells of set A", "the pivot r1c1 and the wing r1c2".
    pub(super) fn cells_of(&self, set: &Set) -> Message {
        let Some(WingParts { pivot, wings, .. }) = self.wing_parts() else {
            return msg!(cells_of_set, count = set.members.len(), set = self.set_name(set));
        };
        match wings & set.cells() {
            CellSet::EMPTY => msg!(the_pivot, pivot),
            wings => msg!(pivot_and_wings, pivot, wings),
        }
    }

    /// "Set A (r1c35) has two cells with three digits between them: 1, 2 and 4."
    pub(super) fn set_contents(&self, set: &Set) -> Message {
        let (name, digits) = (self.set_name(set), self.position.marks_in(set.cells()));
        match set.cells().single() {
            Some(cell) if set.label.is_empty() => msg!(statement, claim = msg!(cell_options, cell, digits)),
            Some(cell) => msg!(set_of_one_cell, name, cell, digits),
            None => msg!(set_contents, name, digits, cells = set.cells().compact()),
        }
    }

    pub(super) fn introduce_sets(&mut self) {
        let mut spare = Some(msg!(set_has_one_spare));
        for index in self.graph.sets_with(SetRole::Als) {
            let set = &self.graph.sets[index];
            let first = self.set_contents(set);
            let message = match spare.take_if(|_| set.members.len() > 1) {
                Some(second) => msg!(two_sentences, first, second),
                None => first,
            };
            self.say(message).sets([index]);
        }
    }

    /// Why the set makes something true once `lost` is false.
    pub(super) fn why_in_set(&self, set: usize, lost: CandidateSet) -> Message {
        let set = &self.graph.sets[set];
        match (set.role, set.cells().single()) {
            (SetRole::Deadly, _) => msg!(why_guardian, pattern = self.set_name(set)),
            (SetRole::Ahs, _) => msg!(why_hidden_set, digits = set.digits(), houses = set.houses()),
            (_, Some(cell)) => self.options(Member::Cell(cell)),
            (_, None) => msg!(why_locked_set, lost = lost.digits(), cells = self.cells_of(set)),
        }
    }
}
