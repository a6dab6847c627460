//! Even counts of cells: the SK Loop and MSLS.

use lens_model::argument::{Balance, around_corners};
use lens_model::{Cell, CellSet, Digit, House, HouseSet, Member};

use super::offer;
use crate::bits::subsets;
use crate::findings::Findings;
use crate::survey::Survey;

/// How many of a pattern's cells may have been filled.
const MOST_FILLED: usize = 2;
/// In rows and columns.
const SIZES: [(usize, usize); 3] = [(4, 4), (4, 5), (5, 4)];

pub(crate) fn sk_loops(survey: &Survey, findings: &mut Findings) {
    let filled = CellSet::ALL - survey.position.open();
    for (first, last) in filled.pairs() {
        let lines = (first.houses() | last.houses()) - HouseSet::BOXES;
        let corners = (lines & HouseSet::ROWS).cells() & (lines & HouseSet::COLUMNS).cells();
        let boxes: HouseSet = corners.iter().map(Cell::block).collect();
        let cells = around_corners(corners);
        if corners.first() == Some(first) && boxes.len() == 4 && (cells & filled).len() <= MOST_FILLED {
            count(survey, cells - filled, findings);
        }
    }
}

pub(crate) fn msls(survey: &Survey, findings: &mut Findings) {
    let (open, rows): (CellSet, Vec<House>) = (survey.position.open(), HouseSet::ROWS.iter().collect());
    let changed = findings.changes().cells();
    for (height, width) in SIZES {
        for picked in subsets(rows.len(), height) {
            let band: CellSet = picked.map(|row| rows[row].cells()).collect();
            if !band.meets(changed) {
                continue;
            }
            let columns = HouseSet::COLUMNS.iter().map(|column| column.cells() & band & open);
            let columns: Vec<CellSet> = columns.filter(|cells| cells.len() + 1 >= height).collect();
            for picked in subsets(columns.len(), width) {
                let cells: CellSet = picked.map(|column| columns[column]).collect();
                if cells.len() + MOST_FILLED >= height * width {
                    count(survey, cells, findings);
                }
            }
        }
    }
}

/// Visits ways to hold all `places` with one house through each of `truths`, until `visit` says to stop.
fn each_cover(
    places: CellSet,
    truths: CellSet,
    cover: HouseSet,
    visit: &mut dyn FnMut(HouseSet) -> bool,
) -> bool {
    let Some(place) = places.first() else { return visit(cover) };
    let mut houses = place.houses().iter().filter(|house| house.cells().meets(truths));
    houses.any(|house| each_cover(places - house.cells(), truths - house.cells(), cover.with(house), visit))
}

fn count(survey: &Survey, cells: CellSet, findings: &mut Findings) {
    let covers_of = |digit: Digit, visit: &mut dyn FnMut(HouseSet) -> bool| {
        each_cover(
            survey.position.places(digit) & cells,
            survey.solution()[digit] & cells,
            HouseSet::EMPTY,
            visit,
        )
    };
    if !Digit::all().all(|digit| covers_of(digit, &mut |_| true)) {
        return;
    }
    let mut choices: [Vec<HouseSet>; 9] = Default::default();
    for digit in Digit::all() {
        covers_of(digit, &mut |cover| {
            choices[digit.index()].push(cover);
            false
        });
    }
    // A digit may be covered in several ways, each of which removes something else.
    for turn in 0..choices.iter().map(Vec::len).max().unwrap_or(0) {
        let cover_of = |digit: Digit| {
            let choices = &choices[digit.index()];
            Member::of_houses([digit], choices[turn % choices.len()])
        };
        offer(
            &Balance { base: Member::of_cells(cells), cover: Digit::all().flat_map(cover_of).collect() },
            findings,
        );
    }
}
