//! Words for everything that is one alternating chain: turbot patterns, wings, chains and chains of sets.

use super::Narrator;
use super::phrases::{cells, is_true};
use crate::Technique::*;
use crate::graph::{Because, Link, LinkKind, NodeRole, SetRole};
use crate::support::prose::{list, number};
use crate::{CellSet, HouseKind, Member, Variant};

impl Narrator<'_> {
    pub(super) fn chain(&mut self) -> Option<()> {
        let strong: Vec<&Link> =
            self.graph.links.iter().filter(|link| link.kind == LinkKind::Strong).collect();
        if let Some(opening) = self.opening(&strong) {
            let every_node = 0..self.graph.nodes.len();
            self.say(opening).nodes(every_node);
        }
        self.introduce_sets();
        self.follow_links();
        let is_loop = matches!(self.deduction.variant, Some(Variant::Loop | Variant::DoublyLinked));
        if is_loop {
            let text = "A loop holds in both directions, so each weak link in it has exactly one true end.";
            let weak =
                (0..self.graph.links.len()).filter(|&link| self.graph.links[link].kind == LinkKind::Weak);
            let weak: Vec<usize> = weak.collect();
            self.say(text.to_owned()).links(weak);
        }
        for (index, outcome) in self.outcomes().iter().enumerate() {
            match *outcome.nodes {
                [node] if self.graph.nodes[node].role == Some(NodeRole::Locked) => {
                    self.locked_digit(outcome)?
                }
                [start, end] if self.candidates(start) == self.candidates(end) => {
                    let proven = is_true(self.candidates(end));
                    let consequence = match self.deduction.placements.is_empty() {
                        true => format!(" Then {}.", self.verdict(outcome.targets)),
                        false => String::new(),
                    };
                    let text = format!("Supposing it false has made it true. So {proven}.{consequence}");
                    self.say(text).nodes([start, end]).targets(outcome.targets);
                }
                [_, _] if index == 0 => self.either_way("So", outcome),
                [_, _] => self.either_way("In the same way,", outcome),
                _ => return None,
            }
        }
        Some(())
    }

    pub(super) fn introduce_sets(&mut self) {
        for index in self.graph.sets_with(SetRole::Als) {
            let set = &self.graph.sets[index];
            let spare =
                if set.members.len() > 1 { " It can do without one of them, but not two." } else { "" };
            self.say(format!("{}.{spare}", self.set_contents(set))).sets([index]);
        }
    }

    /// What to notice before following the links.
    fn opening(&self, strong: &[&Link]) -> Option<String> {
        let link_cells = |link: &&Link| self.candidates_of([link.from, link.to]).cells();
        let house = |link: &&Link| self.graph.member_behind(link).and_then(Member::house);
        let all: CellSet = strong.iter().map(link_cells).collect();
        let digits = self.candidates_of(0..self.graph.nodes.len()).digits();
        let target = self.candidates(strong.first()?.from).digits().single()?;
        Some(match (self.deduction.technique, strong) {
            (Skyscraper | TwoStringKite | TurbotFish, [a, b]) => {
                format!("Look only at the {target}s in {} and {}.", house(a)?, house(b)?)
            }
            (EmptyRectangle, [a, b]) => {
                let (hinge, line) = if house(a)?.kind() == HouseKind::Box { (a, b) } else { (b, a) };
                format!(
                    "The {target}s of {} fit in one row and one column, and {} has only two.",
                    house(hinge)?,
                    house(line)?
                )
            }
            (XChain, _) => format!(
                "Look only at the {target}s: {} houses have just two places each.",
                number(strong.len())
            ),
            (XyWing, [a, pivot, b]) => format!(
                "The pivot {} sees the wings {} and {}, and each of the three has two candidates.",
                link_cells(pivot),
                link_cells(a),
                link_cells(b),
            ),
            (WWing, [a, bridge, b]) => format!(
                "{} and {} both hold only {}, and the {}s of {} form a bridge between them.",
                link_cells(a),
                link_cells(b),
                list(digits, "and"),
                digits.without(target).single()?,
                house(bridge)?,
            ),
            (RemotePair, _) => format!(
                "{} all hold only {}, and each sees the next.",
                list(strong.iter().map(link_cells), "and"),
                list(digits, "and")
            ),
            (XyChain, _) => format!(
                "{} have two candidates each, and each sees the next.",
                list(strong.iter().map(link_cells), "and")
            ),
            (XyzWing | WxyzWing | VwxyzWing | UvwxyzWing, _) => {
                let all = self.graph.sets.iter().map(|set| set.cells()).collect::<CellSet>() | all;
                let digits = self.position.marks_in(all);
                format!(
                    "The {} cells {} hold only {} between them.",
                    number(all.len()),
                    cells(all, "and"),
                    list(digits, "and")
                )
            }
            (AlsXz, [Link { because: Some(Because::Set(_)), to, .. }, ..]) => {
                let common = self.candidates(*to).digits().single()?;
                match self.deduction.variant {
                    Some(Variant::DoublyLinked) => {
                        format!("Two almost locked sets are linked twice, by {common} and by {target}.")
                    }
                    _ => format!(
                        "Two almost locked sets are linked by {common}: only one of them can have it."
                    ),
                }
            }
            _ => return None,
        })
    }
}
