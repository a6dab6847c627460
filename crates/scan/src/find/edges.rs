//! Evidence of straight edges, however faint: a ruled line, or the side of a tile.

use ndarray::{Array2, ArrayView2};

use crate::picture::Colour;

/// An edge is averaged over this many pixels each way, which quiets grain and lettering.
const REACH: usize = 3;
/// A step of this many levels is half convincing.
const FAINT: f32 = 2.5;

/// The upright edges of a raster. Its transpose gives the level ones.
pub struct Edges {
    /// Running totals down each column, of evidence between 0 and 1.
    totals: Array2<f32>,
}

impl Edges {
    pub fn upright(raster: ArrayView2<Colour>) -> Self {
        let (rows, columns) = raster.dim();
        let mut totals = Array2::zeros((rows + 1, columns));
        if rows < 3 || columns < 3 {
            return Self { totals };
        }
        // The steps across and along an edge, summed over a window that slides down the raster.
        let steps = |row: usize, column: usize| {
            let row = row.clamp(1, rows - 2);
            let across = raster[[row, column + 1]] - raster[[row, column - 1]];
            let along = raster[[row + 1, column]] - raster[[row - 1, column]];
            (across, along.abs().max_element())
        };
        let mut across = vec![Colour::ZERO; columns];
        let mut along = vec![0.0; columns];
        let mut evidence = vec![0.0; columns];
        let window = 2 * REACH + 1;
        let mut recent = Array2::from_elem((window, columns), (Colour::ZERO, 0.0));
        for lead in 0..rows + REACH {
            for column in 1..columns - 1 {
                let entering = steps(lead, column);
                let leaving = std::mem::replace(&mut recent[[lead % window, column]], entering);
                across[column] += entering.0 - leaving.0;
                along[column] += entering.1 - leaving.1;
                let step = across[column].abs().max_element();
                evidence[column] = step / (step + 1.5 * along[column] + FAINT * window as f32);
            }
            let Some(row) = lead.checked_sub(REACH) else { continue };
            for column in 1..columns - 1 {
                // Widened, because a line has no step at its very middle, and may lean a little.
                let widened = evidence[column - 1].max(evidence[column]).max(evidence[column + 1]);
                totals[[row + 1, column]] = totals[[row, column]] + widened * widened;
            }
        }
        Self { totals }
    }

    pub fn rows(&self) -> usize {
        self.totals.nrows() - 1
    }

    pub fn columns(&self) -> usize {
        self.totals.ncols()
    }

    /// How much of an edge runs down column `x`, from 0 to 1. There is none outside the raster.
    pub fn along(&self, x: f32, top: f32, bottom: f32) -> f32 {
        if x < 0.0 || x as usize >= self.columns() {
            return 0.0;
        }
        let total = |y: f32| self.totals[[(y as usize).min(self.rows()), x as usize]];
        (total(bottom) - total(top)) / (bottom - top + 1.0)
    }

    /// The best edge within `slack` of column `x`.
    pub fn near(&self, x: f32, slack: f32, top: f32, bottom: f32) -> f32 {
        let steps = (slack / 2.0).round() as i32;
        (-steps..=steps).map(|step| self.along(x + 2.0 * step as f32, top, bottom)).fold(0.0, f32::max)
    }
}
