//! Follows a graph's links in order, and draws its conclusions from its causes.

use super::Narrator;
use super::phrases::{is_false, is_true, set_name};
use super::prose::{agreeing, list};
use crate::grid::CandidateSet;
use crate::proof::graph::{Because, Link, LinkKind, NodeRole, State};

/// How far a walk-through has come.
struct Progress {
    reached: Vec<bool>,
    /// The node that the last sentence arrived at.
    latest: Option<usize>,
    /// The assumptions that have not been refuted yet, innermost last.
    assumptions: Vec<usize>,
    cases: usize,
}

impl Progress {
    fn reach(&mut self, node: usize) {
        self.reached[node] = true;
        self.latest = Some(node);
    }
}

/// Targets that share their cause.
pub(super) struct Outcome<'a> {
    pub targets: CandidateSet,
    pub nodes: &'a [usize],
    pub sets: &'a [usize],
}

impl<'a> Narrator<'a> {
    pub(super) fn follow_links(&mut self) {
        let nodes = self.graph.nodes.len();
        let mut progress =
            Progress { reached: vec![false; nodes], latest: None, assumptions: Vec::new(), cases: 0 };
        let (mut index, mut introduced) = (0, 0);
        let siblings = |a: &Link, b: &Link| a.kind == LinkKind::Forced && b.kind == a.kind && b.to == a.to;
        for links in self.graph.links.chunk_by(siblings) {
            let link = &links[0];
            (introduced..=link.from).for_each(|node| self.suppose(node, &mut progress));
            introduced = introduced.max(link.from + 1);
            self.follow(link, index..index + links.len(), &mut progress);
            index += links.len();
        }
        (introduced..nodes).for_each(|node| self.suppose(node, &mut progress));
    }

    /// Opens a line of argument at `node`, if one starts there.
    fn suppose(&mut self, node: usize, progress: &mut Progress) {
        let lead = match self.graph.nodes[node].role {
            Some(NodeRole::Start) if node > 0 => "Suppose instead that".to_owned(),
            Some(NodeRole::Start) => "Suppose".to_owned(),
            Some(NodeRole::Assumption) => {
                progress.assumptions.push(node);
                if progress.assumptions.len() > 1 { "Now suppose as well that" } else { "Suppose" }.to_owned()
            }
            Some(NodeRole::Case) => {
                progress.cases += 1;
                format!("Case {}: suppose", progress.cases)
            }
            _ => return,
        };
        self.say(format!("{lead} {}.", self.fact(node))).nodes([node]);
        progress.reach(node);
    }

    fn follow(&mut self, link: &Link, indices: std::ops::Range<usize>, progress: &mut Progress) {
        let &Link { from, to, kind, because } = link;
        let states = [from, to].map(|node| self.graph.nodes[node].state);
        let (reason, fact) = (self.reason(link), self.fact(to));
        let sources = indices.clone().map(|index| self.graph.links[index].from);
        let clash = kind == LinkKind::Weak && states == [Some(State::On); 2];
        let text = if states.contains(&None) {
            format!("{}.", self.link_in_full(link))
        } else if clash {
            format!("But {}, and {reason}: a contradiction.", self.fact(from))
        } else if kind == LinkKind::Forced {
            format!("{reason}, and {}, so {fact}.", is_false(self.candidates_of(sources.clone())))
        } else if progress.reached[to] && kind == LinkKind::Weak {
            format!("{reason}, so {fact}. That is where we began: the chain is a loop.")
        } else if progress.reached[to] {
            format!("{reason}, so {fact}, and the chain runs on as before.")
        } else if progress.latest == Some(from) {
            format!("{reason}, so {fact}.")
        } else {
            format!("{}, and {reason}, so {fact}.", self.fact(from))
        };
        let set = because.and_then(Because::set);
        self.say(text).nodes(sources).nodes([to]).links(indices).sets(set);
        progress.reach(to);
        if clash {
            self.refute(progress);
        }
    }

    /// After a contradiction, takes back the innermost assumption, unless it is the step's own.
    fn refute(&mut self, progress: &mut Progress) {
        let Some(assumption) = progress.assumptions.pop() else { return };
        let is_its_denial =
            |&node: &usize| node > assumption && self.candidates(node) == self.candidates(assumption);
        if let Some(denial) = self.graph.nodes_with(NodeRole::Refuted).find(is_its_denial) {
            self.say(format!("So the inner supposition fails, and {}.", self.fact(denial))).nodes([denial]);
            progress.reach(denial);
        }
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
        let options = if outcome.nodes.len() == ends.len() {
            list(outcome.nodes.iter().map(|&node| is_true(self.candidates(node))), "or")
        } else {
            is_true(ends)
        };
        let ways = if ends.len() == 2 { "Either way" } else { "Whichever it is" };
        let text = format!("{lead} {options}. {ways}, {}.", self.seen_verdict(outcome));
        self.say(text).nodes(outcome.nodes.iter().copied()).targets(outcome.targets);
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
            "{} gives up its one spare digit to the loop, so it needs all its others: {locked}. Then {}.",
            set_name(set),
            self.seen_verdict(outcome),
        );
        self.say(text)
            .nodes(outcome.nodes.iter().copied())
            .sets(outcome.sets.iter().copied())
            .targets(outcome.targets);
        Some(())
    }
}
