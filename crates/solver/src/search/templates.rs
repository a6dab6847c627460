//! Pattern overlay. A digit ends up once in every row, column and box. List the ways to finish that
//! from its places: a place in none of them is false, and a place in all of them is true.

use lens_model::graph::{Graph, SetRole};
use lens_model::{Cell, CellSet, Conclusions, Digit, HouseSet, Member, Technique};

use crate::findings::{Findings, Size};
use crate::survey::Survey;

fn rows_of(places: CellSet) -> HouseSet {
    places.iter().map(Cell::row).collect()
}

/// One of `places` in each of `rows`, with no two in a house.
fn pattern(places: CellSet, rows: HouseSet) -> Option<CellSet> {
    let Some(row) = rows.iter().min_by_key(|row| (places & row.cells()).len()) else {
        return Some(CellSet::EMPTY);
    };
    let through = |cell: Cell| Some(pattern(places - cell.peers(), rows.without(row))?.with(cell));
    (places & row.cells()).iter().find_map(through)
}

/// The places that are in no pattern, given one pattern that is `known`.
pub(crate) fn unreachable_places(places: CellSet, known: CellSet) -> CellSet {
    let (rows, mut reached) = (rows_of(places), known);
    for cell in places {
        if !reached.contains(cell) {
            reached |= pattern(places - cell.peers(), rows).unwrap_or_default();
        }
    }
    places - reached
}

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    for digit in Digit::all() {
        let (places, unreachable) = (survey.position.places(digit), survey.unreachable(digit));
        let reachable = places - unreachable;
        let certain: CellSet =
            reachable.iter().filter(|cell| (reachable & cell.row().cells()).len() == 1).collect();
        let conclusions = Conclusions {
            placements: digit.among(certain).into(),
            eliminations: digit.among(unreachable).into(),
        };
        findings.offer(Technique::PatternOverlay, conclusions, Size::of_cells(places.len()), |_| {
            let mut graph = Graph::default();
            let rows = graph.add_set(SetRole::Base, Member::of_houses([digit], rows_of(places)));
            graph.add_cause(conclusions.targets(), &[], &[rows]);
            graph.into_proof(None)
        });
    }
}
