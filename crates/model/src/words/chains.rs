//! Words for everything that is one alternating chain: turbot patterns, wings, chains and chains of sets.

use super::links::Outcome;
use super::phrases::{cells, is_true};
use super::prose::{agreeing, list, number};
use super::sets::the_part;
use super::{BASE, Narrator};
use crate::grid::{House, HouseKind};
use crate::proof::Technique::*;
use crate::proof::argument::{Chain, HiddenChain, Reason, StrongLink, WingParts};
use crate::proof::graph::{LinkKind, SetRole};

pub(super) fn house(link: &StrongLink) -> Option<House> {
    match link.reason {
        Reason::Member(member) => member.house(),
        Reason::Set(_) => None,
    }
}

impl Narrator<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) -> Option<()> {
        if let Some(opening) = self.opening(chain) {
            let every_node = 0..self.graph.nodes.len();
            let sets = self.graph.sets_with(SetRole::Als);
            self.say(opening).nodes(every_node).sets(sets);
        }
        if self.wing_parts().is_none() {
            self.introduce_sets();
        }
        self.introduce_restricted_commons(chain);
        self.follow_links(0..chain.link_count());
        if chain.is_loop() { self.close_loop() } else { self.close_chain(chain) }
    }

    pub(super) fn hidden_chain(&mut self, chain: &HiddenChain) -> Option<()> {
        let places = self.position.select(chain.digits, chain.house.cells()).cells();
        let (digits, size) = (list(chain.digits, "and"), number(places.len()));
        let text = format!(
            "In {}, the digits {digits} can only go in {size} cells, {}.",
            chain.house,
            cells(places, "and")
        );
        self.say(format!("{text} That is an almost hidden set: only one of them can take anything else."))
            .sets([BASE]);
        self.follow_links(0..self.graph.links.len());
        self.either_way("So", &self.outcomes().pop()?);
        Some(())
    }

    fn close_loop(&mut self) -> Option<()> {
        let links = &self.graph.links;
        let weak = (0..links.len()).filter(|&link| links[link].kind == LinkKind::Weak);
        let text = "A loop holds in both directions, so each weak link in it has exactly one true end.";
        self.say(text.to_owned()).links(weak);
        for (index, outcome) in self.outcomes().iter().enumerate() {
            match outcome.nodes {
                [_] => self.locked_digit(outcome)?,
                _ => self.either_way(if index == 0 { "So" } else { "In the same way," }, outcome),
            }
        }
        Some(())
    }

    /// Each pair of ends is concluded before another is supposed.
    fn close_chain(&mut self, chain: &Chain) -> Option<()> {
        let (outcomes, last) = (self.outcomes(), chain.link_count());
        let is_from = |outcome: &&Outcome, node: usize| outcome.nodes.contains(&node);
        match outcomes.iter().find(|outcome| is_from(outcome, 0)) {
            Some(outcome) if chain.start() == chain.end() => self.proven_start(outcome),
            Some(outcome) => self.either_way("So", outcome),
            None => {
                let ends = self.alternatives(&[0, last]);
                self.say(format!("So {ends}, though that removes nothing yet.")).nodes([0, last]);
            }
        }
        if let Some(inner) = outcomes.iter().find(|outcome| is_from(outcome, 1)) {
            self.either_way("The chain can be read with its two digits swapped, so also", inner);
        }
        for first_link in (last..self.graph.links.len()).step_by(2) {
            let start = self.graph.links[first_link].from;
            self.other_ends(first_link, start)?;
            if let Some(outcome) = outcomes.iter().find(|outcome| is_from(outcome, start)) {
                self.either_way("So", outcome);
            }
        }
        Some(())
    }

    /// The same chain between another digit that its first and last sets share.
    fn other_ends(&mut self, first_link: usize, start: usize) -> Option<()> {
        let digit = self.candidates(start).digits().single()?;
        let text = format!("Both ends hold {digit} too. Suppose instead that {}.", self.fact(start));
        self.say(text).nodes([start]);
        self.follow(first_link);
        let rejoins = self.graph.links.get(first_link + 1)?.from;
        let text = format!("The chain runs on as before, and {}.", self.fact(rejoins));
        self.say(text).nodes([rejoins]);
        self.follow(first_link + 1);
        Some(())
    }

    fn introduce_restricted_commons(&mut self, chain: &Chain) {
        let is_xz = self.deduction.technique == AlsXz && !chain.is_loop();
        let is_xy = self.deduction.technique == AlsXyWing && !chain.is_loop();
        let commons = chain.restricted_commons(self.deduction.technique);
        for (index, common) in commons.iter().enumerate() {
            let set_behind = |link: usize| self.graph.links.get(link)?.because?.set();
            let sets = [common.link - 1, (common.link + 1) % (2 * chain.links().len())].map(set_behind);
            let [Some(earlier), Some(later)] = sets else { continue };
            let [first, second] = [earlier, later].map(|set| self.set_name(&self.graph.sets[set]));
            let digit = common.places[0].digit;
            let claim = match (is_xz, index) {
                (true, _) => format!("The restricted common, X, is {digit}"),
                (false, _) if is_xy => format!("The restricted common {} is {digit}", ["X", "Y"][index % 2]),
                (false, 0) => format!("{digit} is a restricted common"),
                (false, _) => format!("So is {digit}"),
            };
            let sight = format!("every {digit} in {first} sees every {digit} in {second}");
            self.say(format!("{claim}: {sight}, so only one of them can have it."))
                .sets([earlier, later])
                .links([common.link]);
        }
        if is_xz || is_xy {
            let sets = if is_xz { "sets" } else { "outer sets" };
            let text = format!("Both {sets} also hold {}. That is Z.", chain.start().digit);
            let sets = self.graph.sets_with(SetRole::Als);
            self.say(text).sets(sets);
        }
    }

    fn proven_start(&mut self, outcome: &Outcome) {
        let proven = is_true(self.candidates_of(outcome.nodes.iter().copied()));
        let mut text = format!("Supposing it false has made it true. So {proven}.");
        if self.deduction.placements.is_empty() {
            text += &format!(" Then {}.", self.verdict(outcome.targets));
        }
        self.say(text).nodes(outcome.nodes.iter().copied()).targets(outcome.targets);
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
            (WWing, [a, bridge, b]) => {
                let (a, b, digit, house) = (a.cells(), b.cells(), bridge.from.digit, house(bridge)?);
                format!(
                    "{a} and {b} both hold only {digits}, and the {digit}s of {house} form a bridge between them."
                )
            }
            (RemotePair, _) => format!("{} all hold only {digits}, and each sees the next.", in_order()),
            (XyChain, _) => format!("{} have two candidates each, and each sees the next.", in_order()),
            (XyWing | XyzWing | WxyzWing | VwxyzWing | UvwxyzWing, _) => self.wing_opening()?,
            _ => return None,
        })
    }

    fn wing_opening(&self) -> Option<String> {
        let WingParts { pivot, wings, .. } = self.wing_parts()?;
        let all = pivot | wings;
        let (size, digits) = (number(all.len()), list(self.position.marks_in(all), "and"));
        let sees = agreeing(pivot.len(), "sees", "see");
        let (pivot, wings) = (the_part("pivot", pivot), the_part("wing", wings));
        Some(format!("{pivot} {sees} {wings}. These {size} cells hold only {digits} between them."))
    }
}
