//! Words for everything that is one alternating chain: turbot patterns, wings, chains and chains of sets.

use super::links::Outcome;
use super::phrases::is_true;
use super::{BASE, Narrator};
use lens_grid::{House, HouseKind};
use lens_messages::{Arg, Message, msg};
use lens_proof::Technique::*;
use lens_proof::argument::{Chain, HiddenChain, Reason, StrongLink, WingParts};
use lens_proof::graph::{LinkKind, SetRole};

pub(super) fn house(link: &StrongLink) -> Option<House> {
    match link.reason {
        Reason::Member(member) => member.house(),
        Reason::Set(_) => None,
    }
}

fn so(options: Arg) -> Message {
    msg!(so_one_of, options)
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

    pub(super) fn hidden_chain(&mut self, &HiddenChain { digits, house, .. }: &HiddenChain) -> Option<()> {
        let cells = self.position.select(digits, house.cells()).cells();
        self.say(msg!(almost_hidden_set, house, digits, cells)).sets([BASE]);
        self.follow_links(0..self.graph.links.len());
        self.either_way(&self.outcomes().pop()?, so);
        Some(())
    }

    fn close_loop(&mut self) -> Option<()> {
        let links = &self.graph.links;
        let weak = (0..links.len()).filter(|&link| links[link].kind == LinkKind::Weak);
        self.say(msg!(loop_holds)).links(weak);
        for (index, outcome) in self.outcomes().iter().enumerate() {
            match (outcome.nodes, index) {
                ([_], _) => self.locked_digit(outcome)?,
                (_, 0) => self.either_way(outcome, so),
                _ => self.either_way(outcome, |options| msg!(likewise_one_of, options)),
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
            // Overlapping sets can lead back to a place that was supposed false.
            Some(outcome) if self.candidates(last).is_subset(&self.candidates(0)) => {
                self.either_way(outcome, |options| msg!(failed_so_one_of, options));
            }
            Some(outcome) => self.either_way(outcome, so),
            None => {
                let options = self.alternatives(&[0, last]);
                self.say(msg!(ends_remove_nothing, options)).nodes([0, last]);
            }
        }
        if let Some(inner) = outcomes.iter().find(|outcome| is_from(outcome, 1)) {
            self.either_way(inner, |options| msg!(swapped_ends, options));
        }
        for first_link in (last..self.graph.links.len()).step_by(2) {
            let start = self.graph.links[first_link].from;
            self.other_ends(first_link, start)?;
            if let Some(outcome) = outcomes.iter().find(|outcome| is_from(outcome, start)) {
                self.either_way(outcome, so);
            }
        }
        Some(())
    }

    /// The same chain between another digit that its first and last sets share.
    fn other_ends(&mut self, first_link: usize, start: usize) -> Option<()> {
        let digit = self.candidates(start).digits().single()?;
        self.say(msg!(other_ends, digit, fact = self.fact(start))).nodes([start]);
        self.follow(first_link);
        let rejoins = self.graph.links.get(first_link + 1)?.from;
        self.say(msg!(runs_on, fact = self.fact(rejoins))).nodes([rejoins]);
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
            let message = match index {
                _ if is_xz => msg!(common_x, digit, first, second),
                _ if is_xy => msg!(common_lettered, digit, first, second, letter = ["X", "Y"][index % 2]),
                0 => msg!(common_first, digit, first, second),
                _ => msg!(common_next, digit, first, second),
            };
            self.say(message).sets([earlier, later]).links([common.link]);
        }
        if is_xz || is_xy {
            let (digit, sets) = (chain.start().digit, self.graph.sets_with(SetRole::Als));
            self.say(msg!(common_z, digit, has_middle = is_xy)).sets(sets);
        }
    }

    fn proven_start(&mut self, outcome: &Outcome) {
        let proven = is_true(self.candidates_of(outcome.nodes.iter().copied()));
        let mut message = msg!(proven_start, proven);
        if self.deduction.placements.is_empty() {
            message = msg!(
                two_sentences,
                first = message,
                second = msg!(then, verdict = self.verdict(outcome.targets))
            );
        }
        self.say(message).nodes(outcome.nodes.iter().copied()).targets(outcome.targets);
    }

    /// What to notice before following the links. Only the named patterns have something.
    fn opening(&self, chain: &Chain) -> Option<Message> {
        let (links, digit) = (chain.links(), chain.start().digit);
        let in_order = || Arg::list(links.iter().map(|link| link.cells().compact()));
        let digits = self.position.marks_in(links.first()?.cells());
        Some(match (self.deduction.technique, links) {
            (Skyscraper | TwoStringKite | TurbotFish, [a, b]) => {
                msg!(open_turbot, digit, first = house(a)?, second = house(b)?)
            }
            (EmptyRectangle, [a, b]) => {
                let (hinge, line) = if house(a)?.kind() == HouseKind::Box { (a, b) } else { (b, a) };
                msg!(open_empty_rectangle, digit, block = house(hinge)?, line = house(line)?)
            }
            (XChain, [_, _, ..]) => msg!(open_x_chain, digit, count = links.len()),
            (WWing, [a, bridge, b]) => {
                let (first, second) = (a.cells().compact(), b.cells().compact());
                msg!(open_w_wing, first, second, digits, digit = bridge.from.digit, house = house(bridge)?)
            }
            (RemotePair, _) => msg!(open_remote_pair, digits, cells = in_order()),
            (XyChain, _) => msg!(open_xy_chain, cells = in_order()),
            (XyWing | XyzWing | WxyzWing | VwxyzWing | UvwxyzWing, _) => {
                let WingParts { pivot, wings, .. } = self.wing_parts()?;
                let (count, digits) = ((pivot | wings).len(), self.position.marks_in(pivot | wings));
                msg!(open_wing, pivot, wings, count, digits)
            }
            _ => return None,
        })
    }
}
