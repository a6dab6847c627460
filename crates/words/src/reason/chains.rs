//! Reasons for chains and loops, in the terms of each one's lesson.

use super::fitting;
use crate::Narrator;
use crate::chains::house;
use crate::phrases::{is_false, is_true, marks};
use lens_messages::{Arg, Message, msg};
use lens_proof::Technique::*;
use lens_proof::argument::{Chain, HiddenChain, WingParts};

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
        let (start, end, course) = (chain.start(), chain.end(), &self.course(chain));
        let (premise, result) = (is_false(start.into()), is_true(end.into()));
        if start == end {
            return msg!(reason_proves_start, premise, course, result);
        }
        let second = &match (start.digit == end.digit, self.deduction.eliminations.digits().single()) {
            (true, Some(digit)) => msg!(reason_ends_on_digit, digit, ends = (start.cells | end.cells).len()),
            (true, None) => msg!(reason_ends_share_digits),
            (false, _) => msg!(reason_ends_differ, marks = marks(self.deduction.eliminations)),
        };
        let short = || msg!(two_sentences, second, first = msg!(reason_chain_short, course));
        fitting(msg!(two_sentences, second, first = msg!(reason_chain, premise, course, result)), short)
    }

    /// What the chain runs through, with a verb.
    fn course(&self, chain: &Chain) -> Message {
        let count = chain.links().len();
        match (self.deduction.technique, chain.links()) {
            (XyChain, [_, _, ..]) => msg!(course_of_cells, count),
            (AlsChain, [_, _, ..]) => msg!(course_of_sets, count),
            (_, links) => match links.iter().map(house).collect::<Vec<_>>()[..] {
                [Some(first), Some(second)] => msg!(course_of_houses, first, second),
                _ => msg!(course_of_links, count),
            },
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
