//! Random grids, and random puzzles with one solution.

use lens_model::{Cell, CellSet, Position, Solutions};

use super::random::Random;

/// A puzzle with the same solution and a few other givens.
pub(super) fn neighbour(puzzle: &Position, random: &mut Random) -> Position {
    let mut grid = puzzle.clone();
    let solution = puzzle.try_solutions().ok().and_then(Solutions::any);
    solution.unwrap_or_default().iter().for_each(|digit| grid.place(digit));
    let added: CellSet = random.shuffled(puzzle.open()).into_iter().take(4).collect();
    minimal(&grid, puzzle.givens() | added, false, random)
}

/// Takes digits of a full grid out of `givens` until no more (or no symmetric pair) can go.
pub(super) fn minimal(
    grid: &Position,
    mut givens: CellSet,
    symmetric: bool,
    random: &mut Random,
) -> Position {
    for cell in random.shuffled(Cell::all()) {
        let opposite = Cell::new(80 - cell.index()).filter(|_| symmetric);
        let fewer = givens.without(cell) - opposite.into_iter().collect();
        if fewer != givens && grid.keeping(fewer).try_solutions().is_ok_and(|found| found.unique().is_some())
        {
            givens = fewer;
        }
    }
    grid.keeping(givens).all_given()
}

pub(super) fn random_grid(random: &mut Random) -> Position {
    let mut grid = Position::empty();
    for cell in random.shuffled(Cell::all()) {
        for digit in random.shuffled(grid.marks(cell)) {
            let mut next = grid.clone();
            next.place(digit.at(cell));
            match next.try_solutions() {
                Ok(Solutions::None) | Err(_) => continue,
                Ok(Solutions::One(solution)) => solution.iter().for_each(|candidate| grid.place(candidate)),
                Ok(Solutions::Many(_)) => grid = next,
            }
            break;
        }
    }
    grid
}
