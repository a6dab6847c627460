//! Which part of the grid a picture shows, and how large.

use kurbo::{Point, Size, Vec2};
use lens_model::argument::{Argument, Count};
use lens_model::graph::SetRole;
use lens_model::{CellSet, Markup, Position, Step};

use crate::frame::{Axis, Frame};
use crate::plan::blockers_of;

/// What a close-up may fill. Its map and its legend go beneath.
pub(crate) const ROOM: Size = Size::new(884.0, 830.0);
/// Any larger, and the lines would be heavy.
const LARGEST_ZOOM: f64 = 2.6;
/// A smaller gain is not worth the rest of the grid.
const SMALLEST_ZOOM: f64 = 1.1;

#[derive(Clone, Copy)]
pub(crate) struct Camera {
    pub frame: Frame,
    pub zoom: f64,
}

impl Camera {
    pub fn whole() -> Self {
        Self { frame: Frame::whole(), zoom: 1.0 }
    }

    /// It takes in the whole grid unless it can show those cells much larger.
    pub fn on(cells: CellSet) -> Self {
        let least = Frame::through(cells);
        let fit = (ROOM.width / least.size().width).min(ROOM.height / least.size().height);
        if cells.is_empty() || fit < SMALLEST_ZOOM {
            return Self::whole();
        }
        let zoom = fit.min(LARGEST_ZOOM);
        let unfolded = |axis: Axis, room: f64| axis.unfolded_within(room / zoom);
        Self {
            frame: Frame::new(unfolded(least.rows, ROOM.height), unfolded(least.columns, ROOM.width)),
            zoom,
        }
    }

    /// Of the enlarged frame.
    pub fn size(&self) -> Size {
        self.frame.size() * self.zoom
    }

    /// Where the frame's corner goes, for it to be in the middle of its room.
    pub fn offset(&self) -> Vec2 {
        if self.frame.is_whole() { Vec2::ZERO } else { (ROOM - self.size()).to_vec2() / 2.0 }
    }

    /// The point of the frame that is shown at that point of the room.
    pub fn behind(&self, point: Point) -> Point {
        ((point - self.offset()).to_vec2() / self.zoom).to_point()
    }
}

/// Every cell that the step's picture draws on, at any of its sentences.
pub(crate) fn cells_of_step(step: &Step, argument: &Argument, position: &Position) -> CellSet {
    let graph = &step.graph;
    let mut cells = (graph.candidates_of(0..graph.nodes.len()) | step.conclusions().targets()).cells();
    for set in &graph.sets {
        cells |= set.cells();
        if set.role != SetRole::Cover {
            cells |= set.candidates(position).cells();
        }
    }
    match argument {
        Argument::Single(single) => cells | single.member.cells() | blockers_of(single, position),
        // A beginner has to see that the house has no other place.
        Argument::Count(Count::Intersection(intersection)) => cells | intersection.base.cells(),
        Argument::Count(Count::HiddenSubset(subset)) => cells | subset.house.cells(),
        // Its cross-lines run the length of the grid.
        Argument::Count(Count::Exocet(_)) => CellSet::ALL,
        _ => cells,
    }
}

pub(crate) fn cells_of_markup(markup: &Markup) -> CellSet {
    let mut cells: CellSet = markup.labels().iter().map(|(cell, _)| *cell).collect();
    for (_, painted, marks) in markup.painted() {
        cells |= painted | marks.cells();
    }
    for arrow in markup.arrows() {
        cells = cells.with(arrow.from.cell).with(arrow.to.cell);
    }
    cells
}
