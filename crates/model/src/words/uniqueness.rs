//! Words for the patterns that would give a puzzle a second solution.

use super::Narrator;
use super::phrases::{cells, is_true};
use crate::graph::{NodeRole, SetRole};
use crate::support::prose::{counted, houses, list};
use crate::{CellSet, DigitSet, Technique, Variant};

impl Narrator<'_> {
    pub(super) fn uniqueness(&mut self) -> Option<()> {
        let (deadly, set) = self.set_with(SetRole::Deadly)?;
        let extras: Vec<usize> = self.graph.nodes_with(NodeRole::Extra).collect();
        if self.deduction.technique == Technique::Bug {
            return self.bug(deadly, *extras.first()?);
        }
        let pattern: Vec<usize> = self.graph.nodes_with(NodeRole::Deadly).collect();
        let solved: DigitSet = set.cells().iter().filter_map(|cell| self.position.digit(cell)).collect();
        let (a, b) = (solved | self.candidates_of(pattern.iter().copied()).digits()).pair()?;
        let given = if solved.is_empty() { "" } else { ", and none of them is a given" };
        self.say(format!("{} form a rectangle in two boxes{given}.", cells(set.cells(), "and")))
            .sets([deadly]);
        self.say(format!(
            "If all four were {a} or {b}, the two digits could swap, and the puzzle would have two solutions. It has only one."
        ))
        .sets([deadly])
        .nodes(pattern);
        let targets = self.deduction.eliminations;
        if !self.graph.links.is_empty() {
            return self.rectangle_with_links(deadly, DigitSet::of(&[a, b]));
        }
        match self.deduction.variant? {
            Variant::Type1 => {
                let lead = format!("Only {} can be something else, so it must be. Then", targets.cells());
                self.conclude(&lead, targets).sets([deadly]).nodes(extras);
            }
            Variant::Type3 => self.rectangle_with_subset(&extras)?,
            _ => {
                let outcome = self.outcomes().pop()?;
                self.either_way("The only way out is that", &outcome);
            }
        }
        Some(())
    }

    fn rectangle_with_subset(&mut self, extras: &[usize]) -> Option<()> {
        let ((base, subset), (cover, covers)) =
            (self.set_with(SetRole::Base)?, self.set_with(SetRole::Cover)?);
        let way_out = self.candidates_of(extras.iter().copied());
        let digits = way_out.digits() | self.position.marks_in(subset.cells());
        self.say(format!("The only way out is that {}.", is_true(way_out))).nodes(extras.iter().copied());
        self.say(format!(
            "That cell and {} make {} of {} with only {} between them.",
            cells(subset.cells(), "and"),
            counted(digits.len(), "cell"),
            houses(covers.houses()),
            list(digits, "and"),
        ))
        .nodes(extras.iter().copied())
        .sets([base, cover]);
        self.conclude("They use up those digits, so", self.deduction.eliminations).sets([base, cover]);
        Some(())
    }

    fn rectangle_with_links(&mut self, deadly: usize, digits: DigitSet) -> Option<()> {
        let corners = self.graph.sets[deadly].cells();
        let bare: CellSet =
            corners.iter().filter(|&cell| self.position.marks(cell).is_subset(digits)).collect();
        self.say(format!("{} can only be {}.", cells(bare, "and"), list(digits, "or"))).sets([deadly]);
        for (index, link) in self.graph.links.iter().enumerate() {
            let ends = self.candidates_of([link.from, link.to]);
            self.say(format!("{}, so {}.", self.reason(link), is_true(ends)))
                .nodes([link.from, link.to])
                .links([index]);
        }
        let targets = self.deduction.eliminations;
        let lead = format!(
            "If {}, the links would fill the rest, and all four corners would be {}. So",
            is_true(targets),
            list(digits, "or")
        );
        self.conclude(&lead, targets).sets([deadly]);
        Some(())
    }

    fn bug(&mut self, deadly: usize, extra: usize) -> Option<()> {
        let way_out = self.candidates(extra).iter().next()?;
        self.say(format!("Every open cell has two candidates, except {}, which has three.", way_out.cell))
            .sets([deadly]);
        self.say(format!(
            "Without its {}, each digit would have two places or none in every house. Such a grid never has exactly one solution.",
            way_out.digit,
        ))
        .sets([deadly])
        .nodes([extra]);
        self.conclude("This puzzle has exactly one, so", self.deduction.conclusions().targets())
            .nodes([extra]);
        Some(())
    }
}
