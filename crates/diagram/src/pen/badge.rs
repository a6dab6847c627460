//! The shapes that stand behind a candidate to say what part it plays.

use kurbo::{BezPath, Point, Vec2};
use lens_messages::term;

use super::Pen;
use crate::Color;
use crate::geometry::{DISC, around, round_corner};
use crate::palette::Palette;
use crate::scene::{Item, Tag};

/// Of the digit on a badge.
pub(crate) const BADGED_SIZE: f64 = 23.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Round,
    /// Where a line of argument starts or ends.
    Square,
    /// The exception that a pattern depends on: a fin, or a way out.
    Diamond,
    /// A contradiction.
    Burst,
    /// A placement.
    Ringed,
    /// One of the four colours of a colouring.
    Class(usize),
    /// A digit that a box uses up, beside the round ones of a line.
    Shield,
}

/// The corners of a polygon, in fourteenths of a disc's radius.
type Corners = &'static [[i8; 2]];

const DIAMOND: Corners = &[[-19, 0], [0, -19], [19, 0], [0, 19]];
const SHIELD: Corners = &[[-14, -14], [14, -14], [14, 7], [0, 18], [-14, 7]];
#[rustfmt::skip]
const BURST: Corners = &[
    [0, -21], [5, -12], [15, -15], [12, -5], [21, 0], [12, 5], [15, 15], [5, 12],
    [0, 21], [-5, 12], [-15, 15], [-12, 5], [-21, 0], [-12, -5], [-15, -15], [-5, -12],
];
/// The two colours of a cluster point opposite ways: up and down, then left and right.
const CLASSES: [Corners; 4] = [
    &[[0, -20], [14, -5], [14, 13], [-14, 13], [-14, -5]],
    &[[0, 20], [14, 5], [14, -13], [-14, -13], [-14, 5]],
    &[[-19, 0], [-5, 14], [13, 14], [13, -14], [-5, -14]],
    &[[19, 0], [5, 14], [-13, 14], [-13, -14], [5, -14]],
];

/// Only what is true is solid, and only what is false is hollow, so the two survive greyscale.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fill {
    Solid,
    Hollow,
    /// A wash without a rim: it takes part, and is neither true nor false.
    Soft,
    /// A wash within a rim of that colour.
    Rimmed(Color),
    /// No badge but a thin slash, and a pale digit: it is false, and out of the way.
    Faded,
    /// One colour of a colouring, as it is, within a dark rim.
    Shade,
    /// A player's light colour, at full strength and with a dark digit.
    Bright,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Badge {
    pub form: Form,
    pub fill: Fill,
    pub color: Color,
    /// What the legend calls it. A player's own colours have no entry.
    pub meaning: &'static str,
}

impl Badge {
    pub fn soft(color: Color, meaning: &'static str) -> Self {
        Self { form: Form::Round, fill: Fill::Soft, color, meaning }
    }

    pub fn on(palette: &Palette) -> Self {
        Self {
            form: Form::Round,
            fill: Fill::Solid,
            color: palette.strong,
            meaning: term!(legend_then_true).text(),
        }
    }

    pub fn off(palette: &Palette) -> Self {
        Self {
            form: Form::Round,
            fill: Fill::Hollow,
            color: palette.weak,
            meaning: term!(legend_then_false).text(),
        }
    }

    /// For a candidate that is true at one point of an argument and false at another.
    pub fn both(palette: &Palette) -> Self {
        Self {
            fill: Fill::Rimmed(palette.weak),
            meaning: term!(legend_true_and_false_in_turn).text(),
            ..Self::on(palette)
        }
    }

    /// One of a colouring's four. The second of each pair is much the paler, so that the two differ in grey.
    pub fn shade(class: usize, palette: &Palette, meaning: &'static str) -> Self {
        let shades =
            [(palette.strong, 62), (palette.highlight, 34), (palette.set(0), 62), (palette.placed, 16)];
        let (color, strength) = shades[class % shades.len()];
        Self { form: Form::Class(class), fill: Fill::Shade, color: palette.tint(color, strength), meaning }
    }

