//! Words for colouring.

use super::Narrator;
use super::phrases::{is_false, marks};
use crate::graph::{LinkKind, NodeRole, SetRole};

impl NodeRole {
    /// The colour that words and pictures give this role, if it is a colour class.
    pub fn color_name(self) -> Option<&'static str> {
        match self {
            Self::ColorA => Some("blue"),
            Self::ColorB => Some("gold"),
            Self::ColorC => Some("purple"),
            Self::ColorD => Some("green"),
            _ => None,
        }
    }
}

impl Narrator<'_> {
    fn color(&self, node: usize) -> Option<&'static str> {
        self.graph.nodes[node].role?.color_name()
    }

    pub(super) fn coloring(&mut self) -> Option<()> {
        let colored = self.spread_colors()?;
        let clusters = if self.graph.nodes_with(NodeRole::ColorC).next().is_some() {
            ", and likewise purple or green"
        } else {
            ""
        };
        self.say(format!("Either every blue candidate is true or every gold one is{clusters}."))
            .nodes(colored);
        let weak = self.graph.links.iter().enumerate().filter(|(_, link)| link.kind == LinkKind::Weak);
        for (index, link) in weak {
            let (first, to) = (self.color(link.from)?, self.candidates(link.to));
            let from = marks(self.candidates(link.from));
            let text = match self.color(link.to) {
                Some(second) if second == first => {
                    format!("{from} and {} are both {first}, but {}.", marks(to), self.reason(link))
                }
                Some(second) => {
                    format!(
                        "{from} is {first} and {} is {second}. They cannot both be true, as {}.",
                        marks(to),
                        self.reason(link)
                    )
                }
                None => format!(
                    "If {first} is true, so is {from}. Then {}, as {}.",
                    is_false(to),
                    self.reason(link)
                ),
            };
            self.say(text).nodes([link.from, link.to]).links([index]);
        }
        for outcome in self.outcomes() {
            let colors: Vec<&str> = outcome.nodes.iter().filter_map(|&node| self.color(node)).collect();
            let verdict = self.verdict(outcome.targets);
            let text = match (self.set_with(SetRole::Base), &colors[..]) {
                (Some((_, cell)), [color, ..]) => {
                    format!("That would leave {} empty. So {color} is false: {verdict}.", cell.cells())
                }
                (_, [a, b]) if a != b => {
                    self.either_way(&format!("{a} or {b} is true, so"), &outcome);
                    continue;
                }
                (_, [color, ..]) => format!("So {color} is false: {verdict}."),
                _ => return None,
            };
            self.say(text)
                .nodes(outcome.nodes.iter().copied())
                .sets(outcome.sets.iter().copied())
                .targets(outcome.targets);
        }
        Some(())
    }

    /// Tells the strong links, and returns the nodes that they colour.
    fn spread_colors(&mut self) -> Option<Vec<usize>> {
        let mut colored = Vec::new();
        for (index, link) in
            self.graph.links.iter().enumerate().filter(|(_, link)| link.kind == LinkKind::Strong)
        {
            let (from, to) = (marks(self.candidates(link.from)), marks(self.candidates(link.to)));
            let (first, second) = (self.color(link.from)?, self.color(link.to)?);
            if !colored.contains(&link.from) {
                let lead = if colored.is_empty() { "Colour" } else { "Start again elsewhere, and colour" };
                self.say(format!("{lead} {from} {first}.")).nodes([link.from]);
                colored.push(link.from);
            }
            self.say(format!("{}, so {to} takes the opposite colour, {second}.", self.reason(link)))
                .nodes([link.from, link.to])
                .links([index]);
            colored.push(link.to);
        }
        Some(colored)
    }
}
