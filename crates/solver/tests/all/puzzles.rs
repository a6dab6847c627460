//! Puzzles from our generator, kept because the hard ones are slow to make.

use lens_model::{Band, Position};

/// Those of the first `count` seeds.
pub fn puzzles(band: Band, count: usize) -> impl Iterator<Item = Position> {
    let lines = include_str!("puzzles.txt").lines().filter_map(|line| line.strip_prefix(band.id()));
    let kept: Vec<Position> = lines.map(|line| lens_formats::parse_first(line.trim()).unwrap()).collect();
    assert!(kept.len() >= count);
    kept.into_iter().take(count)
}
