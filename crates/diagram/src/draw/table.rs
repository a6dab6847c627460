//! An exclusion's table of combinations, for pictures that have no page around them.

use kurbo::{Point, Rect, Vec2};
use lens_model::Step;
use lens_model::graph::Strike;
use lens_model::support::prose;

use super::Artist;
use crate::geometry::BOARD;
use crate::glyph::text_width;

const TEXT_SIZE: f64 = 27.0;
const LINE_HEIGHT: f64 = 50.0;

impl Artist<'_> {
    /// Draws the table from `top`, if the step has one, and returns where it ends.
    pub(super) fn table(&mut self, step: &Step, top: f64) -> f64 {
        let Some(table) = &step.table else { return top };
        let palette = self.palette;
        let heading = format!("What {} could hold, and what strikes it", prose::list(&table.cells, "and"));
        self.scene.text(&heading, Point::new(0.0, top + 38.0), TEXT_SIZE, palette.ink);
        let digits_width = 27.0 * table.cells.len() as f64;
        let chip_width = digits_width + 50.0;
        let (mut corner, mut previous) = (Point::new(0.0, top + 64.0), None);
        for row in &table.rows {
            // Pairs start a line for each digit of the first cell.
            let starts_line =
                table.cells.len() == 2 && previous.is_some_and(|first| Some(first) != row.digits.first());
            if starts_line || corner.x + chip_width > BOARD {
                corner = Point::new(0.0, corner.y + LINE_HEIGHT);
            }
            previous = row.digits.first();
            let chip = Rect::from_origin_size(corner, (chip_width - 8.0, LINE_HEIGHT - 8.0));
            let removes = !(table.candidates(row) & step.eliminations).is_empty();
            self.scene.rect(chip, 8.0).fill(if removes {
                palette.tint(palette.removed, 12)
            } else {
                palette.grey(6)
            });
            let digits = row.digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("-");
            let left = Point::new(corner.x + 9.0, chip.center().y);
            self.scene.text(
                &digits,
                left,
                TEXT_SIZE,
                palette.grey(if row.struck.is_some() { 68 } else { 100 }),
            );
            if let Some(strike) = row.struck {
                self.scene
                    .line(left, left + Vec2::new(text_width(&digits, TEXT_SIZE), 0.0))
                    .stroke(palette.grey(80), 1.8);
                let (label, color) = match strike {
                    Strike::Repeat => ("=", palette.grey(55)),
                    Strike::Set(set) => {
                        (step.graph.sets[set].label.as_str(), self.set_color(&step.graph, set))
                    }
                };
                self.letter(label, Point::new(chip.x1 - 19.0, left.y), color);
            }
            corner.x += chip_width;
        }
        corner.y + LINE_HEIGHT - 8.0
    }
}
