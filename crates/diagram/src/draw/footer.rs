//! What goes under the board: the legend, and beside it a close-up's map.

use kurbo::{Point, Rect, Size};

use super::Artist;
use crate::geometry::BOARD;
use crate::pen::Key;

const TEXT_SIZE: f64 = 27.0;
const GAP: f64 = 12.0;
const MAP_CELL: f64 = 15.0;
const MAP: f64 = 9.0 * MAP_CELL;
/// Where every live picture ends, so that all have one height.
pub(super) const LIVE_BOTTOM: f64 = 990.0;

impl Artist<'_> {
    /// Draws the map if the board, which ends at `top`, needs one. Returns the legend's place, and where the map ends.
    fn map_and_key(&mut self, top: f64) -> (Key, f64) {
        let key = Key { corner: Point::new(0.0, top + GAP), width: BOARD, text_size: TEXT_SIZE };
        if self.frame.is_whole() {
            return (key, top);
        }
        let (corner, indent) = (Point::new(0.0, top + 2.0 * GAP), MAP + 2.0 * GAP);
        self.map(corner);
        (Key { corner: Point::new(indent, top + GAP + 6.0), width: BOARD - indent, ..key }, corner.y + MAP)
    }

    fn map(&mut self, corner: Point) {
        let at = |column: usize, row: usize| corner + (column as f64 * MAP_CELL, row as f64 * MAP_CELL);
        for cell in self.frame.cells {
            let square = Rect::from_origin_size(
                at(cell.column().offset(), cell.row().offset()),
                Size::new(MAP_CELL, MAP_CELL),
            );
            self.pen.scene.rect(square.inset(-1.0), 2.0).fill(self.palette.grey(48));
        }
        for edge in [0, 3, 6, 9] {
            self.pen.scene.line(at(edge, 0), at(edge, 9)).stroke(self.palette.grey(66), 2.0);
            self.pen.scene.line(at(0, edge), at(9, edge)).stroke(self.palette.grey(66), 2.0);
        }
    }

    /// As tall as the legend needs. Returns where it ends.
    pub(super) fn printed_footer(&mut self, top: f64) -> f64 {
        let (key, bottom) = self.map_and_key(top);
        let height = self.pen.legend(key);
        if height > 0.0 { bottom.max(key.corner.y + height - 6.0) } else { bottom }
    }

    pub(super) fn live_footer(&mut self, top: f64) {
        let (key, _) = self.map_and_key(top);
        self.pen.legend_within(key, LIVE_BOTTOM + 18.0 - key.corner.y);
    }
}
