//! Patterns that cannot stand. The other candidates of a pattern's cells or houses are its guardians,
//! and one of those must be true.
//!
//! Some could be filled, but then in two ways, and a proper puzzle has one solution: in a rectangle, a
//! unique loop, an extended rectangle or a grave, every house keeps its digits when the pattern's are
//! swapped. The others cannot be filled at all. Two digits cannot alternate round an odd loop, nor can
//! one digit be true in every other place of one. For the tridagon, see [`rises`].

use crate::Technique;
use crate::graph::{Graph, NodeRole, SetRole};
use lens_grid::{CandidateSet, Cell, CellSet, DigitSet, House, HouseSet, Member, Position};

/// In cells. Telling a loop in order takes a search.
pub const LONGEST_ODD_LOOP: usize = 7;
/// In cells. Each has at most three neighbours, so that search stays short.
pub const LONGEST_UNIQUE_LOOP: usize = 14;

/// What kind of pattern it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Four cells in two boxes, on two digits.
    Rectangle,
    /// Six or more cells on two digits, two in each house that it touches.
    UniqueLoop,
    /// n digits in n cells of each of two parallel lines, side by side.
    ExtendedRectangle,
    /// Every open cell, with two digits each and two places for each digit of a house.
    Grave,
    /// An odd loop of cells on two digits.
    Oddagon,
    /// An odd loop of these houses on one digit.
    BrokenWing(HouseSet),
    /// Three digits in three cells of each of four boxes.
    Tridagon,
}

impl Shape {
    /// Whether it is deadly only to a puzzle with a single solution.
    pub fn is_ambiguous(self) -> bool {
        matches!(self, Self::Rectangle | Self::UniqueLoop | Self::ExtendedRectangle | Self::Grave)
    }

    /// The technique that is named after it.
    pub fn technique(self) -> Technique {
        match self {
            Self::Rectangle => Technique::UniqueRectangle,
            Self::UniqueLoop => Technique::UniqueLoop,
            Self::ExtendedRectangle => Technique::ExtendedRectangle,
            Self::Grave => Technique::Bug,
            Self::Oddagon => Technique::BivalueOddagon,
            Self::BrokenWing(_) => Technique::BrokenWing,
            Self::Tridagon => Technique::Tridagon,
        }
    }
}

/// A pattern that cannot stand, and its ways out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadly {
    /// Why it cannot stand.
    pub shape: Shape,
    /// Only a tridagon's may have been filled already.
    pub cells: CellSet,
    /// The digits of the pattern.
    pub digits: DigitSet,
    /// One of these is true.
    pub guardians: CandidateSet,
}

/// Whether a box's three cells, on different rows and columns, rise to the right, counted cyclically.
///
/// Three digits in a ring can be read in two directions. Boxes side by side have different digits in
/// each row, so they have the same direction from top to bottom; and stacked boxes have the same from
/// left to right. In a falling box those two directions agree, and in a rising one they differ. So
/// round four boxes the direction changes once for each that rises, and an odd number cannot close.
pub fn rises(cells: CellSet) -> bool {
    let crossings = cells.pairs().filter(|(upper, lower)| upper.column() > lower.column());
    crossings.count() % 2 == 1
}

fn houses_of(cells: CellSet) -> HouseSet {
    cells.iter().map(Cell::houses).collect()
}

fn is_paired(cells: CellSet) -> bool {
    houses_of(cells).iter().all(|house| (cells & house.cells()).len() == 2)
}

/// Adds `rest` to `path` in an order that closes a loop, each cell sharing one of `houses` with the next.
fn close_loop(path: &mut Vec<Cell>, rest: CellSet, houses: HouseSet) -> bool {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return false };
    let neighbours = (last.houses() & houses).cells();
    for next in rest & neighbours {
        path.push(next);
        if close_loop(path, rest.without(next), houses) {
            return true;
        }
        path.pop();
    }
    rest.is_empty() && neighbours.contains(first)
}

fn is_tridagon(cells: CellSet) -> bool {
    let (houses, boxes) = (houses_of(cells), houses_of(cells) & HouseSet::BOXES);
    let is_transversal = |block: House| {
        let inside = cells & block.cells();
        inside.len() == 3 && houses_of(inside).len() == 7
    };
    let rising = boxes.iter().filter(|block| rises(cells & block.cells())).count();
    let spans_two_bands_and_stacks =
        [HouseSet::ROWS, HouseSet::COLUMNS].map(|it| (houses & it).len()) == [6, 6];
    boxes.len() == 4 && boxes.iter().all(is_transversal) && spans_two_bands_and_stacks && rising % 2 == 1
}

impl Deadly {
    /// The pattern of `digits` in `cells`. It is not for a grave, whose digits vary from cell to cell.
    #[inline]
    pub fn new(position: &Position, shape: Shape, cells: CellSet, digits: DigitSet) -> Self {
        let guardians = match shape {
            Shape::BrokenWing(houses) => position.select(digits, houses.cells() - cells),
            _ => position.select(DigitSet::ALL - digits, cells),
        };
        Self { shape, cells, digits, guardians }
    }