    pub fn placed(palette: &Palette) -> Self {
        Self {
            form: Form::Ringed,
            fill: Fill::Solid,
            color: palette.placed,
            meaning: term!(legend_placed).text(),
        }
    }

    pub fn removed(palette: &Palette) -> Self {
        Self { color: palette.removed, meaning: term!(legend_removed).text(), ..Self::off(palette) }
    }

    /// The same, once its candidate is removed. A false colour has to be seen to be that colour.
    pub fn struck(self, palette: &Palette) -> Self {
        match self.form {
            Form::Class(_) => self,
            Form::Round | Form::Shield => Badge::removed(palette),
            form => Self { form, meaning: self.meaning, ..Badge::removed(palette) },
        }
    }

    /// The colour of the digit on it.
    pub fn ink(self, palette: &Palette) -> Color {
        match self.fill {
            Fill::Solid => palette.paper,
            Fill::Hollow | Fill::Soft | Fill::Rimmed(_) | Fill::Shade => palette.ink,
            Fill::Faded => palette.grey(42),
            Fill::Bright => Palette::DARKEST,
        }
    }
}

impl Pen<'_> {
    pub(crate) fn form(&mut self, form: Form, centre: Point, radius: f64) -> &mut Item {
        let corners = match form {
            Form::Round | Form::Ringed => return self.scene.rect(around(centre, radius), radius),
            Form::Square => return self.scene.rect(around(centre, radius - 0.5), 3.5),
            Form::Diamond => DIAMOND,
            Form::Burst => BURST,
            Form::Shield => SHIELD,
            Form::Class(class) => CLASSES[class],
        };
        let corner = |index: usize| {
            let [x, y] = corners[index % corners.len()];
            centre + Vec2::new(x.into(), y.into()) * (radius / 14.0)
        };
        let mut path = BezPath::new();
        for index in 0..corners.len() {
            round_corner(&mut path, [corner(index), corner(index + 1), corner(index + 2)], 2.0);
        }
        path.close_path();
        self.scene.path(path)
    }

    pub(crate) fn badge(&mut self, Badge { form, fill, color, .. }: Badge, centre: Point) {
        let palette = self.palette;
        if form == Form::Ringed {
            self.form(form, centre, DISC + 4.0).stroke(color, 2.0);
        }
        match fill {
            Fill::Solid | Fill::Bright => self.form(form, centre, DISC).fill(color),
            Fill::Hollow => {
                self.form(form, centre, DISC - 1.1).fill(palette.tint(color, 16)).stroke(color, 2.2)
            }
            Fill::Soft => self.form(form, centre, DISC).fill(palette.tint(color, 44)),
            Fill::Faded => self.scene.line(centre + (-10.0, 10.0), centre + (10.0, -10.0)).stroke(color, 1.6),
            Fill::Shade => {
                self.form(form, centre, DISC - 0.5).fill(color).stroke(palette.ink.over(color, 62), 2.0)
            }
            Fill::Rimmed(rim) => {
                self.form(form, centre, DISC - 0.5).fill(palette.tint(color, 46)).stroke(rim, 2.0)
            }
        };
    }

    /// The ring round a large digit that rules something out.
    pub(crate) fn blocker(&mut self, centre: Point, radius: f64) {
        self.scene.rect(around(centre, radius), radius).stroke(self.palette.grey(75), 2.5);
    }

    pub(crate) fn glow(&mut self, centre: Point, color: Color) {
        self.scene.rect(around(centre, DISC + 9.0), DISC + 9.0).fill(color.faded(26));
    }

    /// It goes under the digit, and is pale there. Its ends are heavy, to show from afar and in greyscale.
    pub(crate) fn strike(&mut self, centre: Point, tag: Option<Tag>) {
        let (inner, outer) = (Vec2::new(10.0, 10.0), Vec2::new(14.0, 14.0));
        self.scene.line(centre - outer, centre + outer).stroke(self.palette.removed.faded(38), 2.4).tag(tag);
        for side in [-1.0, 1.0] {
            self.scene.line(centre + inner * side, centre + outer * side).stroke(self.palette.removed, 4.5);
        }
    }
}
