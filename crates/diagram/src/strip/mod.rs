//! The strip: an argument laid flat, in reading order, with no line across another.
//!
//! The graph is cut into runs ([`runs`], [`branches`]), a run's nodes are gathered into [`tiles`], those
//! are set in rows ([`rows`], [`page`]), and the resulting [`drawing`] is painted.

mod branches;
mod drawing;
mod outcomes;
mod page;
mod paint;
mod rows;
mod runs;
mod tiles;

use kurbo::Point;
use lens_model::argument::Argument;
use lens_model::{Position, Step};

use self::drawing::Drawing;
use crate::focus::Focus;
use crate::geometry::SCENE_WIDTH;
use crate::plan::Plan;
use crate::scene::Scene;
use crate::{Hit, View};

const UNITS_PER_PIXEL: f64 = 1.5;
const USUAL_PIXELS: f64 = 640.0;

fn lay_out(step: &Step, argument: &Argument, position: &Position, plan: &Plan, view: &View) -> Drawing {
    let pixels = view.width.filter(|width| width.is_finite()).unwrap_or(USUAL_PIXELS).clamp(240.0, 2000.0);
    let sections = outcomes::sections(step, argument, view);
    page::set(&tiles::Tiler { graph: &step.graph, position, plan }, &sections, pixels * UNITS_PER_PIXEL)
}

pub(crate) fn scene(step: &Step, argument: &Argument, position: &Position, view: &View) -> Scene {
    let (palette, focus) = (view.palette(), Focus::of_everything(step, view));
    let plan = Plan::new(step, argument, position, &palette, &focus);
    paint::paint(&lay_out(step, argument, position, &plan, view), step, &plan, &focus, &palette)
}

/// `point` is in the units of a scene of the usual width.
pub(crate) fn hit(step: &Step, argument: &Argument, position: &Position, view: &View, point: Point) -> Hit {
    let (palette, focus) = (view.palette(), Focus::of_everything(step, view));
    let drawing =
        lay_out(step, argument, position, &Plan::new(step, argument, position, &palette, &focus), view);
    drawing.hit((point.to_vec2() * drawing.width / SCENE_WIDTH).to_point())
}

/// Whether the step's strip starts with a side branch folded.
pub(crate) fn folds(step: &Step, argument: &Argument) -> bool {
    if step.graph.links.len() <= outcomes::MOST_UNFOLDED {
        return false;
    }
    let sections = outcomes::sections(step, argument, &View::default());
    let mut stops = sections.iter().flat_map(|section| &section.runs).flat_map(runs::Run::every_stop);
    stops.any(|stop| matches!(stop.branch, Some(runs::Branch::Folded(_))))
}
