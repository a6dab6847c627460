//! The layers of a plain picture that stand in for pencil marks.

use kurbo::Vec2;

use super::Artist;
use crate::geometry::{DISC, around};
use crate::plan::Scan;

const LANE_INSET: f64 = 11.0;
const CROSS_ARM: f64 = 15.0;
const ANSWER_SIZE: f64 = 68.0;

impl Artist<'_> {
    pub(super) fn lanes(&mut self, scan: &Scan) {
        for &lane in &scan.lanes {
            self.pen
                .scene
                .rect(self.frame.bounds(lane).inset(-LANE_INSET), 39.0)
                .fill(self.palette.highlight.faded(24));
        }
    }

    pub(super) fn crosses_and_answers(&mut self, scan: &Scan) {
        for centre in scan.crossed.iter().map(|cell| self.frame.cell_rect(cell).center()) {
            for arm in [Vec2::new(CROSS_ARM, CROSS_ARM), Vec2::new(CROSS_ARM, -CROSS_ARM)] {
                self.pen.scene.line(centre - arm, centre + arm).stroke(self.palette.grey(62), 5.0);
            }
        }
        for answer in scan.answers.iter() {
            let (cell, green) = (self.frame.cell_rect(answer.cell), self.palette.placed);
            if scan.struck.cells().contains(answer.cell) {
                // The struck marks need the cell's room, so the answer keeps to its own slot.
                self.pen.scene.rect(cell.inset(-3.0), 12.0).stroke(green, 7.0);
                self.pen.scene.rect(around(self.frame.mark(answer), DISC + 2.0), 6.0).fill(green);
                self.pen.scene.symbol(
                    answer.digit.to_char(),
                    self.frame.mark(answer),
                    30.0,
                    self.palette.paper,
                );
            } else {
                self.pen.scene.rect(cell.inset(-7.0), 12.0).fill(green);
                self.pen.scene.symbol(answer.digit.to_char(), cell.center(), ANSWER_SIZE, self.palette.paper);
            }
        }
    }
}
