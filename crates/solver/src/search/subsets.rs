//! Subsets. Naked: n cells of a house hold only n digits, which no other cell there can then take.
//! Hidden: n digits have only n places in a house, which then have no room for any other digit.

use lens_model::Technique::*;
use lens_model::{
    CellSet, Conclusions, Digit, DigitSet, House, Member, Position, Technique, TechniqueSet, Variant,
};

use super::tight::{covered, each_tight_group};
use crate::findings::{Findings, Size};
use crate::survey::Survey;

const SIZES: [(usize, Technique, Technique); 3] =
    [(2, NakedPair, HiddenPair), (3, NakedTriple, HiddenTriple), (4, NakedQuad, HiddenQuad)];

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    for (size, naked, hidden) in SIZES {
        if !findings.wanted.meets(TechniqueSet::of(&[naked, hidden])) {
            continue;
        }
        // A subset that fills its house's open cells removes nothing there.
        for house in House::all().filter(|house| (house.cells() & survey.position.open()).len() > size) {
            if findings.wanted.contains(naked) {
                naked_subsets(survey.position, house, size, naked, findings);
            }
            if findings.wanted.contains(hidden) {
                hidden_subsets(survey.position, house, size, hidden, findings);
            }
        }
    }
}

fn naked_subsets(
    position: &Position,
    house: House,
    size: usize,
    technique: Technique,
    findings: &mut Findings,
) {
    let marks = (position.open() & house.cells()).iter().map(|cell| (cell, position.marks(cell)));
    each_tight_group(marks, size, |cells, digits| {
        let cells: CellSet = cells.collect();
        let victims = position.select(digits, cells.common_peers());
        findings.offer(technique, Conclusions::removing(victims), Size::of_cells(size), |_| {
            let houses = cells.shared_houses();
            let locked = houses.len() > 1;
            covered(Member::of_cells(cells), Member::of_houses(digits, houses), victims)
                .into_proof(locked.then_some(Variant::Locked))
        });
    });
}

fn hidden_subsets(
    position: &Position,
    house: House,
    size: usize,
    technique: Technique,
    findings: &mut Findings,
) {
    let places = Digit::all().map(|digit| (digit, position.places(digit) & house.cells()));
    each_tight_group(places, size, |digits, cells| {
        let digits: DigitSet = digits.collect();
        let victims = position.select(DigitSet::ALL - digits, cells);
        findings.offer(technique, Conclusions::removing(victims), Size::of_cells(size), |_| {
            covered(Member::of_houses(digits, house.into()), Member::of_cells(cells), victims)
                .into_proof(None)
        });
    });
}
