//! What the cells of a grid hold.

mod board;
mod doubts;
mod givens;
mod glance;
mod keypad;
mod network;
mod patch;
mod settle;

pub use self::board::Board;
use crate::reading::Reading;

impl Board {
    pub fn reading(&self) -> Reading {
        let (mut cells, confidence): (Vec<_>, Vec<_>) = settle::settle(&self.cells).into_iter().unzip();
        givens::tell_apart(&mut cells, &self.cells);
        doubts::raise(&mut cells, &confidence);
        Reading { cells, corners: self.mesh.corners() }
    }
}

/// 0 if there are no values.
fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}
