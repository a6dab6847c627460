//! Words for arguments that branch, and for the guess.

use super::phrases::{cells, is_true};
use super::prose::{a_digit, list};
use super::{BASE, Narrator};
use crate::grid::Member;
use crate::proof::Technique::DeathBlossom;
use crate::proof::argument::Cases;

impl Narrator<'_> {
    pub(super) fn cases(&mut self, cases: &Cases) {
        let choice = self.choice(cases.stem);
        self.say(format!("{choice}. Follow each case in turn.")).sets([BASE]);
        self.introduce_sets();
        self.follow_suppositions();
        self.outcomes().iter().for_each(|outcome| self.either_way("One of the cases holds, so", outcome));
    }

    /// The options that an argument branches on.
    pub(super) fn choice(&self, stem: Member) -> String {
        let options = self.position.options(stem);
        let part = if self.deduction.technique == DeathBlossom { "the stem " } else { "" };
        match stem {
            Member::Cell(cell) => format!("{part}{cell} must be {}", list(options.digits(), "or")),
            Member::House(digit, house) => {
                format!("{house} needs {}, in {}", a_digit(digit), cells(options.cells(), "or"))
            }
        }
    }

    pub(super) fn contradiction(&mut self) {
        self.introduce_sets();
        self.follow_suppositions();
        self.conclude("So the supposition was wrong:", self.deduction.eliminations).nodes([0]);
    }

    pub(super) fn guess(&mut self) {
        let placed = self.deduction.placements;
        let taken = is_true(placed);
        self.say(format!("This is a guess, not a deduction: we simply take from the solution that {taken}."))
            .targets(placed);
    }
}
