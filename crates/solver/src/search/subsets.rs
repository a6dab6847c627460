//! Finds each [`NakedSubset`] and [`HiddenSubset`].

use lens_model::Technique::*;
use lens_model::argument::{HiddenSubset, NakedSubset};
use lens_model::{CellSet, Digit, House, Position, Technique, TechniqueSet};

use super::tight::each_tight_group;
use crate::findings::Findings;
use crate::size::Size;
use crate::survey::Survey;

const SIZES: [(usize, Technique, Technique); 3] =
    [(2, NakedPair, HiddenPair), (3, NakedTriple, HiddenTriple), (4, NakedQuad, HiddenQuad)];

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let changed = findings.changes().cells();
    for (size, naked, hidden) in SIZES {
        if !findings.wanted.meets(TechniqueSet::of(&[naked, hidden])) {
            continue;
        }
        // A subset that fills its house's open cells removes nothing there.
        let has_room = |house: &House| (house.cells() & survey.position.open()).len() > size;
        for house in House::all().filter(|house| house.cells().meets(changed)).filter(has_room) {
            if findings.wanted.contains(naked) {
                naked_subsets(survey.position, house, size, findings);
            }
            if findings.wanted.contains(hidden) {
                hidden_subsets(survey.position, house, size, findings);
            }
        }
    }
}

fn naked_subsets(position: &Position, house: House, size: usize, findings: &mut Findings) {
    let marks = (position.open() & house.cells()).iter().map(|cell| (cell, position.marks(cell)));
    each_tight_group(marks, size, |cells, digits| {
        let cells: CellSet = cells.collect();
        findings.offer_pattern(&NakedSubset { cells, digits }, || Size::of_cells(cells));
    });
}

fn hidden_subsets(position: &Position, house: House, size: usize, findings: &mut Findings) {
    let places = Digit::all().map(|digit| (digit, position.places(digit) & house.cells()));
    each_tight_group(places, size, |digits, cells| {
        findings.offer_pattern(&HiddenSubset { house, digits: digits.collect(), cells }, || {
            Size::of_cells(cells)
        });
    });
}
