//! Rectangles. Four cells that are not givens, in two rows, two columns and two boxes, cannot all
//! be A or B: the digits could then swap, and the puzzle would have a second solution. Each type
//! is a way to use the fact that some corner holds another digit, one of its extras. The argument
//! is about the solution, so it holds even where pencil marks for A and B are already missing.

use super::Pattern;
use crate::Technique::{self, AvoidableRectangle, HiddenRectangle, UniqueRectangle};
use crate::graph::{Because, Graph, NodeRole, SetRole};
use crate::{Conclusions, Proof, TechniqueSet, Variant};
use lens_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Member, Position};

/// Four corners on two digits, and what their extras force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// In two rows, two columns and two boxes.
    pub corners: CellSet,
    /// The two that could swap.
    pub digits: DigitSet,
    /// The one to three corners that have extras.
    pub roof: CellSet,
    /// How the argument goes on from there.
    pub escape: Escape,
}

/// What follows from the fact that one of a rectangle's extras is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Type 1: one corner has extras, so it loses both digits.
    OneCell,
    /// Types 2 and 5: the extras are one digit, which leaves what sees them all.
    OneDigit,
    /// Type 3: the extras act as one cell, which makes a naked subset with these.
    Subset(CellSet),
    /// Type 4: a house has the digit only in the roof, which loses the other digit.
    InRoof(Digit, House),
    /// Type 6: parallel lines have the digit only in the corners, and the diagonal roof loses it.
    InLines(Digit, HouseSet),
    /// Hidden: a corner's row and column have the digit only in the corners, and it loses the other.
    AroundCorner(Digit, Cell),
}

impl Rectangle {
    /// The corners that hold a digit other than `digits`.
    #[inline]
    pub fn roof_of(position: &Position, corners: CellSet, digits: DigitSet) -> CellSet {
        corners.iter().filter(|&cell| !position.marks(cell).is_subset(digits)).collect()
    }

    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let corners = graph.set_with(SetRole::Deadly)?.cells();
        let solved: DigitSet = corners.iter().filter_map(|cell| position.digit(cell)).collect();
        let digits = solved | graph.candidates_with(NodeRole::Deadly).digits();
        let houses: HouseSet = corners.iter().map(Cell::houses).collect();
        let spans_two =
            [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BOXES].map(|kind| (houses & kind).len() == 2);
        if corners.len() != 4 || spans_two.contains(&false) || digits.len() != 2 {
            return None;
        }
        let roof = Self::roof_of(position, corners, digits);
        let escape = match graph.set_with(SetRole::Base) {
            _ if !graph.links.is_empty() => Escape::of_links(graph)?,
            Some(subset) => Escape::Subset(subset.cells()),
            None if roof.len() == 1 => Escape::OneCell,
            None => Escape::OneDigit,
        };
        Some(Self { corners, digits, roof, escape }).filter(|rectangle| rectangle.holds(position))
    }

    /// The digits of the roof that are not the rectangle's.
    #[inline]
    pub fn extras(&self, position: &Position) -> DigitSet {
        position.marks_in(self.roof) - self.digits
    }

    /// Whether the roof and the houses are as the escape needs them.
    #[inline]
    pub fn holds(&self, position: &Position) -> bool {
        let Self { corners, roof, .. } = *self;
        let all_open = corners.is_subset(position.open());
        let is_confined = |(digit, houses): (Digit, HouseSet)| {
            let places = |house: House| position.places(digit) & house.cells();
            self.digits.contains(digit)
                && houses.iter().map(places).all(|it| it.len() == 2 && it.is_subset(corners))
        };
        let has_its_shape = match self.escape {
            Escape::OneCell => roof.len() == 1,
            Escape::OneDigit => (2..=3).contains(&roof.len()) && self.extras(position).len() == 1,
            Escape::Subset(cells) => all_open && roof.len() == 2 && self.completes(position, cells),
            Escape::InRoof(_, house) => all_open && corners & house.cells() == roof,
            Escape::InLines(..) => all_open && roof.len() == 2 && roof.shared_houses().is_empty(),
            Escape::AroundCorner(_, corner) => {
                let opposite = corners - corner.row().cells() - corner.column().cells();
                all_open && corners.contains(corner) && !roof.is_empty() && !opposite.meets(roof)
            }
        };
        has_its_shape && self.escape.links().is_none_or(is_confined)
    }

    /// Whether `cells` and one of the extras make a naked subset.
    fn completes(&self, position: &Position, cells: CellSet) -> bool {
        let digits = position.marks_in(cells);
        let in_one_house = !(cells | self.roof).shared_houses().is_empty() && !cells.meets(self.roof);
        in_one_house && digits.len() == cells.len() + 1 && self.extras(position).is_subset(digits)
    }

    fn variant(&self, position: &Position) -> Option<Variant> {
        let side_by_side = self.roof.len() == 2 && !self.roof.shared_houses().is_empty();
        match self.escape {
            Escape::OneCell => Some(Variant::Type1),
            Escape::OneDigit if side_by_side || !self.corners.is_subset(position.open()) => {
                Some(Variant::Type2)
            }
            Escape::OneDigit => Some(Variant::Type5),
            Escape::Subset(_) => Some(Variant::Type3),
            Escape::InRoof(..) => Some(Variant::Type4),
            Escape::InLines(..) => Some(Variant::Type6),
            Escape::AroundCorner(..) => None,
        }
    }

    fn victims(&self, position: &Position) -> CandidateSet {
        match self.escape {
            Escape::OneCell => position.select(self.digits, self.roof),
            Escape::OneDigit => position.select(self.extras(position), self.roof.common_peers()),
            Escape::Subset(cells) => {
                position.select(position.marks_in(cells), (cells | self.roof).common_peers())
            }
            Escape::InRoof(digit, _) => position.select(self.digits.without(digit), self.roof),
            Escape::InLines(digit, _) => position.select(digit.into(), self.roof),
            Escape::AroundCorner(digit, corner) => position.select(self.digits.without(digit), corner.into()),
        }
    }

    fn add_extras(&self, position: &Position, graph: &mut Graph) -> Vec<usize> {
        let extras = |cell: Cell| position.select(self.extras(position), cell.into());
        self.roof.iter().map(|cell| graph.add_node(extras(cell), None, NodeRole::Extra)).collect()
    }
}

