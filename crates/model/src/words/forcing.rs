//! Words for arguments that branch, and for the guess.

use super::phrases::{cells, is_true};
use super::prose::{a_digit, agreeing, houses, list, number};
use super::{BASE, COVER, Narrator};
use crate::grid::Member;
use crate::proof::Technique::DeathBlossom;
use crate::proof::argument::{Cases, Contradiction, Fish, Stem};

impl Narrator<'_> {
    pub(super) fn cases(&mut self, cases: &Cases) {
        match &cases.stem {
            Stem::Member(member) => {
                let choice = self.choice(*member);
                self.say(format!("{choice}. Follow each case in turn.")).sets([BASE]);
            }
            Stem::Guardians(deadly) => self.introduce_deadly(deadly),
            Stem::Fins(fish) => self.introduce_kraken(fish),
        }
        self.introduce_sets();
        self.follow_suppositions();
        for outcome in self.outcomes() {
            if matches!(cases.stem, Stem::Fins(_)) {
                let lead =
                    format!("So the fish holds, or else {}. Either way,", self.alternatives(outcome.nodes));
                self.conclude(&lead, outcome.targets)
                    .nodes(outcome.nodes.iter().copied())
                    .sets([BASE, COVER]);
            } else {
                self.either_way("One of the cases holds, so", &outcome);
            }
        }
    }

    fn introduce_kraken(&mut self, fish: &Fish) {
        let (digit, fins, covers) = (fish.digit, fish.fins(self.position), houses(fish.cover));
        let the_fins = format!("the {} in {}", agreeing(fins.len(), "fin", "fins"), cells(fins, "and"));
        self.say(format!("{} each need {}.", houses(fish.base), a_digit(digit))).sets([BASE]);
        self.say(format!("Apart from {the_fins}, all their places for it lie in {covers}."))
            .sets([BASE, COVER]);
        let (size, verdict) = (number(fish.base.len()), self.verdict(self.deduction.eliminations));
        let text = format!("If no fin is {digit}, those {size} {digit}s use up {covers}, and {verdict}.");
        self.say(format!("{text} Otherwise, follow each fin in turn.")).sets([BASE, COVER]);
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

    pub(super) fn contradiction(&mut self, net: &Contradiction) {
        net.deadly.iter().for_each(|deadly| self.introduce_deadly(deadly));
        self.introduce_sets();
        self.follow_suppositions();
        self.conclude("So the supposition was wrong:", self.deduction.eliminations).nodes([0]);
    }

    pub(super) fn guess(&mut self) {
        let placed = self.deduction.placements;
        let taken = is_true(placed);
        let mut text =
            format!("This is a guess, not a deduction: we simply take from the solution that {taken}.");
        let most = Contradiction::MOST_CANDIDATES_TO_NEST;
        if self.position.candidates().len() > most {
            text += &format!(" Nested nets are not searched in a grid with more than {most} candidates.");
        }
        self.say(text).targets(placed);
    }
}
