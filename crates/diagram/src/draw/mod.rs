//! Builds the scene, layer by layer from the paper up.

mod aids;
mod badge;
mod board;
mod groups;
mod labels;
mod legend;
mod links;
mod marks;
mod markup;
mod notes;
mod plain;
mod plan;
mod sets;
mod table;

use kurbo::Rect;
use lens_model::{Markup, Position, Step};

use self::notes::Entry;
use self::plan::{Plan, Scan};
use crate::face::Face;
use crate::focus::Focus;
use crate::geometry::{BOARD_ORIGIN, SCENE_WIDTH};
use crate::palette::Palette;
use crate::route::Routes;
use crate::scene::{Scene, Shape};
use crate::{Activity, Diagram, View};

const HAS_AIDS: bool = cfg!(feature = "aids");
const HAS_PLAIN: bool = cfg!(feature = "plain");
const BOTTOM_MARGIN: f64 = 16.0;

struct Artist<'a> {
    position: &'a Position,
    face: &'a Face,
    markup: &'a Markup,
    activity: &'a Activity,
    routes: &'a Routes,
    view: &'a View,
    palette: &'a Palette,
    scene: Scene,
    /// What has been drawn so far that needs explaining.
    legend: Vec<Entry>,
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

/// For a page: one height for every step, with an exclusion's table left to the page.
pub(crate) fn live(diagram: &Diagram, view: &View, activity: &Activity) -> Scene {
    scene(diagram, view, activity, |artist, _| artist.live_legend())
}

/// For print: as tall as its legend and its table need.
pub(crate) fn standalone(diagram: &Diagram, view: &View) -> Scene {
    scene(diagram, view, &Activity::default(), |artist, shown| {
        let bottom = artist.printed_legend();
        shown.map_or(bottom, |shown| artist.table(shown, bottom))
    })
}

/// `footer` draws what is under the board, and returns where that ends.
fn scene(
    diagram: &Diagram,
    view: &View,
    activity: &Activity,
    footer: fn(&mut Artist, Option<Shown>) -> f64,
) -> Scene {
    let palette = &Palette::new(view.theme.unwrap_or_default(), view.colors.unwrap_or_default());
    let scene = Scene { width: SCENE_WIDTH, height: 0.0, origin: BOARD_ORIGIN.to_point(), items: Vec::new() };
    let Diagram { position, face, markup, argument, routes, .. } = diagram;
    let mut artist =
        Artist { position, face, markup, activity, routes, view, palette, scene, legend: Vec::new() };
    let step = diagram.step.as_ref().filter(|_| !view.conceal);
    let parts = step.map(|step| {
        let focus = Focus::new(step, view);
        (step, Plan::new(step, argument, position, palette, &focus), focus)
    });
    let is_plain = HAS_PLAIN && view.plain;
    // The account of a basic step names no cell, and says what each of its marks means.
    let is_bare = is_plain && step.is_none_or(|step| step.technique.is_basic());
    let scanned = parts
        .as_ref()
        .filter(|_| is_plain)
        .map(|(step, _, focus)| Scan::new(argument, position, step.placements & focus.targets));
    let scan = scanned.as_ref();
    let shown = parts.as_ref().map(|(step, plan, focus)| Shown { step, focus, plan, scan });

    artist.scene.rect(Rect::ZERO, 0.0).fill(palette.paper);
    if HAS_AIDS {
        artist.shade_markup();
        artist.shade_aids();
    }
    shown.into_iter().for_each(|shown| artist.shade_step(shown));
    scan.into_iter().for_each(|scan| artist.lanes(scan));
    artist.rules();
    if !is_bare {
        artist.line_labels();
    }
    shown.into_iter().for_each(|shown| artist.outline_step(shown));
    shown.into_iter().for_each(|shown| artist.groups(shown));
    artist.digits(shown);
    if HAS_AIDS {
        artist.highlighted_links();
        artist.markup_arrows();
    }
    shown.into_iter().for_each(|shown| artist.links(shown));
    artist.marks(shown);
    shown.into_iter().for_each(|shown| artist.labels(shown));
    scan.into_iter().for_each(|scan| artist.crosses_and_answers(scan));
    if HAS_AIDS {
        artist.outline_aids();
        artist.markup_labels();
    }

    if is_bare {
        artist.legend.clear();
    }
    let bottom = footer(&mut artist, shown);
    let mut scene = artist.scene;
    scene.height = BOARD_ORIGIN.y + bottom + BOTTOM_MARGIN;
    scene.items[0].shape =
        Shape::Box(Rect::from_origin_size((-BOARD_ORIGIN).to_point(), (scene.width, scene.height)), 0.0);
    scene
}
