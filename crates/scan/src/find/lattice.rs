//! Nine by nine even cells in a raster whose lines are level and upright.
//!
//! Each axis proposes combs of ten teeth, from its long edges alone. Pairs of combs are then judged side by
//! side of each cell, so a number pad or a window's frame that merely lines up with the grid gains little.

use glam::Vec2;

use super::edges::Edges;
use crate::picture::Raster;
use crate::quad::SQUARE;

const SMALLEST_PITCH: f32 = 11.0;
const COMBS_PER_AXIS: usize = 40;
/// A cell's longer side over its shorter.
const MOST_STRETCH: f32 = 1.5;
/// How far a line may be from its tooth, in cells. Boxes are often set apart.
const SLACK: f32 = 0.1;
/// Many grids have no border, so it counts for less than an inner line.
const BORDER_WEIGHT: f32 = 0.25;
/// The share of a score that rests on the heavy lines being between boxes.
const BOX_BONUS: f32 = 0.06;
/// A row or a line that is ruled less than this share of the rest is not there.
const FAINTEST_SHARE: f32 = 0.45;

/// Evenly spaced lines across one axis.
#[derive(Clone, Copy, Debug)]
pub struct Comb {
    pub start: f32,
    pub pitch: f32,
}

impl Comb {
    pub fn at(self, line: f32) -> f32 {
        self.start + line * self.pitch
    }

    fn resembles(self, other: Self) -> bool {
        [0.0, 9.0].iter().all(|&line| (self.at(line) - other.at(line)).abs() < 0.35 * self.pitch)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub across: Comb,
    pub down: Comb,
}

impl Lattice {
    pub fn corners(self) -> [Vec2; 4] {
        SQUARE.map(|corner| Vec2::new(self.across.at(9.0 * corner.x), self.down.at(9.0 * corner.y)))
    }

    fn transposed(self) -> Self {
        Self { across: self.down, down: self.across }
    }

    /// How far the upright side of a cell stands out from the cell's inside.
    fn side(self, edges: &Edges, line: i32, row: i32) -> f32 {
        let (top, bottom) = (self.down.at(row as f32 + 0.1), self.down.at(row as f32 + 0.9));
        let x = self.across.at(line as f32);
        let inside = |offset: f32| edges.along(x + offset * self.across.pitch, top, bottom);
        let clutter = [-0.5, -0.3, 0.3, 0.5].map(inside).iter().sum::<f32>() / 4.0;
        (edges.near(x, SLACK * self.across.pitch, top, bottom) - clutter).max(0.0).sqrt()
    }

    fn upright_score(self, edges: &Edges) -> f32 {
        let line = |line: i32| self.line(edges, line);
        let inner: f32 = (1..9).map(line).sum();
        (inner + BORDER_WEIGHT * (line(0) + line(9))) / (8.0 + 2.0 * BORDER_WEIGHT)
    }

    /// From -1 to 1: whether the heavy lines are those between boxes. This tells the grid from the same
    /// lattice moved by a cell, onto a row of buttons.
    fn boxiness(self, edges: &Edges) -> f32 {
        let reach = (SLACK * self.across.pitch) as i32 + 2;
        let weight = |line: u8| {
            let column = |offset: i32| self.across.at(line.into()) + offset as f32;
            (-reach..=reach)
                .map(|it| edges.along(column(it), self.down.at(0.0), self.down.at(9.0)))
                .sum::<f32>()
        };
        let lighter = |first: u8| weight(first).min(weight(first + 3));
        let (boxes, others) = (lighter(3), lighter(1).max(lighter(2)).max(lighter(4)).max(lighter(5)));
        (5.0 * (boxes - others) / (boxes + others + 0.1)).clamp(-1.0, 1.0)
    }

    /// How well the inner upright lines are ruled beside one row.
    fn walls(self, edges: &Edges, row: i32) -> f32 {
        (1..9).map(|line| self.side(edges, line, row)).sum::<f32>() / 8.0
    }

    /// How well one upright line is ruled.
    fn line(self, edges: &Edges, line: i32) -> f32 {
        (0..9).map(|row| self.side(edges, line, row)).sum::<f32>() / 9.0
    }

    /// Whether it has every row, and either every upright line or clear boxes.
    fn is_ruled(self, upright: &Edges, level: &Edges) -> bool {
        let least = FAINTEST_SHARE * self.upright_score(upright);
        // A highlight may hide a row's walls, but then it has a floor and a ceiling.
        let is_closed = |row: i32| (row..=row + 1).all(|line| self.transposed().line(level, line) > least);
        let has_every_row = (0..9).all(|row| self.walls(upright, row) > least || is_closed(row));
        let has_every_line = (1..9).all(|line| self.line(upright, line) > least);
        has_every_row && (has_every_line || self.boxiness(upright) >= 1.0)
    }

