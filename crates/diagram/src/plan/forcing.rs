//! Arguments that follow suppositions: each case has a colour and a number, and its steps have letters.

use std::ops::Range;

use lens_messages::term;
use lens_model::argument::{Branching, Cases, Stem};
use lens_model::graph::{Because, LinkKind, NodeRole, SetRole};
use lens_model::{Digit, Technique};

use super::{Anchor, Plan};
use crate::net;

impl Plan<'_> {
    pub(super) fn cases(&mut self, cases: &Cases) {
        let nodes = self.step.graph.followed();
        if cases.branching == Branching::Petals {
            self.call(SetRole::Base, term!(legend_stem).text());
            self.call(SetRole::Als, term!(legend_petal).text());
        }
        let (mut start, mut case) = (0, 0);
        for end in 1..=nodes.len() {
            if nodes.get(end).is_none_or(|node| node.role == Some(NodeRole::Case)) {
                self.color_case(start..end, case);
                self.letter_in_order(start..end, Some(case));
                (start, case) = (end, case + 1);
            }
        }
        match &cases.stem {
            Stem::Member(_) => return,
            Stem::Guardians(deadly) => self.deadly(deadly),
            Stem::Fins(_) => self.fish(),
        }
        let noun = if matches!(cases.stem, Stem::Fins(_)) {
            term!(legend_fin).text()
        } else {
            term!(legend_guardian).text()
        };
        for case in self.step.graph.nodes_with(NodeRole::Case) {
            self.nodes[case] = super::nodes::odd(self.palette, noun);
        }
    }

    fn color_case(&mut self, nodes: Range<usize>, case: usize) {
        let graph = &self.step.graph;
        for (index, link) in graph.links.iter().enumerate().filter(|(_, link)| nodes.contains(&link.to)) {
            self.cases[index] = Some(case);
            if let Some(Because::Set(set)) = link.because {
                self.regions[set].color = self.palette.set(case);
            }
        }
        for node in
            nodes.filter(|&node| matches!(graph.nodes[node].role, Some(NodeRole::Case | NodeRole::End)))
        {
            self.nodes[node].meaning = term!(legend_a_case_starts_or_ends).text();
        }
    }

    /// Letters the first link among these nodes, and each that makes one true. In a case the letter
    /// follows its number. Numbers alone would be taken for pencil marks.
    pub(super) fn letter_in_order(&mut self, nodes: Range<usize>, case: Option<usize>) {
        let graph = &self.step.graph;
        let (number, color, meaning) = match case {
            Some(case) => {
                (Digit::all().nth(case), self.palette.set(case), term!(legend_case_and_order).text())
            }
            None => (None, self.palette.grey(64), term!(legend_reading_order).text()),
        };
        let text = |letter: u8| {
            let mut text = String::new();
            if let Some(number) = number {
                text.push(number.to_char());
            }
            text.push(char::from(letter));
            text
        };
        if nodes.len() == 1 {
            self.caption(Anchor::Node(nodes.start), &text(b'a'), color, meaning);
        }
        // A petal's own letter names the rest of its case.
        let last = if self.step.technique == Technique::DeathBlossom { b'a' } else { b'z' };
        let main_line = net::main_line(graph);
        let (mut letter, mut reached) = (b'a', None);
        for (index, link) in graph.links.iter().enumerate() {
            let is_on_line = main_line[index] && nodes.contains(&link.from) && nodes.contains(&link.to);
            let is_next = reached.is_none_or(|reached| link.kind != LinkKind::Weak && link.to != reached);
            if is_on_line && is_next && letter <= last {
                self.caption(Anchor::Link(index), &text(letter), color, meaning);
                (letter, reached) = (letter + 1, Some(link.to));
            }
        }
    }
}
