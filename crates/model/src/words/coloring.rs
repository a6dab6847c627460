//! Words for colouring.

use super::Narrator;
use super::links::Outcome;
use super::phrases::{is_false, marks};
use crate::proof::argument::{Coloring, Shade, Verdict};
use crate::proof::graph::{Link, LinkKind, NodeRole};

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
    pub(super) fn color(&self, node: usize) -> Option<&'static str> {
        self.graph.nodes[node].role?.color_name()
    }

    pub(super) fn coloring(&mut self, coloring: &Coloring) -> Option<()> {
        let colored = self.spread_colors()?;
        let likewise = if coloring.has_two_clusters { ", and likewise purple or green" } else { "" };
        self.say(format!("Either every blue candidate is true or every gold one is{likewise}."))
            .nodes(colored);
        for (index, link) in self.graph.links.iter().enumerate() {
            if link.kind == LinkKind::Weak {
                self.say(self.clash(link)?).nodes([link.from, link.to]).links([index]);
            }
        }
        for outcome in self.outcomes() {
            match coloring.verdict {
                Verdict::Trap => {
                    let &[first, second] = outcome.nodes else { return None };
                    let lead = format!("{} or {} is true, so", self.color(first)?, self.color(second)?);
                    self.either_way(&lead, &outcome);
                }
                Verdict::Wrap(shade) => self.false_color("So", shade, &outcome)?,
                Verdict::Empties(shade, cell) => {
                    self.false_color(&format!("That would leave {cell} empty. So"), shade, &outcome)?
                }
            }
        }
        Some(())
    }

    fn clash(&self, link: &Link) -> Option<String> {
        let (from, to) = (marks(self.candidates(link.from)), self.candidates(link.to));
        let (first, reason) = (self.color(link.from)?, self.why(link));
        Some(match self.color(link.to) {
            Some(second) if second == first => {
                format!("{from} and {} are both {first}, but {reason}.", marks(to))
            }
            Some(second) => {
                format!(
                    "{from} is {first} and {} is {second}. They cannot both be true, as {reason}.",
                    marks(to)
                )
            }
            None => format!("If {first} is true, so is {from}. Then {}, as {reason}.", is_false(to)),
        })
    }

    fn false_color(&mut self, lead: &str, shade: Shade, outcome: &Outcome) -> Option<()> {
        let lead = format!("{lead} {} is false:", shade.role().color_name()?);
        let sentence = self.conclude(&lead, outcome.targets);
        sentence.nodes(outcome.nodes.iter().copied()).sets(outcome.sets.iter().copied());
        let other = shade.opposite().role();
        let nodes = self.graph.nodes_with(other);
        let placed = marks(self.graph.candidates_with(other));
        self.say(format!("Then {} is true, so you can place {placed}.", other.color_name()?)).nodes(nodes);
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
            self.say(format!("{}, so {to} takes the opposite colour, {second}.", self.why(link)))
                .nodes([link.from, link.to])
                .links([index]);
            colored.push(link.to);
        }
        Some(colored)
    }
}
