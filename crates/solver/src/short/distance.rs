//! Estimates of the effort that is left in a position, in the units of [`effort`](crate::effort).

use lens_model::{Member, Position, Solution};

/// The effort that it takes to halve the doubt about one cell.
const PER_HALVING: f64 = 60.0;
/// That for each number of pencil marks, were they all as likely.
const BY_MARKS: [usize; 10] = [0, 0, 60, 95, 120, 139, 155, 168, 180, 190];
/// More give no shorter paths.
const ROUNDS: usize = 15;

/// Quick enough for every step that a search finds.
pub(super) fn rough(position: &Position) -> usize {
    position.open().iter().map(|cell| BY_MARKS[position.marks(cell).len()]).sum()
}

/// A pencil mark, and how likely it looks.
struct Share {
    members: [usize; 4],
    is_true: bool,
    weight: f32,
}

/// Like [`rough`], but a mark counts as much as it looks like the truth, so a step gains little by
/// removing one that is hardly in the way. Each cell, and each digit in each house, shares out one unit
/// among its marks in turn (Sinkhorn's scaling). What is left is the doubt about the true marks.
pub(super) fn fine(position: &Position, solution: &Solution) -> usize {
    let marks = position.candidates().iter();
    let mut shares: Vec<Share> = marks
        .map(|mark| Share {
            members: mark.members().map(Member::index),
            is_true: solution.contains(mark),
            weight: 1.0,
        })
        .collect();
    for _ in 0..ROUNDS {
        // The cells go last, so that each cell's weights end as chances.
        (0..4).rev().for_each(|kind| share_out(&mut shares, kind));
    }
    let chance: f64 = shares.iter().filter(|it| it.is_true).map(|it| f64::from(it.weight)).product();
    (-chance.max(f64::MIN_POSITIVE).log2() * PER_HALVING) as usize
}

/// Makes the weights add up to one in each member of one `kind`: cells, rows, columns or boxes.
fn share_out(shares: &mut [Share], kind: usize) {
    let mut totals = [0.0_f32; Member::COUNT];
    shares.iter().for_each(|share| totals[share.members[kind]] += share.weight);
    shares.iter_mut().for_each(|share| share.weight /= totals[share.members[kind]]);
}

#[cfg(test)]
mod tests {
    use lens_model::{Band, Candidate};

    use super::*;
    use lens_model::Finish;

    use crate::{Request, exhaust, generate};

    #[test]
    fn marks_that_count_alike_are_told_apart() {
        let puzzle = generate(&Request { band: Some(Band::Master), ..Request::default() }).unwrap().puzzle;
        let (position, solution) =
            (exhaust(&puzzle, Finish::Basics), puzzle.try_solutions().unwrap().unique().unwrap());
        let without = |mark: Candidate| {
            let mut nearer = position.clone();
            nearer.remove(mark);
            (rough(&nearer), fine(&nearer, &solution))
        };
        let false_marks = *position.candidates() - solution;
        let in_triples = false_marks.iter().filter(|mark| position.marks(mark.cell).len() == 3);
        let (rough, fine): (Vec<usize>, Vec<usize>) = in_triples.map(without).unzip();
        assert_eq!(rough.iter().min(), rough.iter().max());
        assert!(fine.iter().min().unwrap() + 30 < *fine.iter().max().unwrap());
    }

    #[test]
    fn a_full_grid_is_no_distance_away() {
        let puzzle = generate(&Request { band: Some(Band::Easy), ..Request::default() }).unwrap().puzzle;
        let full = exhaust(&puzzle, Finish::Basics);
        assert_eq!((rough(&full), fine(&full, &full.placed())), (0, 0));
    }
}
