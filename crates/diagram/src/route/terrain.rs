//! What it costs a link to pass over each spot of the board.

use kurbo::{Point, Rect, Vec2};
use lens_model::Step;

use super::{CLEARANCE, Route};
use crate::face::Face;
use crate::frame::{Axis, Frame};
use crate::geometry::{BOARD, DISC};

const RESOLUTION: f64 = 2.5;
const SIDE: usize = (BOARD / RESOLUTION) as usize;

// Costs for each point of a curve, to be weighed against the fuss of a bend.
const OVER_THE_STEP: u16 = 5000;
const OVER_A_MARK: u16 = 500;
const OVER_AN_ARROWHEAD: u16 = 45;
const OFF_THE_BOARD: u16 = 40;
const ALONG_A_LINK: u16 = 22;
const OVER_A_DIGIT: u16 = 9;
const OUT_OF_ITS_CELL: f64 = 5.0;
const NEAR_A_MARK: u16 = 2;
const ALONG_A_RULE: f64 = 7.0;

/// A line that keeps nearer than this to a rule looks like part of the grid.
const BESIDE_A_RULE: f64 = 11.0;

/// A mark's ink, and enough more for a line's width and this grid's coarseness.
const MARK_RADIUS: f64 = 12.0;

/// Every curve has to cross this far round its own discs, so that part is free.
const RIM: f64 = CLEARANCE + 4.0;

pub(super) struct Terrain {
    costs: Vec<u16>,
    pub frame: Frame,
    /// The cost of any point off the frame.
    outside: u16,
}

/// Whether a line at `offset` is beside a rule, and moves much less `across` it than `along` it.
fn follows_rule(axis: &Axis, offset: f64, across: f64, along: f64) -> bool {
    across.abs() < 0.3 * along.abs() && axis.edges.iter().any(|rule| (offset - rule).abs() < BESIDE_A_RULE)
}

impl Terrain {
    pub fn new(frame: Frame, face: &Face, step: Option<&Step>) -> Self {
        // A close-up is enlarged to its margins, so nothing may stray from it.
        let outside = if frame.is_whole() { OFF_THE_BOARD } else { 2 * OVER_A_MARK };
        let mut terrain = Self { costs: vec![0; SIDE * SIDE], frame, outside };
        for placed in frame.among(face.digits).iter() {
            terrain.raise(frame.cell_rect(placed.cell).center(), Vec2::new(22.0, 29.0), OVER_A_DIGIT);
        }
        for candidate in frame.among(face.marks).iter() {
            terrain.raise_disc(frame.mark(candidate), 16.0, NEAR_A_MARK);
            terrain.raise_disc(frame.mark(candidate), MARK_RADIUS, OVER_A_MARK);
        }
        let in_step = step.map(|step| {
            step.graph.nodes.iter().fold(step.conclusions().targets(), |all, node| all | node.candidates)
        });
        for candidate in in_step.unwrap_or_default().iter() {
            terrain.raise_disc(frame.mark(candidate), DISC + 3.0, ALONG_A_LINK);
            terrain.raise_disc(frame.mark(candidate), DISC - 1.0, OVER_THE_STEP);
        }
        terrain
    }

    fn raise_disc(&mut self, centre: Point, radius: f64, cost: u16) {
        self.raise(centre, Vec2::new(radius, radius), cost);
    }

    /// Makes an ellipse cost at least `cost`.
    fn raise(&mut self, centre: Point, radii: Vec2, cost: u16) {
        let span = |middle: f64, radius: f64| {
            let index = |edge: f64| ((edge / RESOLUTION + 0.5) as usize).min(SIDE);
            index(middle - radius)..index(middle + radius)
        };
        for y in span(centre.y, radii.y) {
            let height = ((y as f64 + 0.5) * RESOLUTION - centre.y) / radii.y;
            let row = &mut self.costs[y * SIDE..]
                [span(centre.x, radii.x * (1.0 - height * height).max(0.0).sqrt())];
            row.iter_mut().for_each(|spot| *spot = cost.max(*spot));
        }
    }

    pub fn add_route(&mut self, route: &Route) {
        // A short link is lost under whatever crosses it.
        let cost = if route.is_short() { OVER_AN_ARROWHEAD } else { ALONG_A_LINK };
        route.points().for_each(|point| self.raise_disc(point, 6.5, cost));
        for point in route.points().take(1).chain(route.points().rev().take(3)) {
            self.raise_disc(point, 8.0, OVER_AN_ARROWHEAD);
        }
    }

    #[inline]
    fn at(&self, point: Point) -> u16 {
        let on_board = self.frame.size().to_rect().contains(point);
        let index = |along: f64| (along / RESOLUTION) as usize;
        if on_board { self.costs[index(point.y) * SIDE + index(point.x)] } else { self.outside }
    }

    /// Gives up on a curve as soon as it is too dear, which most are within a few points.
    pub fn costs_at_least(
        &self,
        limit: f64,
        points: impl Iterator<Item = Point>,
        [from, to]: [Point; 2],
    ) -> bool {
        let mut total = 0.0;
        for point in points {
            let cost = self.at(point);
            if cost > 0 && from.distance(point) >= RIM && to.distance(point) >= RIM {
                total += f64::from(cost);
                if total >= limit {
                    return true;
                }
            }
        }
        false
    }

    pub fn cost(&self, route: &Route, ends: [Point; 2]) -> f64 {
        let at = |point: Point| {
            let cost = self.at(point);
            let leaving = ends.iter().any(|end| (DISC..RIM).contains(&end.distance(point)));
            if leaving && cost != OVER_AN_ARROWHEAD { 0.0 } else { f64::from(cost) }
        };
        let own_cell = self.frame.cell_at(ends[0]).filter(|&cell| Some(cell) == self.frame.cell_at(ends[1]));
        let mut total = 0.0;
        let mut previous = ends[0];
        for point in route.points() {
            let step = point - previous;
            let follows_rule = follows_rule(&self.frame.columns, point.x, step.x, step.y)
                || follows_rule(&self.frame.rows, point.y, step.y, step.x);
            total += at(point) + if follows_rule { ALONG_A_RULE } else { 0.0 };
            if own_cell.is_some() && self.frame.cell_at(point) != own_cell {
                total += OUT_OF_ITS_CELL;
            }
            previous = point;
        }
        total
    }

    /// How much a label there would cover.
    pub fn crowding(&self, rect: Rect) -> u32 {
        let (columns, mut total) = ((rect.width() / 8.0) as u32, 0);
        for column in 0..=columns {
            let x = rect.x0 + 2.0 + (rect.width() - 4.0) * f64::from(column) / f64::from(columns.max(1));
            for y in [rect.y0 + 2.0, rect.center().y, rect.y1 - 2.0] {
                total += u32::from(self.at(Point::new(x, y)));
            }
        }
        total
    }
}
