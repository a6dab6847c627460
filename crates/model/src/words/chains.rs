//! Words for everything that is one alternating chain: turbot patterns, wings, chains and chains of sets.

use super::Narrator;
use super::links::Outcome;
use super::phrases::{cells, is_true};
use super::prose::{list, number};
use crate::grid::{CellSet, House, HouseKind};
use crate::proof::Technique::*;
use crate::proof::argument::{Chain, Reason, StrongLink};
use crate::proof::graph::{LinkKind, SetRole};

fn house(link: &StrongLink) -> Option<House> {
    match link.reason {
        Reason::Member(member) => member.house(),
        Reason::Set(_) => None,
    }
}

impl Narrator<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) -> Option<()> {
        if let Some(opening) = self.opening(chain) {
            let every_node = 0..self.graph.nodes.len();
            self.say(opening).nodes(every_node);
        }
        self.introduce_sets();
        self.follow_links();
        if chain.is_loop() {
            let links = &self.graph.links;
            let weak = (0..links.len()).filter(|&link| links[link].kind == LinkKind::Weak);
            let text = "A loop holds in both directions, so each weak link in it has exactly one true end.";
            self.say(text.to_owned()).links(weak);
        }
        for (index, outcome) in self.outcomes().iter().enumerate() {
            match *outcome.nodes {
                [_] => self.locked_digit(outcome)?,
                [start, end] if self.candidates(start) == self.candidates(end) => self.proven_start(outcome),
                _ if index == 0 => self.either_way("So", outcome),
                _ => self.either_way("In the same way,", outcome),
            }
        }
        Some(())
    }

    fn proven_start(&mut self, outcome: &Outcome) {
        let proven = is_true(self.candidates_of(outcome.nodes.iter().copied()));
        let mut text = format!("Supposing it false has made it true. So {proven}.");
        if self.deduction.placements.is_empty() {
            text += &format!(" Then {}.", self.verdict(outcome.targets));
        }
        self.say(text).nodes(outcome.nodes.iter().copied()).targets(outcome.targets);
    }

    pub(super) fn introduce_sets(&mut self) {
        for index in self.graph.sets_with(SetRole::Als) {
            let set = &self.graph.sets[index];
            let spare =
                if set.members.len() > 1 { " It can do without one of them, but not two." } else { "" };
            self.say(format!("{}.{spare}", self.set_contents(set))).sets([index]);
        }
    }

    /// What to notice before following the links. Only the named patterns have something.
    fn opening(&self, chain: &Chain) -> Option<String> {
        let (links, target) = (chain.links(), chain.start().digit);
        let in_order = || list(links.iter().map(|link| link.cells()), "and");
        let digits = list(self.position.marks_in(links.first()?.cells()), "and");
        Some(match (self.deduction.technique, links) {
            (Skyscraper | TwoStringKite | TurbotFish, [a, b]) => {
                format!("Look only at the {target}s in {} and {}.", house(a)?, house(b)?)
            }
            (EmptyRectangle, [a, b]) => {
                let (hinge, line) = if house(a)?.kind() == HouseKind::Box { (a, b) } else { (b, a) };
                let (hinge, line) = (house(hinge)?, house(line)?);
                format!("The {target}s of {hinge} fit in one row and one column, and {line} has only two.")
            }
            (XChain, [_, _, ..]) => {
                format!(
                    "Look only at the {target}s: {} houses have just two places each.",
                    number(links.len())
                )
            }
            (XyWing, [a, pivot, b]) => {
                let [a, pivot, b] = [a, pivot, b].map(|link| link.cells());
                format!(
                    "The pivot {pivot} sees the wings {a} and {b}, and each of the three has two candidates."
                )
            }
            (WWing, [a, bridge, b]) => {
                let (a, b, digit, house) = (a.cells(), b.cells(), bridge.from.digit, house(bridge)?);
                format!(
                    "{a} and {b} both hold only {digits}, and the {digit}s of {house} form a bridge between them."
                )
            }
            (RemotePair, _) => format!("{} all hold only {digits}, and each sees the next.", in_order()),
            (XyChain, _) => format!("{} have two candidates each, and each sees the next.", in_order()),
            (XyzWing | WxyzWing | VwxyzWing | UvwxyzWing, _) => self.wing_opening(chain.cells()),
            (AlsXz, [first, _]) if chain.is_loop() => {
                format!("Two almost locked sets are linked twice, by {} and by {target}.", first.to.digit)
            }
            (AlsXz, [first, _]) => {
                format!(
                    "Two almost locked sets are linked by {}: only one of them can have it.",
                    first.to.digit
                )
            }
            _ => return None,
        })
    }

    fn wing_opening(&self, wing: CellSet) -> String {
        let digits = list(self.position.marks_in(wing), "and");
        format!("The {} cells {} hold only {digits} between them.", number(wing.len()), cells(wing, "and"))
    }
}
