//! Undoes a camera's tilt and perspective.
//!
//! The lines of one direction meet at a vanishing point. Seen from the right point, their edges pile up in a
//! few sharp heaps, so each direction's point is the one that gives the sharpest heaps.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat3, Vec2, Vec3};

use crate::picture::{Raster, interpolate, lightness};
use crate::quad::project;

const MOST_POINTS: usize = 12_000;
/// Heaps in half of the raster's longer side.
const HEAPS: f32 = 130.0;
/// The search's steps each way, for the lean of the lines and for their convergence.
const STEPS: (i32, i32) = (18, 16);
const STEP: (f32, f32) = (0.014, 0.035);

/// A pixel on an edge. Places run from -1 to 1 along the raster's longer side.
#[derive(Clone, Copy)]
struct EdgePoint {
    place: Vec2,
    /// Towards the light, and never longer than 1, so that faint lines count too.
    slope: Vec2,
}

/// The raster as if seen from straight ahead, and the map from there back to it.
pub fn squared_up(raster: &Raster) -> (Raster, Mat3) {
    let size = Vec2::new(raster.ncols() as f32, raster.nrows() as f32);
    let half = size.max_element() / 2.0;
    let points = edge_points(raster, size / 2.0, half);
    let tilt = tilt(&points);
    let (lean_down, meet_down) = vanishing(&points, tilt);
    let (lean_across, meet_across) = vanishing(&points, tilt + FRAC_PI_2);
    let perspective = Mat3::from_cols(
        Vec3::new(1.0, -lean_across, meet_across),
        Vec3::new(lean_down, 1.0, -meet_down),
        Vec3::Z,
    );
    let (sin, cos) = tilt.abs().sin_cos();
    let room = (1.15 * Vec2::new(size.x * cos + size.y * sin, size.x * sin + size.y * cos)).min(size * 2.0);
    let back = Mat3::from_scale_angle_translation(Vec2::splat(half), tilt, size / 2.0)
        * perspective
        * Mat3::from_scale_angle_translation(Vec2::splat(1.0 / half), 0.0, -room / 2.0 / half);
    let squared = Raster::from_shape_fn((room.y as usize, room.x as usize), |(row, column)| {
        let point = project(back, Vec2::new(column as f32, row as f32) + 0.5);
        interpolate(raster.dim(), point, |y, x| raster[[y, x]])
    });
    (squared, back)
}

fn edge_points(raster: &Raster, centre: Vec2, half: f32) -> Vec<EdgePoint> {
    let light = raster.mapv(lightness);
    let mut points = Vec::new();
    for y in 1..light.nrows().saturating_sub(1) {
        for x in 1..light.ncols().saturating_sub(1) {
            let falling = light[[y + 1, x + 1]] - light[[y - 1, x - 1]];
            let rising = light[[y - 1, x + 1]] - light[[y + 1, x - 1]];
            let across = 2.0 * (light[[y, x + 1]] - light[[y, x - 1]]) + falling + rising;
            let down = 2.0 * (light[[y + 1, x]] - light[[y - 1, x]]) + falling - rising;
            let slope = Vec2::new(across, down) / 4.0;
            if slope.length() > 4.0 {
                let place = (Vec2::new(x as f32, y as f32) + 0.5 - centre) / half;
                points.push(EdgePoint { place, slope: slope / (slope.length() + 8.0) });
            }
        }
    }
    points
}

/// The commonest direction of the edges, within an eighth of a turn of level.
fn tilt(points: &[EdgePoint]) -> f32 {
    // Four times the angle is the same for all four sides of a square.
    let doubled = |slope: Vec2| slope.rotate(slope);
    points.iter().map(|point| doubled(doubled(point.slope))).sum::<Vec2>().to_angle() / 4.0
}

/// The lean and convergence of the lines that are upright once turned back by `angle`: along each of them,
/// `(x - lean * y) / (1 + convergence * y)` stays the same.
fn vanishing(points: &[EdgePoint], angle: f32) -> (f32, f32) {
    let turn = Vec2::from_angle(-angle);
    let turned =
        points.iter().map(|it| EdgePoint { place: turn.rotate(it.place), slope: turn.rotate(it.slope) });
    let upright: Vec<EdgePoint> = turned.filter(|it| it.slope.x.abs() > 2.0 * it.slope.y.abs()).collect();
    let sample: Vec<EdgePoint> = upright.iter().copied().step_by(upright.len() / MOST_POINTS + 1).collect();
    let mut best = (0.0, (0.0, 0.0));
    for convergence in (-STEPS.1..=STEPS.1).map(|step| step as f32 * STEP.1) {
        for lean in (-STEPS.0..=STEPS.0).map(|step| step as f32 * STEP.0) {
            let sharpness = sharpness(&sample, lean, convergence);
            if sharpness > best.0 {
                best = (sharpness, (lean, convergence));
            }
        }
    }
    best.1
}

fn sharpness(points: &[EdgePoint], lean: f32, convergence: f32) -> f32 {
    let mut heaps = [0.0; 4 * HEAPS as usize];
    for EdgePoint { place, slope } in points {
        let line = (place.x - lean * place.y) / (1.0 + convergence * place.y);
        // Signed, so that the edges of lettering cancel out.
        if let Some(heap) = heaps.get_mut(((line + 2.0) * HEAPS) as i32 as usize) {
            *heap += slope.x;
        }
    }
    heaps.iter().map(|heap| heap * heap).sum()
}
