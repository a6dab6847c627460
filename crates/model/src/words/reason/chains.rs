//! Reasons for chains and loops, in the terms of each one's lesson.

use super::fitting;
use crate::grid::{CellSet, Digit};
use crate::proof::Technique::*;
use crate::proof::argument::{Chain, HiddenChain, WingParts};
use crate::words::Narrator;
use crate::words::chains::house;
use crate::words::phrases::{is_false, is_true, marks};
use crate::words::prose::{agreeing, list, number};
use crate::words::sets::the_part;

impl Narrator<'_> {
    pub(super) fn chain_reason(&self, chain: &Chain) -> Option<String> {
        let (links, digit) = (chain.links(), chain.start().digit);
        let ends = [0, chain.link_count()];
        if let Some(parts) = self.wing_parts() {
            return Some(self.wing_reason(parts));
        }
        Some(match (self.deduction.technique, links) {
            (WWing, [a, bridge, b]) => {
                let (a, b, other, house) = (a.cells(), b.cells(), bridge.from.digit, house(bridge)?);
                let premise =
                    format!("The bridge of {other}s in {house} stops {a} and {b} both being {other}");
                format!("{premise}, so one of them is {digit}. {}", self.each_removes(&ends))
            }
            (RemotePair, [first, .., last]) => {
                let digits = list(self.position.marks_in(first.cells()), "and");
                let (first, last) = (first.cells(), last.cells());
                let premise =
                    format!("{digits} alternate along the cells, so {first} and {last} hold one each");
                format!("{premise}. A cell that sees both can be neither.")
            }
            (AlsXz, [first, _]) => {
                let premise =
                    format!("Only one of the sets can have the restricted common X = {}", first.to.digit);
                let result = format!("so the other needs all its other digits, including Z = {}", self.z());
                format!("{premise}, {result}. {}", self.seeing_every("in both sets"))
            }
            (AlsXyWing, [first, middle, _]) => {
                let commons = format!("{} and {}", first.to.digit, middle.to.digit);
                let premise = format!(
                    "The middle set, {}, needs one of its restricted commons, {commons}",
                    middle.cells()
                );
                let result = format!("That robs an outer set, which then needs its {}", self.z());
                format!(
                    "{premise}. {result}, and a cell that sees all those in both outer sets cannot have one."
                )
            }
            _ => self.ends_reason(chain),
        })
    }

    pub(super) fn hidden_chain_reason(&self, chain: &HiddenChain) -> String {
        let (digits, [entrance, exit]) = (list(chain.digits, "or"), chain.doors);
        let premise = format!("{} needs {entrance} or {exit} for its {digits}", chain.house);
        let ends = [0, self.graph.nodes.len() - 1];
        format!(
            "{premise}, and a chain through them shows that {}. {}",
            self.alternatives(&ends),
            self.each_removes(&ends)
        )
    }

    /// The digits that a chain of sets removes.
    fn z(&self) -> String {
        list(self.deduction.eliminations.digits(), "and")
    }

    fn seeing_every(&self, place: &str) -> String {
        match self.deduction.eliminations.digits().single() {
            Some(digit) => format!("A cell that sees every {digit} {place} cannot be {digit}."),
            None => format!("A cell that sees all of such a digit {place} cannot take it."),
        }
    }

    fn wing_reason(&self, WingParts { pivot, wings, certain }: WingParts) -> String {
        let holds_it = self.position.places(certain).meets(pivot);
        let taker = match holds_it {
            true => format!("{} or {}", agreeing(pivot.len(), "it", "they"), one_of(wings)),
            false => one_of(wings),
        };
        let takes = agreeing(pivot.len(), "takes", "take");
        let premise = format!("Whatever {} {takes}, {taker} must be {certain}", the_part("pivot", pivot));
        format!("{premise}. {}", self.seeing_every("among them"))
    }

    fn ends_reason(&self, chain: &Chain) -> String {
        let (start, end) = (chain.start(), chain.end());
        let premise =
            format!("If {}, {} that {}", is_false(start.into()), self.course(chain), is_true(end.into()));
        if start == end {
            return format!("{premise} after all. So it must be.");
        }
        let result = match (start.digit == end.digit, self.deduction.eliminations.digits().single()) {
            (true, Some(digit)) => one_is(digit, (start.cells | end.cells).len()),
            (true, None) => {
                "So one end is true, and the same goes for each digit that the ends share.".into()
            }
            (false, _) => format!(
                "So one of the two is true, and neither leaves room for {}.",
                marks(self.deduction.eliminations)
            ),
        };
        let short =
            format!("If the first node is false, {} that the last is true. {result}", self.course(chain));
        fitting(format!("{premise}. {result}"), short)
    }

    /// What the chain runs through, with a verb.
    fn course(&self, chain: &Chain) -> String {
        let count = number(chain.links().len());
        match (self.deduction.technique, chain.links()) {
            (_, [_]) => "one strong link shows".to_owned(),
            (XyChain, _) => format!("a chain of {count} cells with two candidates each shows"),
            (AlsChain, _) => format!("{count} sets and their restricted commons show"),
            (_, [a, b]) => match (house(a), house(b)) {
                (Some(a), Some(b)) => format!("the strong links in {a} and {b} show"),
                _ => "two strong links show".to_owned(),
            },
            _ => format!("a chain of {count} strong links shows"),
        }
    }

    pub(super) fn loop_reason(&self, chain: &Chain) -> String {
        if let Some(WingParts { pivot, wings, .. }) = self.wing_parts() {
            let size = number((pivot | wings).len());
            let premise = format!(
                "The pivot and wings are {size} cells with {size} digits, and none can be used twice"
            );
            return format!(
                "{premise}. So each is used, and a cell that sees all its places there cannot have it."
            );
        }
        let commons = chain.restricted_commons(self.deduction.technique);
        if commons.is_empty() {
            let premise = "The chain closes into a loop, so each of its links has exactly one true end";
            let sets =
                if self.graph.sets.is_empty() { "" } else { ", and each set needs all its other digits" };
            return format!("{premise}. What both ends of a weak link rule out is false{sets}.");
        }
        let digits = list(commons.iter().map(|common| common.places[0].digit), "and");
        let premise =
            format!("The restricted commons {digits} link the sets in a ring, so each set loses one");
        format!("{premise}. Then every restricted common is used, and each set needs all its other digits.")
    }
}

fn one_of(wings: CellSet) -> String {
    format!("{}{}", agreeing(wings.len(), "", "one of "), the_part("wing", wings))
}

fn one_is(digit: Digit, places: usize) -> String {
    let seen = if places == 2 { "both" } else { "them all" };
    format!("So one of them is {digit}, and a cell that sees {seen} cannot be.")
}
