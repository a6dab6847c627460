//! What follows at once from the fact that one of a deadly pattern's guardians is true.

use super::deadly::{Deadly, Shape};
use super::{Pattern, rectangle};
use crate::graph::{Graph, NodeRole, SetRole};
use crate::{Conclusions, Proof, Technique, TechniqueSet, Variant};
use lens_grid::{CandidateSet, CellSet, Digit, House, Member, Position};

/// A deadly pattern, and the use that is made of its guardians.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guarded {
    /// It is no rectangle: those have forms of their own.
    pub deadly: Deadly,
    /// How the argument goes on.
    pub way: WayOut,
}

/// The four types that every deadly pattern shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    /// Type 1: the guardians are in one cell, which loses its other digits.
    OneCell,
    /// Type 2: whatever every guardian excludes is false.
    Seen,
    /// Type 3: the guardians act as one cell, which makes a naked subset with these.
    Subset(CellSet),
    /// Type 4: the house has the digit only in the two guardian cells, so they have room for no other
    /// digit of the pattern.
    Link(Digit, House),
}

impl Guarded {
    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let deadly = Deadly::read(position, graph)?;
        let link = graph.links.first().and_then(|link| link.because?.member());
        let way = match (link, graph.set_with(SetRole::Base)) {
            (Some(Member::House(digit, house)), _) => WayOut::Link(digit, house),
            (_, Some(subset)) => WayOut::Subset(subset.cells()),
            _ if deadly.guardians.cells().len() == 1 => WayOut::OneCell,
            _ => WayOut::Seen,
        };
        Some(Self { deadly, way }).filter(|guarded| guarded.holds(position))
    }

    /// The cells that hold a guardian.
    pub fn roof(&self) -> CellSet {
        self.deadly.guardians.cells()
    }

    /// Whether the guardians lie as the way out needs them.
    pub fn holds(&self, position: &Position) -> bool {
        let (roof, guardians) = (self.roof(), self.deadly.guardians);
        // BUG+1 has a form of its own too.
        let is_plain_grave = self.deadly.shape == Shape::Grave && guardians.len() == 1;
        let has_its_shape = match self.way {
            WayOut::OneCell => roof.len() == 1,
            WayOut::Seen => roof.len() > 1,
            WayOut::Subset(cells) => {
                let is_beside = !cells.meets(roof) && !(cells | roof).shared_houses().is_empty();
                let has_them = guardians.digits().is_subset(position.marks_in(cells));
                roof.len() > 1 && is_beside && position.is_almost_locked(cells) && has_them
            }
            WayOut::Link(digit, house) => {
                let is_confined = position.group(digit, house.cells()).cells == roof;
                roof.len() == 2 && is_confined && guardians[digit].is_empty()
            }
        };
        has_its_shape && !is_plain_grave && self.deadly.shape != Shape::Rectangle
    }

    /// Without its one guardian cell an oddagon is a remote pair, whose ends hold both digits.
    pub fn remote_ends(&self) -> Option<CellSet> {
        let guardian = self.roof().single().filter(|_| self.deadly.shape == Shape::Oddagon)?;
        let ring = self.deadly.ring();
        let at = ring.iter().position(|&cell| cell == guardian)?;
        Some(CellSet::of(&[ring[(at + 1) % ring.len()], ring[(at + ring.len() - 1) % ring.len()]]))
    }

    /// What the ends of that remote pair remove outside the pattern.
    pub fn remote_victims(&self, position: &Position) -> CandidateSet {
        let seeing = self.remote_ends().map(CellSet::common_peers).unwrap_or_default();
        position.select(self.deadly.digits, seeing - self.deadly.cells)
    }
}

impl Pattern for Guarded {
    fn fits(&self, _: &Position) -> TechniqueSet {
        self.deadly.shape.technique().into()
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let Deadly { shape, guardians, .. } = self.deadly;
        let in_roof = self.deadly.pattern(position) & position.select(self.deadly.digits, self.roof());
        Conclusions::removing(match self.way {
            WayOut::OneCell if matches!(shape, Shape::BrokenWing(_)) => {
                return Conclusions::placing(guardians);
            }
            WayOut::OneCell => in_roof | self.remote_victims(position),
            WayOut::Seen => guardians.common_rivals() & *position.candidates(),
            WayOut::Subset(cells) => {
                position.select(position.marks_in(cells), (cells | self.roof()).common_peers())
            }
            WayOut::Link(digit, _) => in_roof - digit.among(self.roof()).into(),
        })
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let deadly = self.deadly.add_set(&mut graph);
        self.deadly.add_node(position, &mut graph);
        let mut guardians = Vec::new();
        for cell in self.roof() {
            let inside = self.deadly.guardians & position.options(Member::Cell(cell));
            guardians.push(graph.add_node(inside, None, NodeRole::Extra));
        }
        let variant = match self.way {
            WayOut::OneCell => Variant::Type1,
            WayOut::Seen => Variant::Type2,
            WayOut::Subset(cells) => {
                let houses = (cells | self.roof()).shared_houses();
                graph.add_set(SetRole::Base, Member::of_cells(cells));
                graph.add_set(SetRole::Cover, Member::of_houses(position.marks_in(cells), houses));
                Variant::Type3
            }
            WayOut::Link(digit, house) => {
                rectangle::add_links(position, &mut graph, digit, house.into());
                Variant::Type4
            }
        };
        let remote = self.remote_victims(position);
        graph.add_cause(self.conclusions(position).targets() - remote, &guardians, &[deadly]);
        graph.add_cause(remote, &[], &[deadly]);
        graph.into_proof((!matches!(self.deadly.shape, Shape::BrokenWing(_))).then_some(variant))
    }
}
