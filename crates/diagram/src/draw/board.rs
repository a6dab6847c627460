//! The grid, its labels and its large digits.

use kurbo::{Point, Rect};
use lens_model::argument::Argument;
use lens_model::graph::SetRole;
use lens_model::{CellSet, Digit, Member, Step};

use super::{Artist, Shown};
use crate::geometry::{BOARD, BOARD_ORIGIN, CELL, around, cell_rect};
use crate::glyph::text_width;
use crate::scene::Tag;

const DIGIT_SIZE: f64 = 60.0;
const LABEL_SIZE: f64 = 25.0;

impl Artist<'_> {
    pub(super) fn rules_and_labels(&mut self) {
        self.scene.rect(Rect::new(0.0, 0.0, BOARD, BOARD), 0.0).tag(Tag::Board);
        for (every, color, width) in [(1, self.palette.grey(20), 1.5), (3, self.palette.grey(66), 3.5)] {
            for at in (0..=9).step_by(every).map(|line| f64::from(line) * CELL) {
                self.scene.line((at, 0.0), (at, BOARD)).stroke(color, width);
                self.scene.line((0.0, at), (BOARD, at)).stroke(color, width);
            }
        }
        for number in Digit::all() {
            let (middle, margin) = ((number.index() as f64 + 0.5) * CELL, -BOARD_ORIGIN.x / 2.0 - 1.0);
            for (label, centre) in
                [(format!("r{number}"), (margin, middle)), (format!("c{number}"), (middle, margin))]
            {
                let left = Point::new(centre.0 - text_width(&label, LABEL_SIZE) / 2.0, centre.1);
                self.scene.text(&label, left, LABEL_SIZE, self.palette.grey(62));
            }
        }
    }

    pub(super) fn digits(&mut self, shown: Option<Shown>) {
        let (blockers, house) = shown.map(|shown| self.reasons_for_single(shown.step)).unwrap_or_default();
        let deadly = shown
            .into_iter()
            .flat_map(|shown| &shown.step.graph.sets)
            .filter(|set| set.role == SetRole::Deadly);
        let involved = blockers | house | deadly.map(|set| set.cells()).collect();
        let drawn = if self.view.schematic && shown.is_some() { involved } else { CellSet::ALL };
        for placed in self.face.digits.iter().filter(|placed| drawn.contains(placed.cell)) {
            let (centre, given) = (cell_rect(placed.cell).center(), self.face.givens.contains(placed.cell));
            if blockers.contains(placed.cell) {
                let color = self.palette.set(1);
                self.scene
                    .rect(around(centre, 36.0), 36.0)
                    .fill(self.palette.tint(color, 14))
                    .stroke(color, 2.5);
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

    /// For a single, the digits that rule out its other options, and the house that it fills.
    fn reasons_for_single(&self, step: &Step) -> (CellSet, CellSet) {
        let placed = self.position.placed();
        let Argument::Single(single) = self.argument else { return Default::default() };
        match single.member {
            Member::Cell(cell) => {
                (placed.groups().filter_map(|it| (it.cells & cell.peers()).first()).collect(), CellSet::EMPTY)
            }
            Member::House(digit, house) => {
                let mut shut_out = (house.cells() & self.position.open()) - step.placements.cells();
                let mut blockers = CellSet::EMPTY;
                while let Some(best) = placed[digit]
                    .iter()
                    .filter(|it| it.peers().meets(shut_out))
                    .max_by_key(|it| (it.peers() & shut_out).len())
                {
                    blockers.insert(best);
                    shut_out -= best.peers();
                }
                (blockers, house.cells())
            }
        }
    }
}
