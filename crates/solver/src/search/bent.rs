//! Finds each [`BentSubset`] and [`SueDeCoq`], by pairing loose subsets of two crossing houses.

use lens_model::argument::{Bend, BentSubset, SueDeCoq};
use lens_model::{CellSet, House, HouseSet, Position};

use crate::findings::Findings;
use crate::size::Size;
use crate::survey::{LooseSubset, Survey, loose_subsets};

const MOST_CELLS: usize = 9;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let spare_at_most = |most: usize, cells: CellSet| loose_subsets(position, cells & position.open(), most);
    let almost_locked: Vec<Vec<LooseSubset>> =
        House::all().map(|house| spare_at_most(1, house.cells())).collect();
    let changed = findings.changes().cells();
    for (first, second) in HouseSet::ALL.pairs() {
        let crossing = first.cells() & second.cells() & position.open();
        if crossing.is_empty() || !changed.meets(first.cells() | second.cells()) {
            continue;
        }
        // Between them the arms can spare a digit for each cell of the crossing, and one more if it is Z.
        let arms = |house: House| match crossing.len() {
            1 => {
                almost_locked[house.index()].iter().filter(|it| !it.cells.meets(crossing)).copied().collect()
            }
            most => spare_at_most(most, house.cells() - crossing),
        };
        let (pivots, others) = (spare_at_most(8, crossing), arms(second));
        for a in arms(first) {
            for &b in &others {
                let bent = usize::from((a.digits & b.digits).len() == 1);
                if a.surplus + b.surplus <= crossing.len() + bent {
                    for &pivot in &pivots {
                        offer(position, [first, second], pivot, [a, b], findings);
                    }
                }
            }
        }
    }
}

#[inline]
fn offer(
    position: &Position,
    houses: [House; 2],
    pivot: LooseSubset,
    [a, b]: [LooseSubset; 2],
    findings: &mut Findings,
) {
    let bend = Bend { houses, pivot: pivot.cells, arms: [a.cells, b.cells] };
    let (digits, shared) = (pivot.digits | a.digits | b.digits, a.digits & b.digits);
    let cells = bend.cells();
    if cells.len() > MOST_CELLS {
        return;
    }
    if let Some(digit) = shared.single().filter(|_| digits.len() == cells.len()) {
        let certain = position.group(digit, cells);
        findings.offer_pattern(&BentSubset { bend, certain }, || Size::of_cells(cells));
    }
    let counts_out = digits.len() + shared.len() == cells.len();
    let has_loose_pivot = pivot.cells.len() > 1 && pivot.surplus > 1;
    if counts_out && has_loose_pivot && !shared.meets(pivot.digits) {
        findings.offer_pattern(&SueDeCoq(bend), || Size::of_cells(cells));
    }
}
