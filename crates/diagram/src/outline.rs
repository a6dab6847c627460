//! The rounded outline of a set of cells.

use kurbo::{BezPath, Point, Vec2};
use lens_model::{Cell, CellSet};

use crate::frame::Frame;
use crate::geometry::round_corner;

const CORNER_RADIUS: f64 = 11.0;
/// Clockwise, starting with the top edge.
const HEADINGS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// One side of a cell, walked with the cell on the right.
type Side = (Cell, usize);

fn neighbour(cells: CellSet, cell: Cell, heading: usize) -> Option<Cell> {
    let (across, down) = HEADINGS[heading % 4];
    let (row, column) = (cell.row().offset() as i32 + down, cell.column().offset() as i32 + across);
    Cell::at(row.try_into().ok()?, column.try_into().ok()?).filter(|&next| cells.contains(next))
}

fn following(cells: CellSet, (cell, heading): Side) -> Side {
    match neighbour(cells, cell, heading).map(|ahead| (ahead, neighbour(cells, ahead, heading + 3))) {
        None => (cell, (heading + 1) % 4),
        Some((ahead, None)) => (ahead, heading),
        Some((_, Some(left))) => (left, (heading + 3) % 4),
    }
}

/// Where the walk turns from one side to the next, moved inwards.
fn corner(frame: &Frame, (cell, heading): Side, (_, next_heading): Side, inset: f64) -> Point {
    let unit = |heading: usize| Vec2::new(HEADINGS[heading % 4].0.into(), HEADINGS[heading % 4].1.into());
    let (rect, outwards) = (frame.cell_rect(cell), unit(heading) + unit(heading + 3));
    rect.center()
        + Vec2::new(outwards.x * rect.width(), outwards.y * rect.height()) / 2.0
        + (unit(heading + 1) + unit(next_heading + 1)) * inset
}

impl Frame {
    /// One closed path for each edge of the cells' region, with the cells that it runs along.
    pub fn outlines(&self, cells: CellSet, inset: f64) -> Vec<(CellSet, BezPath)> {
        let cells = self.trimmed(cells);
        let sides = cells.iter().flat_map(|cell| (0..4).map(move |heading| (cell, heading)));
        let mut unwalked: Vec<Side> =
            sides.filter(|&(cell, heading)| neighbour(cells, cell, heading + 3).is_none()).collect();
        let mut outlines = Vec::new();
        while let Some(&start) = unwalked.first() {
            let (mut side, mut corners, mut passed) = (start, Vec::new(), CellSet::EMPTY);
            while let Some(index) = unwalked.iter().position(|&other| other == side) {
                unwalked.remove(index);
                passed.insert(side.0);
                let next = following(cells, side);
                corners.extend((next.1 != side.1).then(|| corner(self, side, next, inset)));
                side = next;
            }
            let mut path = BezPath::new();
            for index in 0..corners.len() {
                round_corner(
                    &mut path,
                    [0, 1, 2].map(|ahead| corners[(index + ahead) % corners.len()]),
                    CORNER_RADIUS,
                );
            }
            path.close_path();
            outlines.push((passed, path));
        }
        outlines
    }

    /// Folded cells stay only where they lie among shown ones, so that a house's outline runs across a fold.
    fn trimmed(&self, cells: CellSet) -> CellSet {
        let bounds = self.bounds(cells).inset(-1.0);
        cells.iter().filter(|&cell| bounds.overlaps(self.cell_rect(cell))).collect()
    }
}