impl Escape {
    fn of_links(graph: &Graph) -> Option<Self> {
        let members = || graph.links.iter().filter_map(|link| link.because?.member());
        let digit = members().next()?.digit()?;
        let houses: HouseSet = members().filter_map(Member::house).collect();
        if let Some(house) = houses.single() {
            return Some(Self::InRoof(digit, house));
        }
        let (first, second) = houses.pair().filter(|_| !houses.meets(HouseSet::BOXES))?;
        Some(match (first.cells() & second.cells()).single() {
            Some(corner) => Self::AroundCorner(digit, corner),
            None => Self::InLines(digit, houses),
        })
    }

    /// The digit and the houses of its strong links, if it has any.
    #[inline]
    pub fn links(self) -> Option<(Digit, HouseSet)> {
        match self {
            Self::OneCell | Self::OneDigit | Self::Subset(_) => None,
            Self::InRoof(digit, house) => Some((digit, house.into())),
            Self::InLines(digit, lines) => Some((digit, lines)),
            Self::AroundCorner(digit, corner) => Some((digit, corner.houses() - HouseSet::BOXES)),
        }
    }
}

pub(super) fn add_links(position: &Position, graph: &mut Graph, digit: Digit, houses: HouseSet) {
    for house in houses {
        let ends = position.group(digit, house.cells()).candidates().map(|end| {
            let known =
                graph.nodes.iter().position(|node| node.role.is_none() && node.candidates.contains(end));
            known.unwrap_or_else(|| graph.add_node(end, None, None))
        });
        if let [from, to] = ends.collect::<Vec<usize>>()[..] {
            graph.add_strong(from, to, Because::Member(Member::House(digit, house)));
        }
    }
}

impl Pattern for Rectangle {
    fn fits(&self, position: &Position) -> TechniqueSet {
        match self.escape {
            _ if !self.corners.is_subset(position.open()) => AvoidableRectangle.into(),
            Escape::AroundCorner(..) => HiddenRectangle.into(),
            _ => UniqueRectangle.into(),
        }
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        Conclusions::removing(self.victims(position))
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let deadly = graph.add_set(SetRole::Deadly, Member::of_cells(self.corners));
        graph.add_node(position.select(self.digits, self.corners), None, NodeRole::Deadly);
        if let Escape::Subset(cells) = self.escape {
            let houses = (cells | self.roof).shared_houses();
            graph.add_set(SetRole::Base, Member::of_cells(cells));
            graph.add_set(SetRole::Cover, Member::of_houses(position.marks_in(cells), houses));
        }
        let mut extras = Vec::new();
        match self.escape.links() {
            Some((digit, houses)) => add_links(position, &mut graph, digit, houses),
            None => extras = self.add_extras(position, &mut graph),
        }
        graph.add_cause(self.victims(position), &extras, &[deadly]);
        graph.into_proof(self.variant(position))
    }
}
