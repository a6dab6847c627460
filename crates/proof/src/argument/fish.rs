//! Fish. Each of n base houses needs the digit. If all their places lie in n cover houses, those n
//! digits are the only ones the cover houses can hold, so every other place in the cover is false.
//!
//! A fin is a base place outside the cover, or (an endo fin) one that two base houses share. Either
//! a fin is true or the fish is, so a finned fish removes only places that also see every fin.

use super::Pattern;
use super::subset::by_size;
use crate::Technique::{self, *};
use crate::graph::{Graph, NodeRole, Set, SetRole};
use crate::{Conclusions, Proof, TechniqueSet, Variant};
use lens_grid::{CellSet, Digit, House, HouseKind, HouseSet, Member, Position};

/// Two to four houses that need a digit, and as many others that hold its places there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fish {
    /// What the houses need.
    pub digit: Digit,
    /// The houses whose places are counted.
    pub base: HouseSet,
    /// The houses that lose their other places.
    pub cover: HouseSet,
}

/// The cells that lie in two or more of the houses.
fn shared_cells(houses: HouseSet) -> CellSet {
    houses.pairs().map(|(a, b)| a.cells() & b.cells()).collect()
}

impl Fish {
    /// The lines of a basic fish's base, each with those of its cover.
    pub const ORIENTATIONS: [(HouseSet, HouseSet); 2] =
        [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)];

    pub(super) fn read(base: &Set, cover: &Set) -> Option<Self> {
        let fish = Self { digit: base.digits().single()?, base: base.houses(), cover: cover.houses() };
        fish.is_balanced().then_some(fish)
    }

    /// Whether it has two to four base houses, and as many others for its cover.
    pub fn is_balanced(&self) -> bool {
        self.base.len() == self.cover.len()
            && (2..=4).contains(&self.base.len())
            && !self.base.meets(self.cover)
    }

    /// The digit's places in the base.
    pub fn body(&self, position: &Position) -> CellSet {
        position.places(self.digit) & self.base.cells()
    }

    /// The places of the body that the cover does not account for.
    pub fn fins(&self, position: &Position) -> CellSet {
        (self.body(position) - self.cover.cells()) | self.endo_fins(position)
    }

    /// The places that two base houses share.
    pub fn endo_fins(&self, position: &Position) -> CellSet {
        position.places(self.digit) & shared_cells(self.base)
    }

    /// Whether the base is parallel lines and the cover crosses them, apart from houses in `extra`.
    fn is_oriented(&self, extra: HouseSet) -> bool {
        let lies_in = |&(lines, across): &(HouseSet, HouseSet)| {
            self.base.is_subset(lines | extra) && self.cover.is_subset(across | extra)
        };
        Self::ORIENTATIONS.iter().any(lies_in)
    }

    /// A sashimi fish has a line that would be a single, or empty, without the fins.
    fn variant(&self, position: &Position) -> Option<Variant> {
        let fins = self.fins(position);
        let trunk = self.body(position) - fins;
        let is_thin = |house: House| house.kind() != HouseKind::Box && (trunk & house.cells()).len() < 2;
        let variant = if self.base.iter().any(is_thin) { Variant::Sashimi } else { Variant::Finned };
        (!fins.is_empty()).then_some(variant)
    }
}

impl Pattern for Fish {
    fn fits(&self, position: &Position) -> TechniqueSet {
        if !self.is_oriented(HouseSet::BOXES) {
            MutantFish.into()
        } else if !self.is_oriented(HouseSet::EMPTY) {
            FrankenFish.into()
        } else if self.fins(position).is_empty() {
            by_size(self.base.len(), [XWing, Swordfish, Jellyfish])
        } else {
            by_size(self.base.len(), [FinnedXWing, FinnedSwordfish, FinnedJellyfish])
        }
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let excess = (self.cover.cells() - self.base.cells()) | shared_cells(self.cover);
        Conclusions::removing(position.group(self.digit, excess & self.fins(position).common_peers()))
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let base = graph.add_set(SetRole::Base, Member::of_houses([self.digit], self.base));
        graph.add_set(SetRole::Cover, Member::of_houses([self.digit], self.cover));
        let fins = self.digit.among(self.fins(position)).candidates();
        let fins: Vec<usize> = fins.map(|fin| graph.add_node(fin, None, NodeRole::Fin)).collect();
        graph.add_cause(self.conclusions(position).eliminations, &fins, &[base]);
        graph.into_proof(self.variant(position))
    }
}
