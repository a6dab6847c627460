//! The corners of all 81 cells, which follow the lines where paper curls or boxes are set apart.

use std::array::from_fn;

use glam::Vec2;

use super::edges::Edges;
use crate::picture::Picture;
use crate::quad::{Corners, Quad};

/// Pixels to a cell, in the straightened raster that lines are followed in.
const CELL: f32 = 36.0;
/// That raster's margin, in cells.
const MARGIN: f32 = 0.5;
/// How far a line may have strayed, in its pixels.
const REACH: usize = 12;
const OFFSETS: usize = 2 * REACH + 1;
/// The costs of a line's bending by a pixel between cells, and of its lying a pixel from its place.
const BEND_COST: f32 = 0.012;
const STRAY_COST: f32 = 0.004;
/// A finger is less exact than the search.
const ROUGH_STRAY_COST: f32 = 0.001;
/// Boxes are set apart if their middle cells are narrower than a ninth of the grid by this share.
const SET_APART: f32 = 0.03;

/// Each box has four lines each way, and neighbours need not share one.
const LINES: usize = 12;

/// Points in the picture, by row and column.
#[derive(Clone)]
pub struct Mesh([[Vec2; LINES]; LINES]);

impl Mesh {
    pub fn fitted(picture: &Picture, quad: Quad) -> Self {
        Self::following(picture, quad, STRAY_COST)
    }

    /// For corners that a person placed.
    pub fn roughly_at(picture: &Picture, quad: Quad) -> Self {
        let closer = Self::following(picture, quad, ROUGH_STRAY_COST).corners();
        Self::fitted(picture, Quad::checked(closer, picture.size()).unwrap_or(quad))
    }

    fn following(picture: &Picture, quad: Quad, stray_cost: f32) -> Self {
        let cells = 9.0 + 2.0 * MARGIN;
        let raster = picture.resampled((cells * CELL) as usize, |at| quad.place((at * cells - MARGIN) / 9.0));
        let across = lines(&Edges::upright(raster.view()), stray_cost);
        let down = lines(&Edges::upright(raster.t()), stray_cost);
        let crossing = |line: usize| line - line / 4;
        Self(from_fn(|row| {
            from_fn(|column| {
                quad.place(Vec2::new(across[column][crossing(row)], down[row][crossing(column)]) / 9.0)
            })
        }))
    }

    /// The same cells, numbered from the next corner clockwise.
    pub fn turned(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[column][LINES - 1 - row])))
    }

    pub fn corners(&self) -> Corners {
        self.block(0, 0, LINES - 1).map(Vec2::into)
    }

    /// `index` is in reading order.
    pub fn cell(&self, index: usize) -> Quad {
        let line_before = |nth: usize| nth + nth / 3;
        Quad::through(self.block(line_before(index / 9), line_before(index % 9), 1))
    }

    fn block(&self, top: usize, left: usize, side: usize) -> [Vec2; 4] {
        let (bottom, right) = (top + side, left + side);
        [self.0[top][left], self.0[top][right], self.0[bottom][right], self.0[bottom][left]]
    }
}

/// Where an upright line is at each of its ten crossings, in cells from the left.
type Line = [f32; 10];

fn lines(edges: &Edges, stray_cost: f32) -> [Line; LINES] {
    let found = |line: usize| -> Line {
        let sides = follow(edges, line, stray_cost);
        from_fn(|row| line as f32 + (sides[row.saturating_sub(1)] + sides[row.min(8)]) / 2.0 / CELL)
    };
    let middles = [1, 4, 7].map(|first| (found(first), found(first + 1)));
    let widths = middles.iter().flat_map(|(left, right)| (0..10).map(|row| right[row] - left[row]));
    let width = widths.sum::<f32>() / 30.0;
    // A border may be missing, thick or beside a frame, so it is placed from the lines within.
    let beyond = |near: Line, far: Line, way: f32| {
        from_fn(|row| near[row] + (near[row] - far[row] + way * width) / 2.0)
    };
    let mut lines = [[0.0; 10]; LINES];
    for (lines, (left, right)) in lines.chunks_mut(4).zip(middles) {
        lines.copy_from_slice(&[beyond(left, right, -1.0), left, right, beyond(right, left, 1.0)]);
    }
    if width > 1.0 - SET_APART {
        lines[3..5].fill(found(3));
        lines[7..9].fill(found(6));
    }
    lines
}

/// A line's offset in pixels beside each of its nine cells.
fn follow(edges: &Edges, line: usize, stray_cost: f32) -> [f32; 9] {
    let leftmost = (line as f32 + MARGIN) * CELL - REACH as f32;
    let evidence: [[f32; OFFSETS]; 9] = from_fn(|row| {
        let top = (row as f32 + MARGIN) * CELL;
        from_fn(|offset| edges.along(leftmost + offset as f32, top, top + CELL))
    });
    let path = smoothest_path(&evidence, stray_cost);
    from_fn(|row| middle(&evidence[row], path[row]) + 0.5 - REACH as f32)
}

/// The offsets that gather the most evidence for the least bending, by dynamic programming.
fn smoothest_path(evidence: &[[f32; OFFSETS]; 9], stray_cost: f32) -> [usize; 9] {
    let best_before = |gains: &[f32; OFFSETS], next: usize, bend_cost: f32| {
        let gain = |offset: usize| gains[offset] - bend_cost * offset.abs_diff(next).pow(2) as f32;
        let best = (0..OFFSETS).max_by(|&a, &b| gain(a).total_cmp(&gain(b))).unwrap_or(REACH);
        (best, gain(best))
    };
    let mut gains = [[0.0; OFFSETS]; 10];
    for row in 0..9 {
        gains[row + 1] = from_fn(|offset| {
            let stray = stray_cost * offset.abs_diff(REACH).pow(2) as f32;
            best_before(&gains[row], offset, BEND_COST).1 + evidence[row][offset] - stray
        });
    }
    let mut path = [best_before(&gains[9], REACH, 0.0).0; 9];
    for row in (0..8).rev() {
        path[row] = best_before(&gains[row + 1], path[row + 1], BEND_COST).0;
    }
    path
}

/// The path may run down either side of a thick line or a gap. This is the middle.
fn middle(evidence: &[f32; OFFSETS], found: usize) -> f32 {
    const WIDEST: usize = 7;
    let least = 0.7 * evidence[found];
    let (mut moment, mut mass) = (0.0, 0.05);
    for (offset, strength) in evidence.iter().enumerate().filter(|it| it.0.abs_diff(found) <= WIDEST) {
        let weight = (strength - least).max(0.0);
        moment += weight * (offset as f32 - found as f32);
        mass += weight;
    }
    found as f32 + moment / mass
}
