//! Builds the scene, layer by layer from the paper up.

mod aids;
mod badge;
mod board;
mod legend;
mod links;
mod marks;
mod markup;
mod sets;
mod table;

use kurbo::Rect;
use lens_model::argument::Argument;
use lens_model::{Markup, Position, Step};

use crate::face::Face;
use crate::focus::Focus;
use crate::geometry::{BOARD_ORIGIN, SCENE_WIDTH};
use crate::palette::Palette;
use crate::route::Routes;
use crate::scene::{Scene, Shape};
use crate::{Activity, Diagram, View};

const BOTTOM_MARGIN: f64 = 16.0;
const LIVE_LEGEND_LINES: usize = 2;

struct Artist<'a> {
    position: &'a Position,
    face: &'a Face,
    markup: &'a Markup,
    activity: &'a Activity,
    /// That of the step, if there is one.
    argument: &'a Argument,
    routes: &'a Routes,
    view: &'a View,
    palette: &'a Palette,
    scene: Scene,
}

/// A step, as far as the view shows it.
#[derive(Clone, Copy)]
struct Shown<'a> {
    step: &'a Step,
    focus: &'a Focus,
}

/// For a page: one height for every step, with an exclusion's table left to the page.
pub(crate) fn live(diagram: &Diagram, view: &View, activity: &Activity) -> Scene {
    scene(diagram, view, activity, |artist, step| artist.legend(step, Some(LIVE_LEGEND_LINES)))
}

/// For print: as tall as its legend and its table need.
pub(crate) fn standalone(diagram: &Diagram, view: &View) -> Scene {
    scene(diagram, view, &Activity::default(), |artist, step| {
        let bottom = artist.legend(step, None);
        step.map_or(bottom, |step| artist.table(step, bottom))
    })
}

/// `footer` draws what is under the board, and returns where that ends.
fn scene(
    diagram: &Diagram,
    view: &View,
    activity: &Activity,
    footer: fn(&mut Artist, Option<&Step>) -> f64,
) -> Scene {
    let palette = &Palette::new(view.theme.unwrap_or_default(), view.colors.unwrap_or_default());
    let scene = Scene { width: SCENE_WIDTH, height: 0.0, origin: BOARD_ORIGIN.to_point(), items: Vec::new() };
    let Diagram { position, face, markup, argument, routes, .. } = diagram;
    let mut artist = Artist { position, face, markup, activity, argument, routes, view, palette, scene };
    let step = diagram.step.as_ref().filter(|_| !view.conceal);
    let focus = step.map(|step| Focus::new(step, view));
    let shown = step.zip(focus.as_ref()).map(|(step, focus)| Shown { step, focus });

    artist.scene.rect(Rect::ZERO, 0.0).fill(palette.paper);
    artist.shade_markup();
    artist.shade_aids();
    shown.into_iter().for_each(|shown| artist.shade_step(shown));
    artist.rules_and_labels();
    shown.into_iter().for_each(|shown| artist.outline_step(shown));
    artist.digits(shown);
    artist.highlighted_links();
    artist.markup_arrows();
    shown.into_iter().for_each(|shown| artist.links(shown));
    artist.marks(shown);
    shown.into_iter().for_each(|shown| artist.set_letters(shown));
    artist.outline_aids();
    artist.markup_labels();

    let bottom = footer(&mut artist, step);
    let mut scene = artist.scene;
    scene.height = BOARD_ORIGIN.y + bottom + BOTTOM_MARGIN;
    scene.items[0].shape =
        Shape::Box(Rect::from_origin_size((-BOARD_ORIGIN).to_point(), (scene.width, scene.height)), 0.0);
    scene
}
