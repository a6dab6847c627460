//! Follows a chain's links in order, and draws a graph's conclusions from its causes.

use std::ops::Range;

use super::Narrator;
use super::phrases::is_true;
use lens_grid::CandidateSet;
use lens_messages::{Arg, Message, msg};
use lens_proof::graph::{Because, LinkKind, NodeRole};

/// Targets that share their cause.
pub(super) struct Outcome<'a> {
    pub targets: CandidateSet,
    pub nodes: &'a [usize],
    pub sets: &'a [usize],
}

impl<'a> Narrator<'a> {
    /// Tells links that each lead on from the one before.
    pub(super) fn follow_links(&mut self, links: Range<usize>) {
        let has_start = self.graph.nodes.first().is_some_and(|first| first.role == Some(NodeRole::Start));
        let opening = self.open_passage();
        if has_start {
            self.say(msg!(suppose, fact = self.fact(0))).nodes([0]);
        }
        links.for_each(|link| self.follow(link));
        if has_start {
            self.close_long_chain(opening);
        }
    }

    pub(super) fn follow(&mut self, index: usize) {
        let link = &self.graph.links[index];
        let (why, fact) = (self.why(link), self.fact(link.to));
        let message = match link.kind {
            _ if self.graph.nodes[link.to].state.is_none() => self.link_in_full(link),
            LinkKind::Weak if link.to == 0 => msg!(follow_to_start, why, fact),
            _ => msg!(follow, why, fact),
        };
        self.say(message)
            .nodes([link.from, link.to])
            .links([index])
            .sets(link.because.and_then(Because::set));
    }

    pub(super) fn outcomes(&self) -> Vec<Outcome<'a>> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        for cause in &self.graph.causes {
            match outcomes.iter_mut().find(|known| known.nodes == cause.nodes && known.sets == cause.sets) {
                Some(known) => known.targets.insert(cause.target),
                None => outcomes.push(Outcome {
                    targets: cause.target.into(),
                    nodes: &cause.nodes,
                    sets: &cause.sets,
                }),
            }
        }
        outcomes
    }

    /// "So r1c4 is 2 or r4c3 is 2. Either way, r1c3 cannot be 2." `lead` makes the first of those sentences.
    pub(super) fn either_way(&mut self, outcome: &Outcome, lead: impl FnOnce(Arg) -> Message) {
        let ends = self.candidates_of(outcome.nodes.iter().copied()).len();
        let second = msg!(either_way, ends, verdict = self.seen_verdict(outcome));
        let message = msg!(two_sentences, second, first = lead(self.alternatives(outcome.nodes)));
        self.say(message).nodes(outcome.nodes.iter().copied()).targets(outcome.targets);
    }

    /// That one of the nodes is true. They keep their order, unless they have to be merged.
    pub(super) fn alternatives(&self, nodes: &[usize]) -> Arg {
        let all = self.candidates_of(nodes.iter().copied());
        let are_apart = all.len() == nodes.len() && nodes.iter().all(|&it| self.candidates(it).len() == 1);
        match are_apart && all.cells().len() > 1 {
            true => {
                msg!(any_of, options = Arg::list(nodes.iter().map(|&node| is_true(self.candidates(node)))))
                    .into()
            }
            false => is_true(all),
        }
    }

    /// The verdict, with the reason that the targets are in reach.
    pub(super) fn seen_verdict(&self, outcome: &Outcome) -> Arg {
        let ends = self.candidates_of(outcome.nodes.iter().copied());
        let verdict = self.verdict(outcome.targets);
        if (ends | outcome.targets).digits().len() > 1 {
            return verdict;
        }
        msg!(seen_verdict, verdict, targets = outcome.targets.len(), ends = ends.len()).into()
    }

    /// A digit that a loop has locked into one of its sets.
    pub(super) fn locked_digit(&mut self, outcome: &Outcome) -> Option<()> {
        let cells = self.cells_of(&self.graph.sets[*outcome.sets.first()?]);
        let locked = is_true(self.candidates_of(outcome.nodes.iter().copied()));
        self.say(msg!(locked_by_loop, cells, locked, verdict = self.seen_verdict(outcome)))
            .nodes(outcome.nodes.iter().copied())
            .sets(outcome.sets.iter().copied())
            .targets(outcome.targets);
        Some(())
    }
}
