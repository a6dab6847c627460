//! The layers of a plain picture that stand in for pencil marks.

use kurbo::Vec2;

use super::Artist;
use super::plan::Scan;
use crate::geometry::{DISC, around, bounds, cell_rect, mark};

const LANE_INSET: f64 = 11.0;
const CROSS_ARM: f64 = 15.0;
const ANSWER_SIZE: f64 = 68.0;

impl Artist<'_> {
    pub(super) fn lanes(&mut self, scan: &Scan) {
        for &lane in &scan.lanes {
            self.scene.rect(bounds(lane).inset(-LANE_INSET), 39.0).fill(self.palette.highlight.faded(24));
        }
    }

    pub(super) fn crosses_and_answers(&mut self, scan: &Scan) {
        for centre in scan.crossed.iter().map(|cell| cell_rect(cell).center()) {
            for arm in [Vec2::new(CROSS_ARM, CROSS_ARM), Vec2::new(CROSS_ARM, -CROSS_ARM)] {
                self.scene.line(centre - arm, centre + arm).stroke(self.palette.grey(62), 5.0);
            }
        }
        for answer in scan.answers.iter() {
            let (cell, green) = (cell_rect(answer.cell), self.palette.placed);
            if scan.struck.cells().contains(answer.cell) {
                // The struck marks need the cell's room, so the answer keeps to its own slot.
                self.scene.rect(cell.inset(-3.0), 12.0).stroke(green, 7.0);
                self.scene.rect(around(mark(answer), DISC + 2.0), 6.0).fill(green);
                self.scene.symbol(answer.digit.to_char(), mark(answer), 30.0, self.palette.paper);
            } else {
                self.scene.rect(cell.inset(-7.0), 12.0).fill(green);
                self.scene.symbol(answer.digit.to_char(), cell.center(), ANSWER_SIZE, self.palette.paper);
            }
        }
    }
}
