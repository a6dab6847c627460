//! Words for arguments that branch, and for the guess.

use super::Narrator;
use super::phrases::{cells, is_true};
use crate::Member;
use crate::graph::{NodeRole, SetRole};
use crate::support::prose::{a_digit, list};

impl Narrator<'_> {
    pub(super) fn forcing(&mut self) -> Option<()> {
        let Some((stem, set)) = self.set_with(SetRole::Base) else { return self.contradiction() };
        let &[member] = &set.members[..] else { return None };
        let options = self.position.options(member);
        let choice = match member {
            Member::Cell(cell) => format!("{cell} must be {}", list(options.digits(), "or")),
            Member::House(digit, house) => {
                format!("{house} needs {}, in {}", a_digit(digit), cells(options.cells(), "or"))
            }
        };
        self.say(format!("{choice}. Follow each case in turn.")).sets([stem]);
        self.introduce_sets();
        self.follow_links();
        self.outcomes().iter().for_each(|outcome| self.either_way("One of the cases holds, so", outcome));
        Some(())
    }

    fn contradiction(&mut self) -> Option<()> {
        let assumption = self.graph.nodes_with(NodeRole::Assumption).next()?;
        self.introduce_sets();
        self.follow_links();
        self.conclude("So the supposition was wrong:", self.deduction.conclusions().targets())
            .nodes([assumption]);
        Some(())
    }

    pub(super) fn guess(&mut self) -> Option<()> {
        let placed = self.deduction.placements;
        let text = format!(
            "This is a guess, not a deduction: we simply take from the solution that {}.",
            is_true(placed),
        );
        self.say(text).targets(placed);
        self.deduction.eliminations.is_empty().then_some(())
    }
}
