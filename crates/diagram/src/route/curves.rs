//! The curves that a link may choose from.

use itertools::Itertools;
use kurbo::{BezPath, Point, Vec2};

use crate::frame::Frame;
use crate::geometry::{CELL, PITCH, round_corner};

/// Cosine and sine of 0°, 12°, 25°, 40°, 57°, 75°, 100° and 120°.
const TURNS: [(f64, f64); 8] = [
    (1.0, 0.0),
    (0.978, 0.208),
    (0.906, 0.423),
    (0.766, 0.643),
    (0.545, 0.839),
    (0.259, 0.966),
    (-0.174, 0.985),
    (-0.5, 0.866),
];
/// Across a cell: beside its edges, and between its pencil marks.
const LANES: [f64; 4] = [7.0, (CELL - PITCH) / 2.0, (CELL + PITCH) / 2.0, CELL - 7.0];
const FARTHEST_LANE: f64 = 75.0;
const LANE_CORNER: f64 = 20.0;
/// Links shorter than this have to bow to be seen at all.
const SHORT: f64 = 85.0;

#[derive(Clone, Copy)]
pub(super) enum Curve {
    /// One cubic that leaves and arrives at these turns from the straight line; below 0 is the other side.
    Bow { leaving: isize, arriving: isize, handle: f64 },
    /// Steps aside into a lane between the marks, and follows it. `upright` lanes run down the page.
    Lane { at: f64, upright: bool },
}

fn flipped(point: Point, upright: bool) -> Point {
    if upright { Point::new(point.y, point.x) } else { point }
}

/// Every curve between two points, with how much it would disturb a reader on an empty board.
pub(super) fn calmest_first(frame: &Frame, [from, to]: [Point; 2]) -> Vec<(f64, Curve)> {
    let span = from.distance(to);
    let mut curves = Vec::new();
    let (steepest, handles) =
        if span < SHORT { (7, [33.0, 46.0]) } else { (4, [span / 3.0, (span / 5.0).max(28.0)]) };
    // A short arc that is lopsided ends in a hook, and its arrowhead seems to point past its mark.
    let lopsided = if span < SHORT { 14.0 } else { 3.0 };
    for (leaving, arriving) in
        (-steepest..=steepest).flat_map(|a: isize| (-steepest..=steepest).map(move |b: isize| (a, b)))
    {
        let snakes = leaving * arriving < 0;
        if snakes && span < SHORT {
            continue;
        }
        for handle in handles {
            // Handles that meet would make a spike, not an arc.
            if handle * (TURNS[leaving.unsigned_abs()].0 + TURNS[arriving.unsigned_abs()].0) > 0.7 * span
                && leaving != 0
            {
                continue;
            }
            let bulge = (leaving.abs() + arriving.abs()) as f64 * (3.0 + handle / 40.0);
            let fuss = bulge + (leaving - arriving).abs() as f64 * lopsided + if snakes { 20.0 } else { 0.0 };
            curves.push((fuss, Curve::Bow { leaving, arriving, handle }));
        }
    }
    for upright in [false, true] {
        let [from, to] = [from, to].map(|end| flipped(end, upright));
        let axis = if upright { frame.columns } else { frame.rows };
        let lanes = axis.shown().flat_map(|line| LANES.map(|lane| axis.edges[line] + lane));
        for at in lanes.filter(|_| (from.x - to.x).abs() > 1.5 * PITCH) {
            let detour = (at - from.y).abs() + (at - to.y).abs() - (from.y - to.y).abs();
            let jogs = [from, to].iter().filter(|end| (end.y - at).abs() > PITCH).count();
            if detour <= 2.0 * FARTHEST_LANE {
                curves.push((30.0 + detour * 0.3 + jogs as f64 * 25.0, Curve::Lane { at, upright }));
            }
        }
    }
    curves.into_iter().sorted_by_cached_key(|&(fuss, _)| fuss as usize).collect_vec()
}

impl Curve {
    pub fn path(self, [from, to]: [Point; 2]) -> BezPath {
        let mut path = BezPath::new();
        path.move_to(from);
        match self {
            Self::Bow { leaving, arriving, handle } => {
                let ahead = (to - from) / from.distance(to) * handle;
                let turned = |turn: isize, forward: f64| {
                    let (cos, sin) = TURNS[turn.unsigned_abs()];
                    ahead * cos * forward + Vec2::new(ahead.y, -ahead.x) * sin * turn.signum() as f64
                };
                path.curve_to(from + turned(leaving, 1.0), to + turned(arriving, -1.0), to);
            }
            Self::Lane { at, upright } => {
                let [start, end] = [from, to].map(|point| flipped(point, upright));
                let half = PITCH / 2.0;
                let onward = half.copysign(end.x - start.x);
                let gap = |point: Point, onward: f64| {
                    Point::new(
                        point.x + onward,
                        point.y + (at - point.y).abs().min(half).copysign(at - point.y),
                    )
                };
                let mut stops = vec![
                    start,
                    gap(start, onward),
                    Point::new(start.x + onward, at),
                    Point::new(end.x - onward, at),
                    gap(end, -onward),
                    end,
                ];
                stops.dedup_by(|a, b| a.distance(*b) < 1.0);
                for turn in stops.windows(3) {
                    round_corner(&mut path, [0, 1, 2].map(|stop| flipped(turn[stop], upright)), LANE_CORNER);
                }
                path.line_to(to);
            }
        }
        path
    }
}
