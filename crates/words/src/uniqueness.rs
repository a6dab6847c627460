//! Words for the patterns that would give a puzzle a second solution.

use super::phrases::is_true;
use super::{BASE, Narrator};
use lens_grid::{Candidate, CellSet};
use lens_messages::{Arg, Message, msg};
use lens_proof::argument::{Escape, Grave, Rectangle};
use lens_proof::graph::{NodeRole, SetRole};

fn only_way_out(options: Arg) -> Message {
    msg!(only_way_out, options)
}

impl Narrator<'_> {
    pub(super) fn rectangle(&mut self, rectangle: &Rectangle) -> Option<()> {
        let Rectangle { corners: cells, digits, roof, escape } = *rectangle;
        let is_open = cells.is_subset(self.position.open());
        self.say(if is_open { msg!(rectangle, cells) } else { msg!(avoidable_rectangle, cells) })
            .sets([BASE]);
        let pattern = self.graph.nodes_with(NodeRole::Deadly);
        self.say(msg!(corners_swap, digits)).sets([BASE]).nodes(pattern);
        let extras = self.graph.nodes_with(NodeRole::Extra);
        match escape {
            Escape::OneCell => {
                let result = |verdict| msg!(one_corner_escapes, roof, verdict);
                self.conclude(self.deduction.eliminations, result).sets([BASE]).nodes(extras);
            }
            Escape::OneDigit => self.either_way(&self.outcomes().pop()?, only_way_out),
            Escape::Subset(others) => {
                self.say(only_way_out(is_true(self.candidates_of(extras.clone())))).nodes(extras);
                self.join_subset(roof, others)?;
            }
            Escape::InRoof(..) | Escape::InLines(..) | Escape::AroundCorner(..) => {
                self.rectangle_with_links(rectangle)?
            }
        }
        Some(())
    }

    pub(super) fn join_subset(&mut self, roof: CellSet, others: CellSet) -> Option<()> {
        let sets = [self.set_with(SetRole::Base)?.0, self.set_with(SetRole::Cover)?.0];
        let extras = self.graph.nodes_with(NodeRole::Extra);
        let (digits, houses) = (self.position.marks_in(others), (roof | others).shared_houses());
        self.say(msg!(joins_subset, roof, others, digits, houses)).nodes(extras).sets(sets);
        self.conclude(self.deduction.eliminations, |verdict| msg!(joins_subset_result, verdict)).sets(sets);
        Some(())
    }

    /// Shows how a removed candidate would fill all four corners with the two digits.
    fn rectangle_with_links(&mut self, rectangle: &Rectangle) -> Option<()> {
        let Rectangle { corners, digits, roof, escape } = *rectangle;
        let linked = escape.links()?.0;
        let other = digits.without(linked).single()?;
        self.say(msg!(rectangle_floor, digits, cells = corners - roof)).sets([BASE]);
        for (index, link) in self.graph.links.iter().enumerate() {
            let (why, fact) = (self.why(link), is_true(self.candidates_of([link.from, link.to])));
            self.say(msg!(follow, why, fact)).nodes([link.from, link.to]).links([index]);
        }
        let targets = self.deduction.eliminations;
        let corner = targets.cells().first()?;
        let opposite = corners - corner.row().cells() - corner.column().cells();
        let beside = corners.without(corner) - opposite;
        let first = match escape {
            Escape::InRoof(..) => msg!(link_in_roof, corner, other, linked, beside = roof.without(corner)),
            Escape::InLines(..) => msg!(links_in_lines, corner, linked, beside, other, opposite),
            _ => msg!(links_round_corner, corner, other, beside, linked, opposite),
        };
        let links = 0..self.graph.links.len();
        self.say(msg!(two_sentences, first, second = msg!(all_corners_filled, digits)))
            .sets([BASE])
            .links(links);
        let result = |verdict| match targets.cells().without(corner).single() {
            Some(cell) => msg!(same_for_other_corner, cell, verdict),
            None => msg!(so, verdict),
        };
        self.conclude(targets, result).sets([BASE]);
        Some(())
    }

    pub(super) fn grave(&mut self, grave: &Grave) {
        let (Candidate { digit, cell }, extra) = (grave.guardian, self.graph.nodes_with(NodeRole::Extra));
        self.say(msg!(bug_cell, cell)).sets([BASE]);
        self.say(msg!(bug_pairs, digit)).sets([BASE]).nodes(extra.clone());
        self.conclude(self.deduction.placements, |verdict| msg!(bug_result, verdict)).nodes(extra);
    }
}
