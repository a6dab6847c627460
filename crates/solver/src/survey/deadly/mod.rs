//! The patterns of a position that cannot stand, with few enough guardians to be of use.

mod graves;
mod odd_loops;
mod swaps;
mod tridagons;

use lens_model::{CellSet, DigitSet, Position};

pub(crate) use self::graves::graves;
pub(crate) use self::odd_loops::{broken_wings, oddagons};
pub(crate) use self::swaps::{each_frame, extended_rectangles, rectangles, unique_loops};
pub(crate) use self::tridagons::tridagons;

/// As many guardians as an argument by cases may follow.
pub(crate) const MOST_GUARDIANS: usize = 4;

/// Whether a pattern on `digits` that includes `roof`, its cells with other digits, could still be of
/// one of the four types.
fn has_a_type(position: &Position, roof: CellSet, digits: DigitSet) -> bool {
    match roof.len() {
        0 | 1 => true,
        2 if !roof.shared_houses().is_empty() => true,
        _ => {
            let extras = position.marks_in(roof) - digits;
            extras.single().is_some_and(|extra| position.places(extra).meets(roof.common_peers()))
        }
    }
}

/// Each pair of digits that some cell holds alone, with the cells that have both.
fn bivalue_pairs(position: &Position) -> Vec<(DigitSet, CellSet)> {
    let mut pairs: Vec<(DigitSet, CellSet)> = Vec::new();
    for digits in position.cells_with(2).iter().map(|cell| position.marks(cell)) {
        if pairs.iter().all(|&(known, _)| known != digits) {
            pairs.push((
                digits,
                digits.iter().fold(CellSet::ALL, |both, digit| both & position.places(digit)),
            ));
        }
    }
    pairs
}
