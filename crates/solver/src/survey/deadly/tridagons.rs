//! Tridagons. Each box's best three cells are worked out once for each three digits.

use itertools::Itertools;
use lens_model::argument::{Deadly, Shape, rises};
use lens_model::{Cell, CellSet, Digit, DigitSet, HouseSet, Position};

use crate::bits::subsets;

const MOST_GUARDIANS: usize = 12;
/// With fewer cells that hold all three digits, simpler steps say the same.
const FEWEST_FULL_CELLS: usize = 4;
/// For each row of a box, the column of its cell.
const TRANSVERSALS: [[usize; 3]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 2, 1], [1, 0, 2], [2, 1, 0]];

/// Three cells of a box, and how many guardians they hold.
#[derive(Clone, Copy)]
struct Transversal {
    cells: CellSet,
    guardians: usize,
}

/// Fewest guardians first.
pub(crate) fn tridagons(position: &Position) -> Vec<Deadly> {
    let mut found = Vec::new();
    let all: Vec<Digit> = Digit::all().collect();
    for digits in subsets(all.len(), 3).map(|picked| picked.map(|index| all[index]).collect::<DigitSet>()) {
        let full = digits.iter().fold(CellSet::ALL, |full, digit| full & position.places(digit));
        if full.len() < FEWEST_FULL_CELLS {
            continue;
        }
        let boxes: Vec<Vec<Transversal>> =
            (0..9).map(|block| transversals(position, block, digits)).collect();
        let thirds = [(0, 1), (0, 2), (1, 2)];
        for ((top, bottom), (left, right)) in
            thirds.into_iter().flat_map(|bands| thirds.map(|stacks| (bands, stacks)))
        {
            let four = [3 * top + left, 3 * top + right, 3 * bottom + left, 3 * bottom + right];
            let mut offer = |cells: CellSet| {
                let boxes = HouseSet::BOXES.iter().filter(|block| rises(cells & block.cells()));
                if (cells & full).len() >= FEWEST_FULL_CELLS && boxes.count() % 2 == 1 {
                    found.push(Deadly::new(position, Shape::Tridagon, cells, digits));
                }
            };
            combine(&four.map(|block| &boxes[block][..]), CellSet::EMPTY, MOST_GUARDIANS, &mut offer);
        }
    }
    found.retain(|deadly| !deadly.guardians.is_empty());
    found.into_iter().sorted_by_cached_key(|deadly| deadly.guardians.len()).collect_vec()
}

fn transversals(position: &Position, block: usize, digits: DigitSet) -> Vec<Transversal> {
    let guardians_in = |cell: Cell| match position.digit(cell) {
        Some(digit) => (digits.contains(digit) && !position.givens().contains(cell)).then_some(0),
        None => position.marks(cell).meets(digits).then(|| (position.marks(cell) - digits).len()),
    };
    let transversal = |columns: &[usize; 3]| {
        let mut transversal = Transversal { cells: CellSet::EMPTY, guardians: 0 };
        for (row, column) in columns.iter().enumerate() {
            let cell = Cell::at(block / 3 * 3 + row, block % 3 * 3 + column)?;
            transversal.guardians += guardians_in(cell)?;
            transversal.cells.insert(cell);
        }
        Some(transversal)
    };
    TRANSVERSALS.iter().filter_map(transversal).collect()
}

fn combine(boxes: &[&[Transversal]], cells: CellSet, spare: usize, offer: &mut dyn FnMut(CellSet)) {
    let Some((first, rest)) = boxes.split_first() else { return offer(cells) };
    for transversal in first.iter().filter(|it| it.guardians <= spare && rest.iter().all(|it| !it.is_empty()))
    {
        combine(rest, cells | transversal.cells, spare - transversal.guardians, offer);
    }
}
