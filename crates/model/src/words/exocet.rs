//! Words for the Junior Exocet: its base, its targets, and its cross-lines digit by digit.

use super::Narrator;
use super::phrases::{cannot_be, cells};
use super::prose::{a_digit, agreeing, houses, list, number};
use crate::grid::CandidateSet;
use crate::proof::argument::Exocet;
use crate::proof::argument::exocet::{BASE, Confinement, FIRST_DIGIT, Rule, TARGETS};

/// Why the cross-lines cannot all get the digit outside the band.
fn shortage(Confinement { digit, needing, holding }: Confinement) -> String {
    let need =
        format!("{} {} {}", houses(needing), agreeing(needing.len(), "needs", "each need"), a_digit(digit));
    match holding.len() {
        0 => format!("{need}, with no place for it outside the band"),
        count => format!(
            "{need}. Outside the band their {digit}s lie in {}, so only {} can get it there",
            houses(holding),
            number(count)
        ),
    }
}

impl Narrator<'_> {
    pub(super) fn exocet(&mut self, exocet: &Exocet) {
        let (base, targets) = (cells(exocet.base, "and"), list(exocet.targets, "and"));
        let digits = list(self.position.marks_in(exocet.base), "and");
        self.say(format!(
            "The base, {base}, takes two of {digits}. We will see that the targets, {targets}, take the same two."
        ))
        .sets([BASE, TARGETS]);
        let lines = houses(exocet.cross_lines);
        self.say(format!(
            "They lie in one band of three boxes. The cross-lines, {lines}, run across it, \
             through the targets and beside the base."
        ))
        .sets([TARGETS]);
        let companions = cells(exocet.companions(), "and");
        self.say(format!(
            "Inside the band, the cross-lines can repeat a digit of the base only in a target. \
             Their other cells see the base, or are the companions {companions}, which cannot take one."
        ))
        .sets([BASE, TARGETS]);
        for (confinement, set) in exocet.all_confinements().into_iter().zip(FIRST_DIGIT..) {
            let text = format!("{}. If the base has it, a target must too.", shortage(confinement));
            self.say(text).sets([set]);
        }
        let text = "So whichever two digits the base takes, they fill the two targets.";
        self.say(text.to_owned()).sets([BASE, TARGETS]);
        if let Some(twin) = &exocet.twin {
            let twin_base = self.graph.sets.len() - 2;
            let (base, targets) = (cells(twin.base, "and"), list(twin.targets, "and"));
            self.say(format!(
                "For the same reasons a second base, {base}, has its two digits in the targets {targets}."
            ))
            .sets([twin_base, twin_base + 1]);
            let digits = list(self.position.marks_in(exocet.base | twin.base), "and");
            self.say(format!("It sees the first two targets, so it takes neither of their digits. Each of {digits} is then in one base."))
                .sets([TARGETS, twin_base]);
        }
        // A step may claim less than it could, but the rules build on each other.
        for (rule, victims) in exocet.rulings(self.position) {
            self.ruling(exocet, rule, victims);
        }
    }

    fn ruling(&mut self, exocet: &Exocet, rule: Rule, victims: CandidateSet) {
        let mirror = |target| {
            let (block, places) = (exocet.far_box(target), cells(exocet.mirror(target), "or"));
            format!(
                "The digit of {target} is in the base too, so {block} can have it only in a mirror cell, {places}"
            )
        };
        let lead = match rule {
            Rule::Targets => "The targets have no room for other digits, so".to_owned(),
            Rule::Crowded(target, digit) => {
                let shortage =
                    exocet.crowding(self.position, target, digit).map(shortage).unwrap_or_default();
                format!(
                    "If {target} were {digit}, no other cross-line could get one inside the band. But {shortage}. So"
                )
            }
            Rule::Mirror(target) => format!("{}. It must be a candidate there, so", mirror(target)),
            Rule::LoneMirror(target) => {
                format!("{}. Only {} can match it, so", mirror(target), victims.cells())
            }
            Rule::Base => "The base can take only what a target can, so".to_owned(),
            Rule::Certain(digit) => {
                let lead = if exocet.twin.is_some() { "One base" } else { "With two digits left, the base" };
                format!(
                    "{lead} has {}. So has one of its targets, and the other cross-lines have theirs outside the band. \
                     Wherever those {digit}s lie,",
                    a_digit(digit)
                )
            }
        };
        let targets = victims & self.deduction.eliminations;
        let verdict = cannot_be(victims);
        self.say(format!("{lead} {verdict}.")).sets([BASE, TARGETS]).targets(targets);
    }
}
