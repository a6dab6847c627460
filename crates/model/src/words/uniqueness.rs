//! Words for the patterns that would give a puzzle a second solution.

use super::phrases::{cells, is_true};
use super::prose::{counted, houses, list};
use super::{BASE, Narrator};
use crate::grid::{Candidate, CellSet};
use crate::proof::argument::{Escape, Grave, Rectangle};
use crate::proof::graph::{NodeRole, SetRole};

impl Narrator<'_> {
    pub(super) fn rectangle(&mut self, rectangle: &Rectangle) -> Option<()> {
        let Rectangle { corners, digits, roof, escape } = *rectangle;
        let given =
            if corners.is_subset(self.position.open()) { "" } else { ", and none of them is a given" };
        self.say(format!("{} form a rectangle in two boxes{given}.", cells(corners, "and"))).sets([BASE]);
        let threat = "the two digits could swap, and the puzzle would have two solutions";
        let pattern = self.graph.nodes_with(NodeRole::Deadly);
        self.say(format!("If all four were {}, {threat}. It has only one.", list(digits, "or")))
            .sets([BASE])
            .nodes(pattern);
        match escape {
            Escape::OneCell => {
                let extras = self.graph.nodes_with(NodeRole::Extra);
                let lead = format!("Only {roof} can be something else, so it must be. Then");
                self.conclude(&lead, self.deduction.eliminations).sets([BASE]).nodes(extras);
            }
            Escape::OneDigit => self.either_way("The only way out is that", &self.outcomes().pop()?),
            Escape::Subset(others) => {
                let extras = self.graph.nodes_with(NodeRole::Extra);
                let way_out = is_true(self.candidates_of(extras.clone()));
                self.say(format!("The only way out is that {way_out}.")).nodes(extras);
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
        let digits = self.position.marks_in(others);
        let house = houses((roof | others).shared_houses());
        let subset =
            format!("{} of {house} with only {}", counted(digits.len(), "cell"), list(digits, "and"));
        let (roof, others) = (cells(roof, "and"), cells(others, "and"));
        self.say(format!("Whichever of {roof} takes that way out joins {others}, to make {subset}."))
            .nodes(extras)
            .sets(sets);
        self.conclude("They use up those digits, so", self.deduction.eliminations).sets(sets);
        Some(())
    }

    /// Shows how a removed candidate would fill all four corners with the two digits.
    fn rectangle_with_links(&mut self, rectangle: &Rectangle) -> Option<()> {
        let Rectangle { corners, digits, roof, escape } = *rectangle;
        let (either, linked) = (list(digits, "or"), escape.links()?.0);
        let other = digits.without(linked).single()?;
        self.say(format!("{} can only be {either}.", cells(corners - roof, "and"))).sets([BASE]);
        for (index, link) in self.graph.links.iter().enumerate() {
            let ends = self.candidates_of([link.from, link.to]);
            self.say(format!("{}, so {}.", self.why(link), is_true(ends)))
                .nodes([link.from, link.to])
                .links([index]);
        }
        let targets = self.deduction.eliminations;
        let first = targets.cells().first()?;
        let opposite = corners - first.row().cells() - first.column().cells();
        let beside = cells(corners.without(first) - opposite, "and");
        let course = match escape {
            Escape::InRoof(..) => format!("{other}, {} would have to be {linked}", roof.without(first)),
            Escape::InLines(..) => {
                format!("{linked}, {beside} would be {other}, which leaves {opposite} to be {linked}")
            }
            _ => format!("{other}, {beside} would have to be {linked}, and {opposite} then {other}"),
        };
        let text = format!("If {first} were {course}. All four corners would be {either}.");
        let links = 0..self.graph.links.len();
        self.say(text).sets([BASE]).links(links);
        let lead = match targets.cells().without(first).single() {
            Some(second) => format!("The same goes for {second}. So"),
            None => "So".to_owned(),
        };
        self.conclude(&lead, targets).sets([BASE]);
        Some(())
    }

    pub(super) fn grave(&mut self, grave: &Grave) {
        let (Candidate { digit, cell }, extra) = (grave.guardian, self.graph.nodes_with(NodeRole::Extra));
        self.say(format!("Every open cell has two candidates, except {cell}, which has three.")).sets([BASE]);
        let pairs = format!("Without its {digit}, each digit would have two places or none in every house");
        self.say(format!("{pairs}. Such a grid never has exactly one solution."))
            .sets([BASE])
            .nodes(extra.clone());
        self.conclude("This puzzle has exactly one, so", self.deduction.placements).nodes(extra);
    }
}
