//! The shapes that stand behind a candidate to say what part it plays.

use kurbo::{BezPath, Point, Vec2};
use lens_model::graph::{Node, NodeRole, State};

use super::Artist;
use crate::Color;
use crate::geometry::{DISC, around};
use crate::palette::Palette;
use crate::scene::{Item, Tag};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Round,
    /// Where an argument starts or ends.
    Square,
    /// The odd one out: a fin, an extra, a contradiction.
    Diamond,
}

/// Solid means true and hollow means false, so the two survive greyscale.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    Solid,
    Hollow,
    /// A wash without a rim: it takes part, and is neither true nor false.
    Soft,
    /// A player's light colour, at full strength and with a dark digit.
    Bright,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Badge {
    pub form: Form,
    pub fill: Fill,
    pub color: Color,
}

impl Badge {
    pub fn soft(color: Color) -> Self {
        Self { form: Form::Round, fill: Fill::Soft, color }
    }

    pub fn placed(palette: &Palette) -> Self {
        Self { form: Form::Square, fill: Fill::Solid, color: palette.placed }
    }

    pub fn removed(form: Form, palette: &Palette) -> Self {
        Self { form, fill: Fill::Hollow, color: palette.removed }
    }

    pub fn of(node: &Node, palette: &Palette) -> Self {
        use NodeRole::*;
        let (fill, color) = match (node.role, node.state) {
            (Some(ColorA), _) => (Fill::Solid, palette.strong),
            (Some(ColorB), _) => (Fill::Hollow, palette.weak),
            (Some(ColorC), _) => (Fill::Solid, palette.set(0)),
            (Some(ColorD), _) => (Fill::Hollow, palette.set(1)),
            (Some(Fin | Extra | Contradiction), _) => (Fill::Solid, palette.set(2)),
            (Some(Locked), _) => (Fill::Hollow, palette.strong),
            (Some(Deadly), _) => (Fill::Soft, palette.set(0)),
            (None | Some(Start | End | Assumption | Refuted | Case), Some(State::On)) => {
                (Fill::Solid, palette.strong)
            }
            (None | Some(Start | End | Assumption | Refuted | Case), Some(State::Off)) => {
                (Fill::Hollow, palette.weak)
            }
            (None | Some(Start | End | Assumption | Refuted | Case), None) => (Fill::Hollow, palette.strong),
        };
        let form = match node.role {
            Some(Start | End | Assumption | Refuted | Case | ColorC | ColorD) => Form::Square,
            Some(Fin | Extra | Contradiction) => Form::Diamond,
            Some(Locked | Deadly | ColorA | ColorB) | None => Form::Round,
        };
        Self { form, fill, color }
    }

    /// The colour of the digit on it.
    pub fn ink(self, palette: &Palette) -> Color {
        match self.fill {
            Fill::Solid => palette.paper,
            Fill::Hollow | Fill::Soft => palette.ink,
            Fill::Bright => Palette::DARKEST,
        }
    }
}

impl Artist<'_> {
    pub(super) fn form(&mut self, form: Form, centre: Point, radius: f64) -> &mut Item {
        match form {
            Form::Round => self.scene.rect(around(centre, radius), radius),
            Form::Square => self.scene.rect(around(centre, radius - 0.5), 3.5),
            Form::Diamond => {
                let reach = radius * 1.3;
                let mut path = BezPath::new();
                path.move_to(centre - Vec2::new(reach, 0.0));
                [(0.0, -reach), (reach, 0.0), (0.0, reach)]
                    .into_iter()
                    .for_each(|to| path.line_to(centre + Vec2::from(to)));
                path.close_path();
                self.scene.path(path)
            }
        }
    }

    pub(super) fn badge(&mut self, badge: Badge, centre: Point) {
        let (palette, color) = (self.palette, badge.color);
        match badge.fill {
            Fill::Solid => self.form(badge.form, centre, DISC).fill(color),
            Fill::Hollow => {
                self.form(badge.form, centre, DISC - 1.1).fill(palette.tint(color, 14)).stroke(color, 2.2)
            }
            Fill::Bright => self.form(badge.form, centre, DISC).fill(color),
            Fill::Soft => self.form(badge.form, centre, DISC).fill(palette.tint(color, 28)),
        };
    }

    pub(super) fn glow(&mut self, centre: Point, color: Color) {
        self.scene.rect(around(centre, DISC + 9.0), DISC + 9.0).fill(color.faded(26));
    }

    /// It slants against the strokes of 2, 4 and 7, so that they stay legible.
    pub(super) fn strike(&mut self, centre: Point, tag: Option<Tag>) {
        let (inner, outer) = (Vec2::new(9.5, 9.5), Vec2::new(14.5, 14.5));
        self.scene.line(centre - outer, centre + outer).stroke(self.palette.removed, 2.2).tag(tag);
        // The ends are heavier than the part over the digit, so that the strike shows from afar and in greyscale.
        for side in [-1.0, 1.0] {
            self.scene.line(centre + inner * side, centre + outer * side).stroke(self.palette.removed, 4.5);
        }
    }
}
