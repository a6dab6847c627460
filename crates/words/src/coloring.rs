//! Words for colouring.

use super::Narrator;
use super::links::Outcome;
use super::phrases::{is_false, marks};
use lens_messages::{Arg, Message, Term, msg, term};
use lens_proof::argument::{Coloring, Shade, Verdict};
use lens_proof::graph::{Link, LinkKind, NodeRole};

/// The colour that words and pictures give a role, if it is a colour class.
pub fn color_name(role: NodeRole) -> Option<Term> {
    match role {
        NodeRole::ColorA => Some(term!(colour_blue)),
        NodeRole::ColorB => Some(term!(colour_gold)),
        NodeRole::ColorC => Some(term!(colour_purple)),
        NodeRole::ColorD => Some(term!(colour_green)),
        _ => None,
    }
}

impl Narrator<'_> {
    pub(super) fn color(&self, node: usize) -> Option<Term> {
        color_name(self.graph.nodes[node].role?)
    }

    pub(super) fn coloring(&mut self, coloring: &Coloring) -> Option<()> {
        let opening = self.open_passage();
        let colored = self.spread_colors()?;
        self.close_long_colouring(opening);
        let choice = match coloring.has_two_clusters {
            true => msg!(two_colour_pairs),
            false => msg!(one_colour_pair),
        };
        self.say(choice).nodes(colored);
        for (index, link) in self.graph.links.iter().enumerate() {
            if link.kind == LinkKind::Weak {
                self.say(self.clash(link)?).nodes([link.from, link.to]).links([index]);
            }
        }
        for outcome in self.outcomes() {
            match coloring.verdict {
                Verdict::Trap => {
                    let &[first, second] = outcome.nodes else { return None };
                    let (first, second) = (self.color(first)?, self.color(second)?);
                    self.either_way(&outcome, |options| msg!(colour_trap, first, second, options));
                }
                Verdict::Wrap(shade) => {
                    self.false_color(shade, &outcome, |colour, verdict| msg!(colour_wrap, colour, verdict))?
                }
                Verdict::Empties(shade, cell) => {
                    self.false_color(shade, &outcome, |colour, verdict| {
                        msg!(colour_empties, cell, colour, verdict)
                    })?;
                }
            }
        }
        Some(())
    }

    fn clash(&self, link: &Link) -> Option<Message> {
        let (from, to) = (marks(self.candidates(link.from)), self.candidates(link.to));
        let (first, why) = (self.color(link.from)?, self.why(link));
        Some(match self.color(link.to) {
            Some(second) if second == first => msg!(colour_meets_itself, from, first, why, to = marks(to)),
            Some(second) => msg!(colours_meet, from, first, second, why, to = marks(to)),
            None => msg!(colour_excludes, first, from, why, result = is_false(to)),
        })
    }

    fn false_color(
        &mut self,
        shade: Shade,
        outcome: &Outcome,
        say: impl FnOnce(Term, Arg) -> Message,
    ) -> Option<()> {
        let colour = color_name(shade.role())?;
        let sentence = self.conclude(outcome.targets, |verdict| say(colour, verdict));
        sentence.nodes(outcome.nodes.iter().copied()).sets(outcome.sets.iter().copied());
        let other = shade.opposite().role();
        let (nodes, marks) = (self.graph.nodes_with(other), marks(self.graph.candidates_with(other)));
        self.say(msg!(colour_is_true, marks, colour = color_name(other)?)).nodes(nodes);
        Some(())
    }

    /// Tells the strong links, and returns the nodes that they colour.
    fn spread_colors(&mut self) -> Option<Vec<usize>> {
        let mut colored = Vec::new();
        for (index, link) in
            self.graph.links.iter().enumerate().filter(|(_, link)| link.kind == LinkKind::Strong)
        {
            if !colored.contains(&link.from) {
                let (mark, colour) = (marks(self.candidates(link.from)), self.color(link.from)?);
                let start = if colored.is_empty() {
                    msg!(colour_first, mark, colour)
                } else {
                    msg!(colour_afresh, mark, colour)
                };
                self.say(start).nodes([link.from]);
                colored.push(link.from);
            }
            let (why, mark, colour) = (self.why(link), marks(self.candidates(link.to)), self.color(link.to)?);
            self.say(msg!(colour_next, why, mark, colour)).nodes([link.from, link.to]).links([index]);
            colored.push(link.to);
        }
        Some(colored)
    }
}
