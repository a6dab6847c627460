//! Words for singles, intersections and subsets.

use super::Narrator;
use super::phrases::cells;
use crate::graph::SetRole;
use crate::support::prose::{a_digit, houses, list, number};
use crate::{Member, Technique};

impl Narrator<'_> {
    pub(super) fn single(&mut self) -> Option<()> {
        let (base, set) = self.set_with(SetRole::Base)?;
        let placed = self.deduction.placements.iter().next()?;
        let (cell, digit) = (placed.cell, placed.digit);
        let text = match (self.deduction.technique, &set.members[..]) {
            (Technique::FullHouse, [Member::House(_, house)]) => {
                format!(
                    "{cell} is the last open cell of {house}, which still needs {}. So {cell} is {digit}.",
                    a_digit(digit)
                )
            }
            (_, [Member::House(_, house)]) => {
                format!(
                    "{house} needs {}, and only {cell} can take it. So {cell} is {digit}.",
                    a_digit(digit)
                )
            }
            (_, [Member::Cell(_)]) => {
                format!("Every digit but {digit} is ruled out in {cell}. So {cell} is {digit}.")
            }
            _ => return None,
        };
        self.say(text).sets([base]).targets(placed.into());
        (self.deduction.conclusions().targets().len() == 1).then_some(())
    }

    pub(super) fn intersection(&mut self) -> Option<()> {
        let ((base, set), (cover, covering)) =
            (self.set_with(SetRole::Base)?, self.set_with(SetRole::Cover)?);
        let &[Member::House(digit, house)] = &set.members[..] else { return None };
        let (places, crossing) = (set.candidates(self.position).cells(), houses(covering.houses()));
        self.say(format!("{house} needs {}, and it can only go in {}.", a_digit(digit), cells(places, "or")))
            .sets([base]);
        let lead = format!("Those cells are all in {crossing}, so they take its {digit} too. Then");
        self.conclude(&lead, self.deduction.eliminations).sets([base, cover]);
        Some(())
    }

    pub(super) fn subset(&mut self) -> Option<()> {
        let ((base, set), (cover, covering)) =
            (self.set_with(SetRole::Base)?, self.set_with(SetRole::Cover)?);
        let candidates = set.candidates(self.position);
        let (places, digits) = (cells(candidates.cells(), "and"), list(candidates.digits(), "and"));
        let size = number(set.members.len());
        let (seen, lead) = if set.houses().is_empty() {
            (
                format!("The {size} cells {places} hold only {digits} between them."),
                format!("They use up all {size} digits for {}, so", houses(covering.houses()))
                    .replace("all two", "both"),
            )
        } else {
            (
                format!("In {}, the digits {digits} can only go in {places}.", houses(set.houses())),
                format!("{size} digits fill {size} cells and leave no room for others, so"),
            )
        };
        self.say(seen).sets([base]);
        self.conclude(&lead, self.deduction.eliminations).sets([base, cover]);
        Some(())
    }
}
