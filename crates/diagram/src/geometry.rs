//! Sizes and simple shapes, in hundredths of a cell.

use kurbo::{BezPath, Point, Rect, Vec2};

pub const CELL: f64 = 100.0;
pub const BOARD: f64 = 9.0 * CELL;
/// Room for the row and column labels.
pub const BOARD_ORIGIN: Vec2 = Vec2::new(44.0, 44.0);
/// The grid and the close-up are this wide, in hundredths of a cell.
pub const SCENE_WIDTH: f64 = 960.0;
/// From one pencil mark to the next.
pub const PITCH: f64 = 29.0;
/// The radius of the disc behind a candidate that takes part in a step.
pub const DISC: f64 = 13.5;

pub fn around(centre: Point, radius: f64) -> Rect {
    Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius))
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
