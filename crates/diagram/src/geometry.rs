//! Where things are, in hundredths of a cell from the board's top left corner.

use kurbo::{BezPath, Point, Rect, Vec2};
use lens_model::{Candidate, Cell, CellSet, Digit};

pub const CELL: f64 = 100.0;
pub const BOARD: f64 = 9.0 * CELL;
/// Room for the row and column labels.
pub const BOARD_ORIGIN: Vec2 = Vec2::new(44.0, 44.0);
/// Every scene is this wide, in hundredths of a cell.
pub const SCENE_WIDTH: f64 = 960.0;
/// From one pencil mark to the next.
pub const PITCH: f64 = 29.0;
/// The radius of the disc behind a candidate that takes part in a step.
pub const DISC: f64 = 13.5;

pub fn cell_rect(cell: Cell) -> Rect {
    let corner = Point::new(cell.column().offset() as f64 * CELL, cell.row().offset() as f64 * CELL);
    Rect::from_origin_size(corner, (CELL, CELL))
}

pub fn bounds(cells: CellSet) -> Rect {
    cells.iter().map(cell_rect).reduce(|all, cell| all.union(cell)).unwrap_or_default()
}

pub fn mark(candidate: Candidate) -> Point {
    let slot = candidate.digit.index();
    cell_rect(candidate.cell).center() + Vec2::new((slot % 3) as f64 - 1.0, (slot / 3) as f64 - 1.0) * PITCH
}

pub fn around(centre: Point, radius: f64) -> Rect {
    Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius))
}

pub fn cell_at(point: Point) -> Option<Cell> {
    Cell::at((point.y / CELL) as usize, (point.x / CELL) as usize)
        .filter(|_| point.x >= 0.0 && point.y >= 0.0)
}

pub fn mark_at(point: Point) -> Option<Candidate> {
    let cell = cell_at(point)?;
    Digit::all()
        .map(|digit| digit.at(cell))
        .min_by(|&a, &b| mark(a).distance(point).total_cmp(&mark(b).distance(point)))
}

/// Draws on from `path`'s last point through `corner` towards `next`, turning within `radius` of the corner.
pub fn round_corner(path: &mut BezPath, [previous, corner, next]: [Point; 3], radius: f64) {
    let toward = |other: Point| corner + (other - corner) * (radius / corner.distance(other)).min(0.5);
    if path.elements().is_empty() {
        path.move_to(toward(previous));
    } else {
        path.line_to(toward(previous));
    }
    path.quad_to(corner, toward(next));
}
