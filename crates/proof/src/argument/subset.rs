//! Intersections and subsets. When n things that must be filled have only n options between them,
//! they use up all n, and nothing else may take one.

use super::Pattern;
use crate::Technique::{self, *};
use crate::graph::{Graph, Set, SetRole};
use crate::{Conclusions, Proof, TechniqueSet, Variant};
use lens_grid::{CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, Member, Position};

/// All of one house's places for a digit lie in a crossing house, so they supply its digit too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intersection {
    /// What both houses need.
    pub digit: Digit,
    /// The house whose places are counted.
    pub base: House,
    /// The house that loses its other places.
    pub cover: House,
}

/// n cells of a house hold only n digits, which no other cell there can then take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NakedSubset {
    /// Two to four.
    pub cells: CellSet,
    /// All that they hold.
    pub digits: DigitSet,
}

/// n digits have only n places in a house, which then have no room for any other digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HiddenSubset {
    /// Where the digits are needed.
    pub house: House,
    /// Two to four.
    pub digits: DigitSet,
    /// All their places there.
    pub cells: CellSet,
}

/// The one of a pair, a triple and a quad that has `size` members.
pub(super) fn by_size(size: usize, techniques: [Technique; 3]) -> TechniqueSet {
    techniques.get(size.wrapping_sub(2)).copied().into_iter().collect()
}

fn covered(base: Vec<Member>, cover: Vec<Member>, victims: CandidateSet) -> Graph {
    let mut graph = Graph::default();
    let base = graph.add_set(SetRole::Base, base);
    graph.add_set(SetRole::Cover, cover);
    graph.add_cause(victims, &[], &[base]);
    graph
}

impl Intersection {
    pub(super) fn read(position: &Position, base: &Set, cover: &Set) -> Option<Self> {
        let (digit, base, cover) =
            (base.digits().single()?, base.houses().single()?, cover.houses().single()?);
        let is_confined = position.group(digit, base.cells()).cells.is_subset(cover.cells());
        (base.crossings().contains(cover) && is_confined).then_some(Self { digit, base, cover })
    }
}

impl Pattern for Intersection {
    fn fits(&self, _: &Position) -> TechniqueSet {
        if self.base.kind() == HouseKind::Box { Pointing } else { Claiming }.into()
    }

    #[inline]
    fn conclusions(&self, position: &Position) -> Conclusions {
        Conclusions::removing(position.group(self.digit, self.cover.cells() - self.base.cells()))
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let [base, cover] = [self.base, self.cover].map(|house| vec![Member::House(self.digit, house)]);
        covered(base, cover, self.conclusions(position).eliminations).into_proof(None)
    }
}

impl NakedSubset {
    pub(super) fn read(position: &Position, base: &Set) -> Option<Self> {
        let (cells, digits) = (base.cells(), position.marks_in(base.cells()));
        (digits.len() == cells.len() && !cells.shared_houses().is_empty()).then_some(Self { cells, digits })
    }
}

impl Pattern for NakedSubset {
    fn fits(&self, _: &Position) -> TechniqueSet {
        by_size(self.cells.len(), [NakedPair, NakedTriple, NakedQuad])
    }

    #[inline]
    fn conclusions(&self, position: &Position) -> Conclusions {
        Conclusions::removing(position.select(self.digits, self.cells.common_peers()))
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let houses = self.cells.shared_houses();
        let victims = self.conclusions(position).eliminations;
        let graph = covered(Member::of_cells(self.cells), Member::of_houses(self.digits, houses), victims);
        graph.into_proof((houses.len() > 1).then_some(Variant::Locked))
    }
}

impl HiddenSubset {
    pub(super) fn read(position: &Position, base: &Set) -> Option<Self> {
        let (house, digits) = (base.houses().single()?, base.digits());
        let cells = position.select(digits, house.cells()).cells();
        (cells.len() == digits.len()).then_some(Self { house, digits, cells })
    }
}

impl Pattern for HiddenSubset {
    fn fits(&self, _: &Position) -> TechniqueSet {
        by_size(self.digits.len(), [HiddenPair, HiddenTriple, HiddenQuad])
    }

    #[inline]
    fn conclusions(&self, position: &Position) -> Conclusions {
        Conclusions::removing(position.select(DigitSet::ALL - self.digits, self.cells))
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let base = Member::of_houses(self.digits, self.house.into());
        covered(base, Member::of_cells(self.cells), self.conclusions(position).eliminations).into_proof(None)
    }
}
