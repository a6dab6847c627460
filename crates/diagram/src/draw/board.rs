//! The grid, its labels and its large digits.

use kurbo::{Point, Rect};
use lens_messages::term;
use lens_model::{CellSet, Digit};

use super::notes::Sample;
use super::{Artist, Shown};
use crate::geometry::{BOARD, BOARD_ORIGIN, CELL, around, cell_rect};
use crate::scene::Tag;

const DIGIT_SIZE: f64 = 60.0;
const LABEL_SIZE: f64 = 25.0;

impl Artist<'_> {
    pub(super) fn rules(&mut self) {
        self.scene.rect(Rect::new(0.0, 0.0, BOARD, BOARD), 0.0).tag(Tag::Board);
        for (every, color, width) in [(1, self.palette.grey(20), 1.5), (3, self.palette.grey(66), 3.5)] {
            for at in (0..=9).step_by(every).map(|line| f64::from(line) * CELL) {
                self.scene.line((at, 0.0), (at, BOARD)).stroke(color, width);
                self.scene.line((0.0, at), (BOARD, at)).stroke(color, width);
            }
        }
    }

    pub(super) fn line_labels(&mut self) {
        for number in Digit::all() {
            let (middle, margin) = ((number.index() as f64 + 0.5) * CELL, -BOARD_ORIGIN.x / 2.0 - 1.0);
            for (label, centre) in
                [(format!("r{number}"), (margin, middle)), (format!("c{number}"), (middle, margin))]
            {
                self.scene.centred_text(&label, centre.into(), LABEL_SIZE, self.palette.grey(62));
            }
        }
    }

    pub(super) fn digits(&mut self, shown: Option<Shown>) {
        let scanned =
            shown.and_then(|shown| shown.scan).map(|scan| scan.blockers).filter(|it| !it.is_empty());
        let blockers = scanned.or(shown.map(|shown| shown.plan.blockers)).unwrap_or_default();
        let involved = shown.map_or(CellSet::EMPTY, |shown| shown.plan.involved) | blockers;
        let drawn = if self.view.schematic && shown.is_some() { involved } else { CellSet::ALL };
        for placed in self.face.digits.iter().filter(|placed| drawn.contains(placed.cell)) {
            let (centre, given) = (cell_rect(placed.cell).center(), self.face.givens.contains(placed.cell));
            if blockers.contains(placed.cell) {
                self.blocker(centre, 36.0);
                self.note(Sample::Blocker, term!(legend_rules_out_the_other_options).text());
            }
            let recedes = shown.is_some() && !involved.contains(placed.cell);
            let color =
                if given { self.palette.ink } else { self.palette.strong.over(self.palette.grey(55), 35) };
            let size = if given { DIGIT_SIZE } else { DIGIT_SIZE * 0.88 };
            self.scene.symbol(
                placed.digit.to_char(),
                centre,
                size,
                self.palette.tint(color, if recedes { 80 } else { 100 }),
            );
        }
    }

    /// The ring round a large digit that rules something out.
    pub(super) fn blocker(&mut self, centre: Point, radius: f64) {
        self.scene.rect(around(centre, radius), radius).stroke(self.palette.grey(75), 2.5);
    }
}
