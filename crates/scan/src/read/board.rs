//! A glance at every cell of one possible grid, the right way up.

use super::glance::Glance;
use crate::find::Mesh;
use crate::picture::Picture;

/// A grid with fewer cells written in may well be a table or a window.
const FEWEST_WRITTEN: f32 = 8.0;

pub struct Board {
    pub mesh: Mesh,
    /// In reading order.
    pub cells: Vec<Glance>,
}

impl Board {
    pub fn read(picture: &Picture, mesh: Mesh) -> Self {
        let board = Self::as_it_lies(picture, mesh);
        match board.quarter_turns() {
            0 => board,
            turns => Self::as_it_lies(picture, (0..turns).fold(board.mesh, |mesh, _| mesh.turned())),
        }
    }

    fn as_it_lies(picture: &Picture, mesh: Mesh) -> Self {
        Self { cells: (0..81).map(|index| Glance::at(picture, mesh.cell(index))).collect(), mesh }
    }

    fn quarter_turns(&self) -> usize {
        // Upright has a start, for a board with few digits.
        let mut votes = [1.0, 0.0, 0.0, 0.0];
        for cell in &self.cells {
            votes.iter_mut().zip(cell.turns()).for_each(|(sum, vote)| *sum += vote);
        }
        (0..4).max_by(|&a, &b| votes[a].total_cmp(&votes[b])).unwrap_or(0)
    }

    /// How much it reads like a sudoku, from 0 to 1.
    pub fn legibility(&self) -> f32 {
        let written = self.cells.iter().filter(|cell| cell.is_written_in()).count() as f32;
        let strange: f32 = self.cells.iter().map(Glance::strangeness).sum();
        (1.0 - strange / 40.0).max(0.0) * (written / FEWEST_WRITTEN).min(1.0)
    }
}
