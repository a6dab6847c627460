//! Pictures of sudoku steps.
//!
//! A [`Diagram`] settles where a step's arrows run, once. With a [`View`] it then gives a [`Scene`] of
//! plain shapes, which a painter only has to translate. [`Diagram::svg`] is one such painter.
//!
//! ```
//! use lens_diagram::{Diagram, Theme, View};
//!
//! let diagram = Diagram::new(lens_model::Position::empty(), None);
//! let svg = diagram.svg(&View { theme: Some(Theme::Dark), ..View::default() });
//! assert_eq!(svg.matches("data-mark").count(), 729);
//! ```

#![warn(missing_docs)]

mod draw;
mod face;
mod focus;
mod geometry;
mod glyph;
mod group;
mod net;
mod outline;
mod palette;
mod route;
pub mod scene;
mod svg;
mod view;

use kurbo::Point;
use lens_messages::term;
use lens_model::argument::Argument;
use lens_model::{Candidate, Cell, Markup, Position, Sheet, Step};
pub use palette::{Color, Colors, Theme};
use serde::Serialize;
pub use view::{Activity, Highlight, Pointer, View};

use crate::face::Face;
use crate::route::Routes;
use crate::scene::Scene;

/// How near a mouse must be to a link or a pencil mark, in hundredths of a cell.
const MOUSE_REACH: f64 = 11.0;

/// A position, and perhaps a step in it, with the step's arrows routed.
pub struct Diagram {
    position: Position,
    face: Face,
    markup: Markup,
    step: Option<Step>,
    argument: Argument,
    routes: Routes,
}

/// What lies under a point of the scene.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hit {
    /// None outside the board.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub cell: Option<Cell>,
    /// The nearest slot in that cell, if it has a pencil mark.
    pub candidate: Option<Candidate>,
    /// An index into the step's links.
    pub link: Option<usize>,
}

impl Diagram {
    /// The step must hold in the position; see [`lens_model::Deduction::verify_partial`].
    pub fn new(position: Position, step: Option<Step>) -> Self {
        Self::marked_up(position, step, Markup::default())
    }

    /// The same with a person's markup.
    pub fn marked_up(position: Position, step: Option<Step>, markup: Markup) -> Self {
        Self::laid_out(Face::of_position(&position), markup, position, step)
    }

    /// A sheet as its player left it. With a step, which must hold in the sheet's position, every
    /// candidate is shown, since the step speaks of them all.
    pub fn of_sheet(sheet: &Sheet, step: Option<Step>) -> Self {
        let position = sheet.position().unwrap_or_else(|_| Position::empty());
        let face = if step.is_some() { Face::of_position(&position) } else { Face::of_sheet(sheet) };
        Self::laid_out(face, sheet.markup().clone(), position, step)
    }

    fn laid_out(face: Face, markup: Markup, position: Position, step: Option<Step>) -> Self {
        let routes = Routes::new(&face, step.as_ref()).with_arrows(markup.arrows());
        let argument = step.as_ref().map_or(Argument::Unfinished, |step| step.argument(&position));
        Self { position, face, markup, step, argument, routes }
    }

    /// The position that is drawn.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The step that is drawn.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    /// The scene for a canvas, with what a player is doing there. It has the same size for every step.
    pub fn scene(&self, view: &View, activity: &Activity) -> Scene {
        draw::live(self, view, activity)
    }

    /// A standalone picture, with literal colours and outlined glyphs.
    pub fn svg(&self, view: &View) -> String {
        let (title, description) =
            self.step.as_ref().map_or((term!(picture_title).text(), ""), |step| (&step.name, &step.notation));
        svg::paint(&draw::standalone(self, view), title, description)
    }

    /// What is at `x`, `y` in the scene's units. Only links that `view` shows can be hit.
    ///
    /// A blunt pointer, such as a finger, takes a link up to `reach` away. A pencil mark that is much nearer still wins.
    pub fn hit(&self, view: &View, x: f64, y: f64, reach: f64) -> Hit {
        let point = Point::new(x, y) - geometry::BOARD_ORIGIN;
        let candidate = geometry::mark_at(point).filter(|&mark| self.face.marks.contains(mark));
        let reach = match candidate.map(|mark| geometry::mark(mark).distance(point)) {
            Some(distance) if distance < MOUSE_REACH => 0.0,
            Some(distance) => reach.min(2.0 * distance).max(MOUSE_REACH),
            None => reach.max(MOUSE_REACH),
        };
        Hit { cell: geometry::cell_at(point), candidate, link: self.nearest_link(view, point, reach) }
    }

    fn nearest_link(&self, view: &View, point: Point, mut reach: f64) -> Option<usize> {
        let focus = focus::Focus::new(self.step.as_ref().filter(|_| !view.conceal)?, view);
        let mut nearest = None;
        for (link, route) in self.routes.links.iter().enumerate() {
            let distance = route.distance(point);
            if focus.links[link] >= focus::Light::Past && distance < reach {
                (nearest, reach) = (Some(link), distance);
            }
        }
        nearest
    }
}
