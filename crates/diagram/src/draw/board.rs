//! The grid, its labels and its large digits.

use kurbo::{Point, Rect};
use lens_messages::term;
use lens_model::CellSet;

use super::{Artist, Shown};
use crate::camera::Camera;
use crate::geometry::{BOARD_ORIGIN, CELL};
use crate::pen::Sample;
use crate::scene::Tag;

const DIGIT_SIZE: f64 = 60.0;
const LABEL_SIZE: f64 = 25.0;
const CLOSE_LABEL_SIZE: f64 = 31.0;

impl Artist<'_> {
    pub(super) fn rules(&mut self) {
        let (rows, columns, size) = (self.frame.rows, self.frame.columns, self.frame.size());
        self.pen.scene.rect(size.to_rect(), 0.0).tag(Tag::Board);
        let across =
            rows.folds().map(|it| Rect::new(0.0, rows.edges[it.start], size.width, rows.edges[it.end]));
        let down = columns
            .folds()
            .map(|it| Rect::new(columns.edges[it.start], 0.0, columns.edges[it.end], size.height));
        for fold in across.chain(down) {
            self.pen.scene.rect(fold, 0.0).fill(self.palette.grey(11));
            self.pen.note(Sample::Wash(self.palette.grey(11)), term!(legend_folded_lines).text());
        }
        for (every, color, width) in [(1, self.palette.grey(20), 1.5), (3, self.palette.grey(66), 3.5)] {
            for edge in (0..=9).step_by(every) {
                if let Some(x) = columns.rule(edge) {
                    self.pen.scene.line((x, 0.0), (x, size.height)).stroke(color, width);
                }
                if let Some(y) = rows.rule(edge) {
                    self.pen.scene.line((0.0, y), (size.width, y)).stroke(color, width);
                }
            }
        }
    }

    /// They are drawn once the frame has been enlarged and has its `corner`.
    pub(super) fn line_labels(&mut self, &Camera { frame, zoom }: &Camera, corner: Point) {
        let size = if frame.is_whole() { LABEL_SIZE } else { CLOSE_LABEL_SIZE };
        let margin = -BOARD_ORIGIN.x / 2.0 - if frame.is_whole() { 1.0 } else { 3.0 };
        for line in 0..9 {
            let [down, across] =
                [frame.rows, frame.columns].map(|axis| (axis.edges[line] + CELL / 2.0) * zoom);
            for (letter, axis, place) in
                [('r', frame.rows, (margin, down)), ('c', frame.columns, (across, margin))]
            {
                if axis.is_shown[line] {
                    let label = format!("{letter}{}", line + 1);
                    self.pen.scene.centred_text(&label, corner + place, size, self.palette.grey(62));
                }
            }
        }
    }

    pub(super) fn digits(&mut self, shown: Option<Shown>) {
        let scanned =
            shown.and_then(|shown| shown.scan).map(|scan| scan.blockers).filter(|it| !it.is_empty());
        let blockers = scanned.or(shown.map(|shown| shown.plan.blockers)).unwrap_or_default();
        let involved = shown.map_or(CellSet::EMPTY, |shown| shown.plan.involved) | blockers;
        let drawn = if self.view.schematic && shown.is_some() { involved } else { CellSet::ALL };
        for placed in self.frame.among(self.face.digits).iter().filter(|placed| drawn.contains(placed.cell)) {
            let (centre, given) =
                (self.frame.cell_rect(placed.cell).center(), self.face.givens.contains(placed.cell));
            if blockers.contains(placed.cell) {
                self.pen.blocker(centre, 36.0);
                self.pen.note(Sample::Blocker, term!(legend_rules_out_the_other_options).text());
            }
            let recedes = shown.is_some() && !involved.contains(placed.cell);
            let color =
                if given { self.palette.ink } else { self.palette.strong.over(self.palette.grey(55), 35) };
            let size = if given { DIGIT_SIZE } else { DIGIT_SIZE * 0.88 };
            self.pen.scene.symbol(
                placed.digit.to_char(),
                centre,
                size,
                self.palette.tint(color, if recedes { 80 } else { 100 }),
            );
        }
    }
}
