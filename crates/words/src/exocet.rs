//! Words for the Junior Exocet: its base, its targets, and its cross-lines digit by digit.

use super::Narrator;
use super::phrases::clauses;
use lens_grid::CandidateSet;
use lens_messages::{Arg, Message, msg};
use lens_proof::argument::Exocet;
use lens_proof::argument::exocet::{BASE, Confinement, FIRST_DIGIT, Rule, TARGETS};

/// Why the cross-lines cannot all get the digit outside the band.
fn shortage(Confinement { digit, needing, holding }: Confinement) -> Message {
    if holding.is_empty() {
        msg!(exocet_no_room, needing, digit)
    } else {
        msg!(exocet_little_room, needing, digit, holding)
    }
}

impl Narrator<'_> {
    pub(super) fn exocet(&mut self, exocet: &Exocet) {
        let (base, targets) = (exocet.base, Arg::list(exocet.targets));
        self.say(msg!(exocet_base, base, targets, digits = self.position.marks_in(base)))
            .sets([BASE, TARGETS]);
        self.say(msg!(exocet_cross_lines, lines = exocet.cross_lines)).sets([TARGETS]);
        self.say(msg!(exocet_companions, companions = exocet.companions())).sets([BASE, TARGETS]);
        for (confinement, set) in exocet.all_confinements().into_iter().zip(FIRST_DIGIT..) {
            self.say(msg!(exocet_digit, shortage = shortage(confinement))).sets([set]);
        }
        self.say(msg!(exocet_holds)).sets([BASE, TARGETS]);
        if let Some(twin) = &exocet.twin {
            let twin_base = self.graph.sets.len() - 2;
            self.say(msg!(exocet_twin, base = twin.base, targets = Arg::list(twin.targets)))
                .sets([twin_base, twin_base + 1]);
            let digits = self.position.marks_in(exocet.base | twin.base);
            self.say(msg!(exocet_twin_sees, digits)).sets([TARGETS, twin_base]);
        }
        // A step may claim less than it could, but the rules build on each other.
        for (rule, victims) in exocet.rulings(self.position) {
            let targets = victims & self.deduction.eliminations;
            self.say(self.ruling(exocet, rule, victims)).sets([BASE, TARGETS]).targets(targets);
        }
    }

    fn ruling(&self, exocet: &Exocet, rule: Rule, victims: CandidateSet) -> Message {
        let verdict = clauses(CandidateSet::EMPTY, victims);
        let mirror = |target| {
            msg!(exocet_mirror, target, block = exocet.far_box(target), cells = exocet.mirror(target))
        };
        match rule {
            Rule::Targets => msg!(exocet_rule_targets, verdict),
            Rule::Crowded(target, digit) => {
                let shortage = Arg::list(exocet.crowding(self.position, target, digit).map(shortage));
                msg!(exocet_rule_crowded, target, digit, shortage, verdict)
            }
            Rule::Mirror(target) => msg!(exocet_rule_mirror, verdict, mirror = mirror(target)),
            Rule::LoneMirror(target) => msg!(
                exocet_rule_lone_mirror,
                verdict,
                mirror = mirror(target),
                cell = victims.cells().compact()
            ),
            Rule::Base => msg!(exocet_rule_base, verdict),
            Rule::Certain(digit) => {
                msg!(exocet_rule_certain, digit, verdict, is_double = exocet.twin.is_some())
            }
        }
    }
}