    /// The whole position as a grave, if those guardians leave one.
    pub fn grave(position: &Position, guardians: CandidateSet) -> Option<Self> {
        let (cells, pattern) = (position.open(), *position.candidates() - guardians);
        let [_, twice, thrice] = pattern.tally();
        let is_grave = twice - thrice == cells && pattern.groups().all(|group| is_paired(group.cells));
        (is_grave && Self::shape_of(cells, pattern.digits(), HouseSet::EMPTY).is_none()).then(|| Self {
            shape: Shape::Grave,
            cells,
            digits: pattern.digits(),
            guardians,
        })
    }

    /// The pattern of `digits` in those cells, if it is deadly and has a guardian. Only a broken wing
    /// needs its `houses`.
    pub fn find(position: &Position, cells: CellSet, digits: DigitSet, houses: HouseSet) -> Option<Self> {
        let deadly = Self::new(position, Self::shape_of(cells, digits, houses)?, cells, digits);
        let mut graph = Graph::default();
        deadly.add_set(&mut graph);
        deadly.add_node(position, &mut graph);
        let has_each_cell = deadly.pattern(position).cells() == cells & position.open();
        Self::read(position, &graph).filter(|read| *read == deadly && has_each_cell)
    }

    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let (set, pattern) = (graph.set_with(SetRole::Deadly)?, graph.candidates_with(NodeRole::Deadly));
        let cells = if set.houses().is_empty() { set.cells() } else { pattern.cells() };
        let solved: DigitSet = cells.iter().filter_map(|cell| position.digit(cell)).collect();
        let deadly = match Self::shape_of(cells, pattern.digits() | solved, set.houses()) {
            Some(shape) => Self::new(position, shape, cells, pattern.digits() | solved),
            None => Self::grave(position, *position.candidates() - pattern)?,
        };
        let members = deadly.members();
        let has_its_members =
            members.len() == set.members.len() && members.iter().all(|it| set.members.contains(it));
        let is_open = solved.is_empty() || deadly.shape == Shape::Tridagon;
        let is_odd_loop = matches!(deadly.shape, Shape::Oddagon | Shape::BrokenWing(_));
        let is_whole = has_its_members && is_open && (!is_odd_loop || !deadly.ring().is_empty());
        (is_whole && deadly.pattern(position) == pattern && !deadly.guardians.is_empty()).then_some(deadly)
    }

    fn shape_of(cells: CellSet, digits: DigitSet, houses: HouseSet) -> Option<Shape> {
        let is_odd_loop = cells.len() % 2 == 1 && (5..=LONGEST_ODD_LOOP).contains(&cells.len());
        let has_two_each = houses.iter().all(|house| (house.cells() & cells).len() == 2);
        Some(match (digits.len(), cells.len()) {
            (1, size) if is_odd_loop && houses.len() == size && has_two_each => Shape::BrokenWing(houses),
            (2, _) if is_odd_loop => Shape::Oddagon,
            (2, 4) if is_paired(cells) => Shape::Rectangle,
            (2, _) if is_paired(cells) => Shape::UniqueLoop,
            (3, 12) if is_tridagon(cells) => Shape::Tridagon,
            (3.., size) if size == 2 * digits.len() && Self::lines_of(cells).is_some() => {
                Shape::ExtendedRectangle
            }
            _ => return None,
        })
    }

    /// The two lines that could swap what they have in `cells` without changing any box.
    pub fn lines_of(cells: CellSet) -> Option<HouseSet> {
        let houses = houses_of(cells);
        let (rows, columns) = (houses & HouseSet::ROWS, houses & HouseSet::COLUMNS);
        let lines = if rows.len() == 2 { rows } else { columns };
        let (first, second) = lines.pair()?;
        let keeps_boxes = first.crossings() == second.crossings() || (houses & HouseSet::BOXES).len() == 2;
        (rows.len() * columns.len() == cells.len() && keeps_boxes).then_some(lines)
    }

    /// A loop's cells in order. It is empty if they make no loop.
    pub fn ring(&self) -> Vec<Cell> {
        let houses = if let Shape::BrokenWing(houses) = self.shape { houses } else { HouseSet::ALL };
        let longest = if self.shape == Shape::UniqueLoop { LONGEST_UNIQUE_LOOP } else { LONGEST_ODD_LOOP };
        let mut path = Vec::from_iter(self.cells.first());
        let rest = self.cells - path.iter().copied().collect();
        if self.cells.len() <= longest && close_loop(&mut path, rest, houses) { path } else { Vec::new() }
    }

    /// The pencil marks that cannot fill it by themselves.
    pub fn pattern(&self, position: &Position) -> CandidateSet {
        position.select(self.digits, self.cells) - self.guardians
    }

    fn members(&self) -> Vec<Member> {
        match self.shape {
            Shape::BrokenWing(houses) => Member::of_houses(self.digits, houses),
            _ => Member::of_cells(self.cells),
        }
    }

    /// Returns the set's index.
    pub fn add_set(&self, graph: &mut Graph) -> usize {
        graph.add_set(SetRole::Deadly, self.members())
    }

    /// In a graph that is followed node by node, this comes last.
    pub fn add_node(&self, position: &Position, graph: &mut Graph) {
        graph.add_node(self.pattern(position), None, NodeRole::Deadly);
    }
}
