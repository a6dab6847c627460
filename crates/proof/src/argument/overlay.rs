//! Pattern overlay. A digit ends up once in every row, column and box. List the ways to finish that
//! from its places: a place in none of them is false, and a place in all of them is true.

use super::Pattern;
use crate::graph::{Graph, SetRole};
use crate::{Conclusions, Proof, Technique, TechniqueSet};
use lens_grid::{Cell, CellSet, Digit, HouseSet, Member, Position};

/// A digit, and what its templates leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlay {
    /// The digit that is laid out.
    pub digit: Digit,
    /// Its places that no template uses.
    pub unreachable: CellSet,
}

fn rows_of(places: CellSet) -> HouseSet {
    places.iter().map(Cell::row).collect()
}

/// One of `places` in each of `rows`, with no two in a house.
#[inline]
fn template(places: CellSet, rows: HouseSet) -> Option<CellSet> {
    let Some(row) = rows.iter().min_by_key(|row| (places & row.cells()).len()) else {
        return Some(CellSet::EMPTY);
    };
    let through = |cell: Cell| Some(template(places - cell.peers(), rows.without(row))?.with(cell));
    (places & row.cells()).iter().find_map(through)
}

/// Adds to `ways` each way to fill the `rest` of the rows, and stops once there are too many to list.
fn find_ways(rest: &[CellSet], chosen: CellSet, ways: &mut Vec<CellSet>) {
    let Some((row, rest)) = rest.split_first() else { return ways.push(chosen) };
    for cell in row.iter().filter(|cell: &Cell| !cell.peers().meets(chosen)) {
        if ways.len() <= Overlay::MOST_WAYS {
            find_ways(rest, chosen.with(cell), ways);
        }
    }
}

impl Overlay {
    /// More templates than this are no help to read.
    pub const MOST_WAYS: usize = 6;

    /// Tries every place of `digit`, apart from those in `known`, which must be in some template.
    #[inline]
    pub fn new(position: &Position, digit: Digit, known: CellSet) -> Self {
        let places = position.places(digit);
        let (rows, mut reached) = (rows_of(places), known);
        for cell in places {
            if !reached.contains(cell) {
                reached |= template(places - cell.peers(), rows).unwrap_or_default();
            }
        }
        Self { digit, unreachable: places - reached }
    }

    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        Some(Self::new(position, graph.sets.first()?.digits().single()?, CellSet::EMPTY))
    }

    /// Its templates in order, as far as one more than are worth reading.
    pub fn ways(&self, position: &Position) -> Vec<CellSet> {
        let places = position.places(self.digit);
        let in_rows: Vec<CellSet> = self.rows(position).iter().map(|row| places & row.cells()).collect();
        let mut ways = Vec::new();
        find_ways(&in_rows, CellSet::EMPTY, &mut ways);
        ways
    }

    /// The rows that still need the digit.
    pub fn rows(&self, position: &Position) -> HouseSet {
        rows_of(position.places(self.digit))
    }
}

impl Pattern for Overlay {
    fn fits(&self, _: &Position) -> TechniqueSet {
        Technique::PatternOverlay.into()
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let reachable = position.places(self.digit) - self.unreachable;
        let is_alone_in_row = |cell: &Cell| (reachable & cell.row().cells()).len() == 1;
        Conclusions {
            placements: self.digit.among(reachable.iter().filter(is_alone_in_row).collect()).into(),
            eliminations: self.digit.among(self.unreachable).into(),
        }
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let rows = graph.add_set(SetRole::Base, Member::of_houses([self.digit], self.rows(position)));
        graph.add_cause(self.conclusions(position).targets(), &[], &[rows]);
        graph.into_proof(None)
    }
}