    /// Whether two more rows like its own lie above or below it.
    fn has_more_rows(self, upright: &Edges, level: &Edges) -> bool {
        let walls = |row: i32| self.walls(upright, row);
        let floor = |line: i32| self.transposed().line(level, line);
        let least = 0.8 * self.upright_score(upright);
        let is_row = |&(row, line): &(i32, i32)| walls(row) > least && floor(line) > least;
        let before = [(-1, -1), (-2, -2)].into_iter().take_while(is_row).count();
        let after = [(9, 10), (10, 11)].into_iter().take_while(is_row).count();
        before + after >= 2
    }
}

/// A raster's edges, both ways.
pub struct Ruling {
    upright: Edges,
    level: Edges,
}

impl Ruling {
    pub fn of(raster: &Raster) -> Self {
        Self { upright: Edges::upright(raster.view()), level: Edges::upright(raster.t()) }
    }

    /// From 0 to 1.
    fn score(&self, lattice: Lattice) -> f32 {
        (lattice.upright_score(&self.upright) * lattice.transposed().upright_score(&self.level)).sqrt()
    }

    /// What to multiply the lattice's score by, for how its heavy lines fall.
    pub fn box_factor(&self, lattice: Lattice) -> f32 {
        let boxiness = lattice.boxiness(&self.upright) + lattice.transposed().boxiness(&self.level);
        1.0 + BOX_BONUS * boxiness / 2.0
    }

    /// Whether it is ruled all over. Laid on a smaller puzzle, it has rows to spare.
    pub fn fills(&self, lattice: Lattice) -> bool {
        lattice.is_ruled(&self.upright, &self.level)
            && lattice.transposed().is_ruled(&self.level, &self.upright)
    }

    /// Whether the lattice is only part of a larger grid.
    pub fn goes_on(&self, lattice: Lattice) -> bool {
        lattice.has_more_rows(&self.upright, &self.level)
            && lattice.transposed().has_more_rows(&self.level, &self.upright)
    }

    /// Every plausible lattice, with its score.
    pub fn lattices(&self) -> Vec<(f32, Lattice)> {
        let downs = combs(&self.level);
        let mut found = Vec::new();
        for across in combs(&self.upright) {
            for &down in &downs {
                if (across.pitch / down.pitch).max(down.pitch / across.pitch) < MOST_STRETCH {
                    let lattice = Lattice { across, down };
                    found.push((self.score(lattice), lattice));
                }
            }
        }
        found
    }
}

/// How much long edge each column has. The root keeps one strong line from outweighing eight faint ones.
fn profile(edges: &Edges) -> Vec<f32> {
    const RUN: usize = 24;
    let mut sums = vec![0.0; edges.columns()];
    for top in (0..edges.rows()).step_by(RUN / 2) {
        for (x, sum) in sums.iter_mut().enumerate() {
            *sum += edges.along(x as f32, top as f32, (top + RUN) as f32).powi(2);
        }
    }
    sums.into_iter().map(f32::sqrt).collect()
}

/// The best combs that differ from each other. One may overhang the raster by half a cell.
fn combs(edges: &Edges) -> Vec<Comb> {
    let profile = profile(edges);
    let length = profile.len() as f32;
    let mut scored = Vec::new();
    let mut pitch = SMALLEST_PITCH;
    while pitch < length / 8.3 && pitch < edges.rows() as f32 / 8.3 * MOST_STRETCH {
        let teeth = tooth_scores(&profile, pitch);
        let starts = (-pitch / 2.0) as i32..=(length - 8.5 * pitch) as i32;
        let score_from = |start: i32| {
            let comb = Comb { start: start as f32 + 0.5, pitch };
            let tooth = |line: u8| teeth.get(comb.at(line.into()) as usize).copied().unwrap_or(0.0);
            ((1..9).map(tooth).sum::<f32>(), comb)
        };
        let row: Vec<(f32, Comb)> = starts.map(score_from).collect();
        scored.extend(row.windows(3).filter(|it| it[1].0 > it[0].0 && it[1].0 >= it[2].0).map(|it| it[1]));
        pitch *= 1.006;
    }
    scored.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    let mut best: Vec<Comb> = Vec::new();
    for (_, comb) in scored {
        if best.len() < COMBS_PER_AXIS && !best.iter().any(|&other| other.resembles(comb)) {
            best.push(comb);
        }
    }
    best
}

/// How well each column would serve as a line between cells of this pitch.
fn tooth_scores(profile: &[f32], pitch: f32) -> Vec<f32> {
    let reach = (SLACK * pitch).round() as usize;
    let around = |x: usize, reach: usize| &profile[x.saturating_sub(reach)..profile.len().min(x + reach + 1)];
    let mean = |values: &[f32]| values.iter().sum::<f32>() / values.len() as f32;
    let score = |x: usize| {
        let line = around(x, reach);
        let peak = line.iter().copied().fold(0.0, f32::max);
        // The mean draws the tooth to the middle of a line, which the peak alone would not.
        let height = 0.7 * peak + 0.3 * mean(line) - mean(around(x, (pitch / 2.0) as usize));
        height.max(0.0).sqrt()
    };
    (0..profile.len()).map(score).collect()
}
