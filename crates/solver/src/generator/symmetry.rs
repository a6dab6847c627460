//! Relabelling digits, reordering lines within bands, reordering bands and transposing all take houses
//! to houses. They keep a position's logic, so one position gives a great many that look new.

use lens_model::{Candidate, Cell, CellSet, Digit, Error, Position};

use super::random::Random;

/// The same position under a symmetry that `seed` picks. Givens, placed digits and pencil marks all move.
///
/// ```
/// use lens_solver::{Request, disguise, generate};
///
/// let puzzle = generate(&Request::default())?.puzzle;
/// let disguised = disguise(&puzzle, 7)?;
/// assert_ne!(disguised, puzzle);
/// assert_eq!(disguised.candidates().len(), puzzle.candidates().len());
/// assert!(disguised.try_solutions()?.unique().is_some());
/// # Ok::<(), lens_model::Error>(())
/// ```
pub fn disguise(position: &Position, seed: u32) -> Result<Position, Error> {
    let symmetry = Symmetry::draw(&mut Random::new(seed));
    let mut digits = [None; 81];
    for placed in position.placed().iter() {
        let moved = symmetry.candidate(placed);
        digits[moved.cell.index()] = Some(moved.digit);
    }
    let givens: CellSet = position.givens().iter().map(|cell| symmetry.cell(cell)).collect();
    let mut disguised = Position::new(&digits, givens)?;
    disguised.retain(position.candidates().iter().map(|mark| symmetry.candidate(mark)).collect());
    Ok(disguised)
}

/// Where each digit and each cell goes, by index.
struct Symmetry {
    digits: Vec<Digit>,
    cells: Vec<Cell>,
}

impl Symmetry {
    fn draw(random: &mut Random) -> Self {
        let digits = random.shuffled(Digit::all());
        let (rows, columns) = (line_order(random), line_order(random));
        let is_transposed = random.below(2) == 1;
        let mut cells = Vec::with_capacity(81);
        for &row in &rows {
            for &column in &columns {
                cells.extend(if is_transposed { Cell::at(column, row) } else { Cell::at(row, column) });
            }
        }
        Self { digits, cells }
    }

    fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell.index()]
    }

    fn candidate(&self, candidate: Candidate) -> Candidate {
        self.digits[candidate.digit.index()].at(self.cell(candidate.cell))
    }
}

/// The nine rows or columns in an order that keeps each band together.
fn line_order(random: &mut Random) -> Vec<usize> {
    let mut lines = Vec::with_capacity(9);
    for first in random.shuffled([0, 3, 6]) {
        lines.extend(random.shuffled(first..first + 3));
    }
    lines
}
