//! Words for the Junior Exocet: its base, its targets, and its cross-lines digit by digit.

use super::Narrator;
use super::phrases::{cannot_be, cells};
use super::prose::{a_digit, agreeing, houses, list, number};
use crate::grid::CandidateSet;
use crate::proof::argument::Exocet;
use crate::proof::argument::exocet::{BASE, Confinement, FIRST_DIGIT, Rule, TARGETS};

fn confined(Confinement { digit, needing, holding }: Confinement) -> String {
    let need =
        format!("{} {} {}", houses(needing), agreeing(needing.len(), "needs", "each need"), a_digit(digit));
    let room = match holding.len() {
        0 => "has no place for it".to_owned(),
        count => format!("have it only in {}, which can take {}", houses(holding), number(count)),
    };
    let inside = number(needing.len() - holding.len());
    format!("For {digit}: {need}, and outside the band {room}. That leaves {inside} inside the band.")
}

impl Narrator<'_> {
    pub(super) fn exocet(&mut self, exocet: &Exocet) {
        let (base, targets) = (cells(exocet.base, "and"), list(exocet.targets, "and"));
        let digits = list(self.position.marks_in(exocet.base), "and");
        self.say(format!(
            "The base, {base}, takes two of {digits}. We will see that the targets take the same two."
        ))
        .sets([BASE]);
        let lines = houses(exocet.cross_lines);
        self.say(format!(
            "The targets are {targets}. The cross-lines, {lines}, run through them and beside the base."
        ))
        .sets([TARGETS]);
        let companions = cells(exocet.companions(), "and");
        self.say(format!(
            "In the band of three boxes that holds them all, the base sees every cell of the cross-lines \
             but the targets and {companions}, which can take no digit of the base."
        ))
        .sets([BASE, TARGETS]);
        for (confinement, set) in exocet.all_confinements().into_iter().zip(FIRST_DIGIT..) {
            self.say(confined(confinement)).sets([set]);
        }
        let text = "A digit of the base can be there only in a target. So the base's two digits fill the two targets.";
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
            format!("The digit of {target} is in the base too, so {block} can have it only in {places}")
        };
        let lead = match rule {
            Rule::Targets => "The targets have no room for other digits, so".to_owned(),
            Rule::Crowded(target, digit) => {
                let lines = exocet.crowding(self.position, target, digit).map(|it| houses(it.needing));
                let lines = lines.unwrap_or_default();
                format!(
                    "If {target} were {digit}, there would be too little room for it in {lines} outside the band, so"
                )
            }
            Rule::Mirror(target) => format!("{}. It must be one that they can take, so", mirror(target)),
            Rule::LoneMirror(target) => {
                format!("{}. Only {} can take it, so", mirror(target), victims.cells())
            }
            Rule::Base => "The base can take only what a target can, so".to_owned(),
            Rule::Certain(digit) => {
                let lead = if exocet.twin.is_some() { "" } else { "That leaves the base two digits. " };
                format!(
                    "{lead}A base and a target are {digit}, and outside the band the cross-lines use up their room for it. So"
                )
            }
        };
        let targets = victims & self.deduction.eliminations;
        let verdict = cannot_be(victims);
        self.say(format!("{lead} {verdict}.")).sets([BASE, TARGETS]).targets(targets);
    }
}
