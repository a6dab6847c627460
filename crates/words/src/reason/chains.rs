//! Reasons for chains and loops, in the terms of each one's lesson.

use super::fitting;
use crate::Narrator;
use crate::chains::house;
use crate::phrases::{is_false, is_true, marks};
use lens_messages::{Arg, Message, msg};
use lens_proof::Technique::*;
use lens_proof::argument::{Chain, HiddenChain, WingParts};

/// In strong links. A longer route is no help in one sentence.
const LONGEST_ROUTE: usize = 5;

impl Narrator<'_> {
    pub(super) fn chain_reason(&self, chain: &Chain) -> Option<Message> {
        let (links, digit) = (chain.links(), chain.start().digit);
        let (ends, z) = ([0, chain.link_count()], self.deduction.eliminations.digits());
        if let Some(parts) = self.wing_parts() {
            return Some(self.wing_reason(parts));
        }
        Some(match (self.deduction.technique, links) {
            (WWing, [a, bridge, b]) => {
                let (other, house) = (bridge.from.digit, house(bridge)?);
                let first = msg!(reason_w_wing, other, house, digit, first = a.cells(), last = b.cells());
                msg!(two_sentences, first, second = self.each_removes(&ends))
            }
            (RemotePair, [first, .., last]) => {
                let digits = self.position.marks_in(first.cells());
                msg!(reason_remote_pair, digits, first = first.cells(), last = last.cells())
            }
            (AlsXz, [first, _]) => {
                let first = msg!(reason_als_xz, z, x = first.to.digit);
                msg!(two_sentences, first, second = msg!(reason_sees_in_both_sets, z))
            }
            (AlsXyWing, [first, middle, _]) => {
                msg!(
                    reason_als_xy_wing,
                    z,
                    cells = middle.cells().compact(),
                    x = first.to.digit,
                    y = middle.to.digit
                )
            }
            _ => self.ends_reason(chain),
        })
    }

    pub(super) fn hidden_chain_reason(&self, chain: &HiddenChain) -> Message {
        let &HiddenChain { house, digits, doors: [entrance, exit], .. } = chain;
        let ends = [0, self.graph.nodes.len() - 1];
        let first =
            msg!(reason_hidden_chain, house, entrance, exit, digits, options = self.alternatives(&ends));
        msg!(two_sentences, first, second = self.each_removes(&ends))
    }

    fn wing_reason(&self, WingParts { pivot, wings, certain: digit }: WingParts) -> Message {
        let first = match self.position.places(digit).meets(pivot) {
            true => msg!(reason_wing_with_pivot, pivot, wings, digit),
            false => msg!(reason_wing, pivot, wings, digit),
        };
        let z = self.deduction.eliminations.digits();
        msg!(two_sentences, first, second = msg!(reason_sees_among_them, z))
    }

    fn ends_reason(&self, chain: &Chain) -> Message {
        let (start, end) = (chain.start(), chain.end());
        let (premise, result) = (&is_false(start.into()), &is_true(end.into()));
        let (route, length) = (&self.route(chain), &self.course(chain));
        if start == end {
            let told = |course: &Message| msg!(reason_proves_start, premise, course, result);
            return fitting(told(route.as_ref().unwrap_or(length)), || told(length));
        }
        let second = &match (start.digit == end.digit, self.deduction.eliminations.digits().single()) {
            (true, Some(digit)) => msg!(reason_ends_on_digit, digit, ends = (start.cells | end.cells).len()),
            (true, None) => msg!(reason_ends_share_digits),
            (false, _) => msg!(reason_ends_differ, marks = marks(self.deduction.eliminations)),
        };
        let told = |course: &Message| {
            msg!(two_sentences, second, first = msg!(reason_chain, premise, course, result))
        };
        let short = || msg!(two_sentences, second, first = msg!(reason_chain_short, course = length));
        fitting(told(route.as_ref().unwrap_or(length)), || fitting(told(length), short))
    }

    /// The cells, houses and sets that a short chain runs through, with a verb.
    fn route(&self, chain: &Chain) -> Option<Message> {
        let links = Some(chain.links()).filter(|links| links.len() <= LONGEST_ROUTE)?;
        // A house that has two links in a row is named once.
        let mut stages = links.to_vec();
        stages.dedup_by(|one, next| house(one).is_some_and(|it| house(next) == Some(it)));
        let places = Arg::list(stages.iter().map(|link| match house(link) {
            Some(house) => house.into(),
            None if link.cells().len() == 1 => link.cells().into(),
            None => Arg::from(msg!(route_set, cells = link.cells().compact())),
        }));
        Some(match self.deduction.technique {
            XyChain => msg!(route_of_cells, places),
            _ => msg!(route_of_links, places, count = links.len()),
        })
    }

    /// How long it is, with a verb.
    fn course(&self, chain: &Chain) -> Message {
        let count = chain.links().len();
        match (self.deduction.technique, chain.links()) {
            (XyChain, [_, _, ..]) => msg!(course_of_cells, count),
            (AlsChain, [_, _, ..]) => msg!(course_of_sets, count),
            _ => msg!(course_of_links, count),
        }
    }

    pub(super) fn loop_reason(&self, chain: &Chain) -> Message {
        if let Some(WingParts { pivot, wings, .. }) = self.wing_parts() {
            return msg!(reason_wing_loop, count = (pivot | wings).len());
        }
        let commons = chain.restricted_commons(self.deduction.technique);
        if commons.is_empty() {
            return msg!(reason_loop, sets = self.graph.sets.len());
        }
        msg!(reason_ring_of_sets, digits = Arg::list(commons.iter().map(|common| common.places[0].digit)))
    }
}
