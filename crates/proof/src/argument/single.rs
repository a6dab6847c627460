//! Singles: a cell with one digit left, or a digit with one place left in a house, must take it.

use super::Pattern;
use crate::Technique::{self, FullHouse, HiddenSingle, NakedSingle};
use crate::graph::{Graph, SetRole};
use crate::{Conclusions, Proof, TechniqueSet};
use lens_grid::{Candidate, House, Member, Position};

/// A member and its last option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Single {
    /// What must be filled.
    pub member: Member,
    /// All that can fill it.
    pub placed: Candidate,
}

impl Single {
    /// The kinds of single that `placed` is, in its cell or in any of its houses.
    pub fn ways_to_see(position: &Position, placed: Candidate) -> TechniqueSet {
        let singles = placed.members().map(|member| Self { member, placed });
        singles.iter().filter(|single| single.holds(position)).map(|single| single.fits(position)).collect()
    }

    /// Whether the member has no other option.
    #[inline]
    pub fn holds(&self, position: &Position) -> bool {
        match self.member {
            Member::Cell(cell) => position.marks(cell).single().is_some(),
            Member::House(digit, house) => position.group(digit, house.cells()).single().is_some(),
        }
    }

    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let &[member] = &graph.sets.first()?.members[..] else { return None };
        let placed = position.options(member).iter().next()?;
        Some(Self { member, placed }).filter(|single| single.holds(position))
    }
}

impl Pattern for Single {
    fn fits(&self, position: &Position) -> TechniqueSet {
        let is_full = |house: House| (position.open() & house.cells()).len() == 1;
        match self.member {
            Member::Cell(_) => NakedSingle.into(),
            Member::House(_, house) if is_full(house) => TechniqueSet::of(&[FullHouse, HiddenSingle]),
            Member::House(..) => HiddenSingle.into(),
        }
    }

    fn conclusions(&self, _: &Position) -> Conclusions {
        Conclusions::placing(self.placed)
    }

    fn proof(&self, _: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let base = graph.add_set(SetRole::Base, vec![self.member]);
        graph.add_cause(self.placed, &[], &[base]);
        graph.into_proof(None)
    }
}
