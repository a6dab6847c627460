//! What a player has drawn on a sheet: colours, arrows and labels.

use kurbo::Vec2;
use lens_model::graph::LinkKind;
use lens_model::{ArrowKind, CandidateSet, Cell, Paint};

use super::Artist;
use crate::focus::Light;
use crate::geometry::PITCH;
use crate::pen::{Badge, Fill, Form, HEAD_LENGTH};
use crate::scene::Stroke;

/// The colours go in pairs that share a shape, so that a cluster reads as one even without them.
const FORMS: [Form; Paint::COUNT / 2] = [Form::Round, Form::Square, Form::Diamond];

impl Artist<'_> {
    fn paint_badge(&self, paint: Paint) -> Badge {
        let fill = if paint.index().is_multiple_of(2) { Fill::Solid } else { Fill::Bright };
        Badge { form: FORMS[paint.index() / 2], fill, color: self.palette.paints[paint.index()], meaning: "" }
    }

    /// Each painted cell also has its colour's shape in a corner.
    pub(super) fn shade_markup(&mut self) {
        for (paint, cells, _) in self.markup.painted() {
            let badge = self.paint_badge(paint);
            self.shade(cells, badge.color.faded(if badge.fill == Fill::Solid { 24 } else { 36 }));
            for cell in cells {
                let corner = self.frame.cell_rect(cell).center() + Vec2::new(41.0, 41.0);
                self.pen.form(badge.form, corner, 6.0).fill(badge.color);
            }
        }
    }

    /// Gives out the painted marks' badges. Returns the marks that the markup points at.
    pub(super) fn markup_badges(&self, badges: &mut [Option<Badge>]) -> CandidateSet {
        let mut painted = CandidateSet::EMPTY;
        for (paint, _, marks) in self.markup.painted() {
            marks.iter().for_each(|mark| badges[mark.index()] = Some(self.paint_badge(paint)));
            painted |= marks;
        }
        painted & self.face.marks
    }

    /// An arrow is put away while either of its marks is.
    pub(super) fn markup_arrows(&mut self) {
        for (arrow, route) in self.markup.arrows().iter().zip(&self.routes.arrows) {
            let is_shown = self.face.marks.contains(arrow.from) && self.face.marks.contains(arrow.to);
            let Some((line, neck, tip)) = route.drawn(1.0, HEAD_LENGTH - 4.0).filter(|_| is_shown) else {
                continue;
            };
            let stroke = match arrow.kind {
                ArrowKind::Strong => self.pen.link_stroke(LinkKind::Strong, Light::Full),
                ArrowKind::Weak => self.pen.link_stroke(LinkKind::Weak, Light::Full),
                ArrowKind::Plain => Stroke { color: self.palette.grey(80), width: 2.2, dash: None },
            };
            self.pen.scene.path(line.clone()).stroke(self.palette.paper.faded(70), stroke.width + 3.5);
            self.pen.scene.path(line).stroke(stroke.color, stroke.width).dash(stroke.dash);
            self.pen.arrowhead(neck, tip, stroke.color);
        }
    }

    pub(super) fn markup_labels(&mut self) {
        for (cell, label) in self.markup.labels() {
            let place = self.frame.cell_rect(*cell).center() + Vec2::new(0.0, self.room_for_label(*cell));
            self.pen.letter(label.text(), place, self.palette.grey(80));
        }
    }

    /// How far below a cell's centre: in a row of slots with no pencil mark, or else on its top rule.
    fn room_for_label(&self, cell: Cell) -> f64 {
        let marks = self.face.marks.digits_in(cell);
        let is_free = |row: usize| marks.iter().all(|digit| digit.index() / 3 != row);
        let rows = [(2, PITCH + 7.0), (0, -PITCH - 7.0), (1, 0.0)];
        rows.into_iter().find(|&(row, _)| is_free(row)).map_or(-52.0, |(_, offset)| offset)
    }
}
