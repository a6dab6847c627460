//! Subsets that bend through two crossing houses. Their cells lie in the crossing and in two arms,
//! one in each house. A digit that is in only one arm stays in one house, so it is used at most once.
//!
//! Bent naked subset: n cells hold n digits, and only Z is in both arms. The others fill at most
//! n - 1 cells, so Z is certain to appear.
//!
//! Sue de Coq: count each digit once for each arm that has it, or once if only the crossing does. If
//! that makes as many as there are cells, every one of them is needed.

use super::Pattern;
use crate::graph::{Graph, NodeRole, Set, SetRole};
use crate::{Conclusions, Proof, Technique, TechniqueSet};
use lens_grid::{CellSet, DigitSet, Group, House, Member, Position};

/// Cells of two crossing houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bend {
    /// In the order of [`House::all`].
    pub houses: [House; 2],
    /// The cells in the crossing.
    pub pivot: CellSet,
    /// The other cells of each house.
    pub arms: [CellSet; 2],
}

/// A bend of n cells and n digits, of which one is in both arms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BentSubset {
    /// Its cells.
    pub bend: Bend,
    /// The places of the digit that both arms hold.
    pub certain: Group,
}

/// A bend that needs every digit of each arm, and of the crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SueDeCoq(pub Bend);

impl Bend {
    fn read(cells: CellSet, cover: &Set) -> Option<Self> {
        let (first, second) = cover.houses().pair()?;
        let pivot = cells & first.cells() & second.cells();
        let arms = [first, second].map(|house| (cells & house.cells()) - pivot);
        let bend = Self { houses: [first, second], pivot, arms };
        (bend.cells() == cells && !pivot.is_empty() && !arms.contains(&CellSet::EMPTY)).then_some(bend)
    }

    /// The pivot and both arms.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.pivot | self.arms[0] | self.arms[1]
    }

    fn arm_digits(&self, position: &Position) -> [DigitSet; 2] {
        self.arms.map(|arm| position.marks_in(arm))
    }

    fn cover(&self, [first, second]: [DigitSet; 2]) -> Vec<Member> {
        [Member::of_houses(first, self.houses[0].into()), Member::of_houses(second, self.houses[1].into())]
            .concat()
    }
}

impl BentSubset {
    pub(super) fn read(position: &Position, base: &Set, cover: &Set) -> Option<Self> {
        let bend = Bend::read(base.cells(), cover)?;
        let [first, second] = bend.arm_digits(position);
        let certain = position.group((first & second).single()?, bend.cells());
        (position.marks_in(bend.cells()).len() == bend.cells().len()).then_some(Self { bend, certain })
    }
}

impl Pattern for BentSubset {
    fn fits(&self, _: &Position) -> TechniqueSet {
        Technique::BentNakedSubset.into()
    }

    #[inline]
    fn conclusions(&self, position: &Position) -> Conclusions {
        Conclusions::removing(position.group(self.certain.digit, self.certain.cells.common_peers()))
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let Self { bend, certain } = self;
        let (digits, [_, second]) = (position.marks_in(bend.cells()), bend.arm_digits(position));
        let mut graph = Graph::default();
        let base = graph.add_set(SetRole::Base, Member::of_cells(bend.cells()));
        graph.add_set(SetRole::Cover, bend.cover([digits - second, second.without(certain.digit)]));
        let node = graph.add_node(*certain, None, NodeRole::Locked);
        graph.add_cause(self.conclusions(position).eliminations, &[node], &[base]);
        graph.into_proof(None)
    }
}

impl SueDeCoq {
    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let (cover, parts) = graph.sets.split_last()?;
        let bend = Bend::read(parts.iter().map(Set::cells).collect(), cover)?;
        let [first, second] = bend.arm_digits(position);
        let counted = position.marks_in(bend.cells()).len() + (first & second).len();
        (counted == bend.cells().len() && bend.pivot.len() > 1).then_some(Self(bend))
    }

    fn pivot_only(&self, position: &Position) -> DigitSet {
        let [first, second] = self.0.arm_digits(position);
        position.marks_in(self.0.pivot) - first - second
    }
}

impl Pattern for SueDeCoq {
    fn fits(&self, _: &Position) -> TechniqueSet {
        Technique::SueDeCoq.into()
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let (Self(bend), pivot_only) = (self, self.pivot_only(position));
        let used_up = |side: usize| {
            let digits = position.marks_in(bend.arms[side]) | pivot_only;
            position.select(digits, bend.houses[side].cells() - bend.cells())
        };
        Conclusions::removing(used_up(0) | used_up(1))
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let (Self(bend), [first, second]) = (self, self.0.arm_digits(position));
        let mut graph = Graph::default();
        let parts =
            [bend.pivot, bend.arms[0], bend.arms[1]].map(|part| graph.add_lettered_set(SetRole::Base, part));
        graph.add_set(SetRole::Cover, bend.cover([first | self.pivot_only(position), second]));
        graph.add_cause(self.conclusions(position).eliminations, &[], &parts);
        graph.into_proof(None)
    }
}
