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
mod focus;
mod geometry;
mod glyph;
mod outline;
mod palette;
mod route;
pub mod scene;
mod svg;
mod view;

use kurbo::Point;
use lens_model::argument::Argument;
use lens_model::{Candidate, Cell, Position, Step};
pub use palette::{Color, Colors, Theme};
use serde::Serialize;
pub use view::{Highlight, Pointer, View};

use crate::route::Routes;
use crate::scene::Scene;

/// How near a pointer must be to a link, in hundredths of a cell.
const LINK_REACH: f64 = 11.0;

/// A position, and perhaps a step in it, with the step's arrows routed.
pub struct Diagram {
    position: Position,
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
        let routes = Routes::new(&position, step.as_ref());
        let argument = step.as_ref().map_or(Argument::Unfinished, |step| step.argument(&position));
        Self { position, step, argument, routes }
    }

    /// The position that is drawn.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The step that is drawn.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    /// The scene for a canvas. It has the same size for every step.
    pub fn scene(&self, view: &View) -> Scene {
        draw::live(self, view)
    }

    /// A standalone picture, with literal colours and outlined glyphs.
    pub fn svg(&self, view: &View) -> String {
        let (title, description) =
            self.step.as_ref().map_or(("Sudoku", ""), |step| (&step.name, &step.notation));
        svg::paint(&draw::standalone(self, view), title, description)
    }

    /// What is at `x`, `y` in the scene's units. Only links that `view` shows can be hit.
    pub fn hit(&self, view: &View, x: f64, y: f64) -> Hit {
        let point = Point::new(x, y) - geometry::BOARD_ORIGIN;
        let candidate = geometry::mark_at(point).filter(|&mark| self.position.has(mark));
        let on_mark = candidate.is_some_and(|mark| geometry::mark(mark).distance(point) < LINK_REACH);
        let link = self.step.as_ref().filter(|_| !on_mark && !view.conceal).and_then(|step| {
            let focus = focus::Focus::new(step, view);
            let shown = self
                .routes
                .links
                .iter()
                .enumerate()
                .filter(|&(link, _)| focus.links[link] >= focus::Light::Past);
            let distances = shown.map(|(link, route)| (link, route.distance(point)));
            distances.filter(|&(_, distance)| distance < LINK_REACH).min_by(|a, b| a.1.total_cmp(&b.1))
        });
        Hit { cell: geometry::cell_at(point), candidate, link: link.map(|(link, _)| link) }
    }
}
