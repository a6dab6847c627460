//! Words for arguments that branch, and for the guess.

use super::phrases::is_true;
use super::{BASE, COVER, Narrator};
use lens_grid::Member;
use lens_messages::{Message, msg};
use lens_proof::Technique::DeathBlossom;
use lens_proof::argument::{Cases, Contradiction, Fish, Stem};

impl Narrator<'_> {
    pub(super) fn cases(&mut self, cases: &Cases) {
        match &cases.stem {
            Stem::Member(member) => {
                self.say(msg!(follow_cases, choice = self.choice(*member))).sets([BASE]);
            }
            Stem::Guardians(deadly) => self.introduce_deadly(deadly),
            Stem::Fins(fish) => self.introduce_kraken(fish),
        }
        self.introduce_sets();
        self.follow_suppositions();
        for outcome in self.outcomes() {
            if matches!(cases.stem, Stem::Fins(_)) {
                let options = self.alternatives(outcome.nodes);
                self.conclude(outcome.targets, |verdict| msg!(kraken_result, options, verdict))
                    .nodes(outcome.nodes.iter().copied())
                    .sets([BASE, COVER]);
            } else {
                self.either_way(&outcome, |options| msg!(one_case_holds, options));
            }
        }
    }

    fn introduce_kraken(&mut self, fish: &Fish) {
        let (&Fish { digit, base, cover }, fins) = (fish, fish.fins(self.position));
        self.say(msg!(fish_base, base, digit)).sets([BASE]);
        self.say(msg!(finned_cover, fins, cover)).sets([BASE, COVER]);
        let verdict = self.verdict(self.deduction.eliminations);
        self.say(msg!(kraken_fins, digit, base, cover, verdict)).sets([BASE, COVER]);
    }

    /// The options that an argument branches on.
    pub(super) fn choice(&self, stem: Member) -> Message {
        let options = self.position.options(stem);
        match stem {
            Member::Cell(cell) if self.deduction.technique == DeathBlossom => {
                msg!(choice_in_stem, cell, digits = options.digits())
            }
            Member::Cell(cell) => msg!(choice_in_cell, cell, digits = options.digits()),
            Member::House(digit, house) => msg!(choice_in_house, house, digit, cells = options.cells()),
        }
    }

    pub(super) fn contradiction(&mut self, net: &Contradiction) {
        net.deadly.iter().for_each(|deadly| self.introduce_deadly(deadly));
        self.introduce_sets();
        self.follow_suppositions();
        self.conclude(self.deduction.eliminations, |verdict| msg!(supposition_was_wrong, verdict)).nodes([0]);
    }

    pub(super) fn guess(&mut self) {
        let placed = self.deduction.placements;
        let mut message = msg!(guess, fact = is_true(placed));
        let most = Contradiction::MOST_CANDIDATES_TO_NEST;
        if self.position.candidates().len() > most {
            message = msg!(two_sentences, first = message, second = msg!(too_many_to_nest, most));
        }
        self.say(message).targets(placed);
    }
}
