//! Builds the scene of the grid or of its close-up, layer by layer from the paper up.

mod aids;
mod board;
mod footer;
mod groups;
mod labels;
mod links;
mod marks;
mod markup;
mod plain;
mod sets;
mod supposing;
mod table;

use kurbo::{Size, Vec2};
use lens_model::{Markup, Position, Step};

use self::footer::LIVE_BOTTOM;
use crate::camera::{Camera, ROOM};
use crate::face::Face;
use crate::focus::Focus;
use crate::frame::Frame;
use crate::geometry::{BOARD, BOARD_ORIGIN, SCENE_WIDTH};
use crate::palette::Palette;
use crate::pen::Pen;
use crate::plan::{Plan, Scan};
use crate::route::Routes;
use crate::scene::Scene;
use crate::sketch::Sketch;
use crate::{Activity, Diagram, View};

const HAS_PLAY: bool = cfg!(feature = "play");
const BOTTOM_MARGIN: f64 = 16.0;

struct Artist<'a> {
    position: &'a Position,
    face: &'a Face,
    markup: &'a Markup,
    sketch: Option<&'a Sketch>,
    activity: &'a Activity,
    frame: &'a Frame,
    routes: &'a Routes,
    view: &'a View,
    palette: &'a Palette,
    pen: Pen<'a>,
}

/// A step, as far as the view shows it.
#[derive(Clone, Copy)]
struct Shown<'a> {
    step: &'a Step,
    focus: &'a Focus,
    plan: &'a Plan<'a>,
    /// Only a plain picture has one.
    scan: Option<&'a Scan>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    /// One height for every step, with an exclusion's table left to the page.
    Live,
    /// As tall as its board, its legend and its table need.
    Print,
}

pub(crate) fn scene(diagram: &Diagram, view: &View, activity: &Activity, medium: Medium) -> Scene {
    let palette = &view.palette();
    let (camera, routes) = diagram.shot(view);
    let Diagram { position, face, markup, argument, .. } = diagram;
    let noted =
        view.notes.as_ref().filter(|_| diagram.shown_step(view).is_none()).map(|notes| face.noted(notes));
    let face = noted.as_ref().unwrap_or(face);
    let pen = Pen::new(palette, SCENE_WIDTH, BOARD_ORIGIN.to_point());
    let sketch = diagram.sketch.as_ref().filter(|_| HAS_PLAY);
    let mut artist =
        Artist { position, face, markup, sketch, activity, frame: &camera.frame, routes, view, palette, pen };
    let step = diagram.shown_step(view);
    let parts = step.map(|step| {
        let focus = Focus::new(step, view);
        (step, Plan::new(step, argument, position, palette, &focus), focus)
    });
    let is_plain = HAS_PLAY && view.plain;
    // The account of a basic step names no cell, and says what each of its marks means.
    let is_wordless = is_plain && step.is_none_or(|step| step.technique.is_basic());
    let scanned = parts
        .as_ref()
        .filter(|_| is_plain)
        .map(|(step, _, focus)| Scan::new(argument, position, step.placements & focus.targets));
    let shown = parts.as_ref().map(|(step, plan, focus)| Shown { step, focus, plan, scan: scanned.as_ref() });

    artist.layers(shown);
    if HAS_PLAY && view.bare {
        return thumbnail(artist.pen, camera);
    }
    let offset = offset_of(camera, medium);
    artist.pen.scene.enlarge(camera.zoom, offset);
    if is_wordless {
        artist.pen.legend.clear();
    } else {
        artist.line_labels(camera, offset.to_point());
    }
    let bottom = match medium {
        Medium::Live => {
            artist.live_footer(if camera.frame.is_whole() { BOARD } else { ROOM.height });
            LIVE_BOTTOM
        }
        Medium::Print => {
            let bottom = artist.printed_footer(camera.size().height);
            shown.map_or(bottom, |shown| artist.table(shown, bottom))
        }
    };
    artist.pen.finish(bottom + BOTTOM_MARGIN)
}

fn thumbnail(mut pen: Pen, camera: &Camera) -> Scene {
    let size = camera.size();
    pen.scene
        .enlarge(camera.zoom, (Size::new(SCENE_WIDTH, SCENE_WIDTH) - size).to_vec2() / 2.0 - BOARD_ORIGIN);
    pen.finish(SCENE_WIDTH - BOARD_ORIGIN.y)
}

/// In print, no room is left above a low close-up.
fn offset_of(camera: &Camera, medium: Medium) -> Vec2 {
    if medium == Medium::Live { camera.offset() } else { Vec2::new(camera.offset().x, 0.0) }
}

impl Artist<'_> {
    fn layers(&mut self, shown: Option<Shown>) {
        let scan = shown.and_then(|shown| shown.scan);
        self.shade_markup();
        self.shade_aids();
        shown.into_iter().for_each(|shown| self.shade_step(shown));
        scan.into_iter().for_each(|scan| self.lanes(scan));
        self.rules();
        shown.into_iter().for_each(|shown| self.outline_step(shown));
        shown.into_iter().for_each(|shown| self.groups(shown));
        self.digits(shown);
        self.highlighted_links();
        self.markup_arrows();
        if HAS_PLAY {
            self.offered_links();
            self.sketch.into_iter().for_each(|sketch| self.consequence_arrows(sketch));
        }
        shown.into_iter().for_each(|shown| self.links(shown));
        self.marks(shown);
        shown.into_iter().for_each(|shown| self.labels(shown));
        scan.into_iter().for_each(|scan| self.crosses_and_answers(scan));
        self.outline_aids(shown.is_some());
        self.markup_labels();
    }
}
