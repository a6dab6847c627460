//! Follows a chain's links in order, and draws a graph's conclusions from its causes.

use std::ops::Range;

use super::Narrator;
use super::phrases::is_true;
use super::prose::{agreeing, list};
use crate::grid::CandidateSet;
use crate::proof::graph::{Because, LinkKind, NodeRole};

/// Targets that share their cause.
pub(super) struct Outcome<'a> {
    pub targets: CandidateSet,
    pub nodes: &'a [usize],
    pub sets: &'a [usize],
}

impl<'a> Narrator<'a> {
    /// Tells links that each lead on from the one before.
    pub(super) fn follow_links(&mut self, links: Range<usize>) {
        if self.graph.nodes.first().is_some_and(|first| first.role == Some(NodeRole::Start)) {
            self.say(format!("Suppose {}.", self.fact(0))).nodes([0]);
        }
        links.for_each(|link| self.follow(link));
    }

    pub(super) fn follow(&mut self, index: usize) {
        let link = &self.graph.links[index];
        let (why, fact) = (self.why(link), self.fact(link.to));
        let text = match link.kind {
            _ if self.graph.nodes[link.to].state.is_none() => format!("{}.", self.link_in_full(link)),
            LinkKind::Weak if link.to == 0 => {
                format!("{why}, so {fact}. That is where we began: the chain is a loop.")
            }
            _ => format!("{why}, so {fact}."),
        };
        self.say(text).nodes([link.from, link.to]).links([index]).sets(link.because.and_then(Because::set));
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

    /// "`lead` r1c4 is 2 or r4c3 is 2. Either way, r1c3 cannot be 2."
    pub(super) fn either_way(&mut self, lead: &str, outcome: &Outcome) {
        let ends = self.candidates_of(outcome.nodes.iter().copied());
        let options = self.alternatives(outcome.nodes);
        let ways = ["Then", "Either way,", "Whichever it is,"][ends.len().clamp(1, 3) - 1];
        let text = format!("{lead} {options}. {ways} {}.", self.seen_verdict(outcome));
        self.say(text).nodes(outcome.nodes.iter().copied()).targets(outcome.targets);
    }

    /// That one of the nodes is true. They keep their order, unless they have to be merged.
    pub(super) fn alternatives(&self, nodes: &[usize]) -> String {
        let all = self.candidates_of(nodes.iter().copied());
        let are_apart = all.len() == nodes.len() && nodes.iter().all(|&it| self.candidates(it).len() == 1);
        match are_apart && all.cells().len() > 1 {
            true => list(nodes.iter().map(|&node| is_true(self.candidates(node))), "or"),
            false => is_true(all),
        }
    }

    /// The verdict, with the reason that the targets are in reach.
    pub(super) fn seen_verdict(&self, outcome: &Outcome) -> String {
        let ends = self.candidates_of(outcome.nodes.iter().copied());
        let verdict = self.verdict(outcome.targets);
        if (ends | outcome.targets).digits().len() > 1 {
            return verdict;
        }
        let they = agreeing(outcome.targets.len(), "it sees", "they see");
        let seen = match ends.len() {
            1 => "that cell",
            2 => "both cells",
            _ => "all of those cells",
        };
        format!("{verdict}, as {they} {seen}")
    }

    /// A digit that a loop has locked into one of its sets.
    pub(super) fn locked_digit(&mut self, outcome: &Outcome) -> Option<()> {
        let set = &self.graph.sets[*outcome.sets.first()?];
        let locked = is_true(self.candidates_of(outcome.nodes.iter().copied()));
        let text = format!(
            "{} give up one digit to the loop, so they need all their others: {locked}. Then {}.",
            self.cells_of(set),
            self.seen_verdict(outcome),
        );
        self.say(text)
            .nodes(outcome.nodes.iter().copied())
            .sets(outcome.sets.iter().copied())
            .targets(outcome.targets);
        Some(())
    }
}
