//! Singles: a cell with one digit left, or a digit with one place left in a house, must take it.

use lens_model::Technique::{FullHouse, HiddenSingle, NakedSingle};
use lens_model::graph::{Graph, SetRole};
use lens_model::{CandidateSet, Conclusions, Digit, House, Member, TechniqueSet};

use crate::findings::{Findings, Size};
use crate::survey::Survey;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let mut singles = CandidateSet::EMPTY;
    for digit in Digit::all().filter(|&digit| !position.places(digit).is_empty()) {
        singles[digit] =
            House::all().filter_map(|house| (position.places(digit) & house.cells()).single()).collect();
    }
    position
        .open()
        .iter()
        .filter_map(|cell| Some(position.marks(cell).single()?.at(cell)))
        .for_each(|it| singles.insert(it));

    for single in singles.iter() {
        let (digit, cell) = (single.digit, single.cell);
        // Boxes come first: that is where people look.
        let houses = [cell.block(), cell.row(), cell.column()];
        let full = houses.into_iter().find(|house| (position.open() & house.cells()).len() == 1);
        let hidden = full.or_else(|| {
            houses.into_iter().find(|house| position.group(digit, house.cells()).cells.len() == 1)
        });
        let naked = position.marks(cell).len() == 1;
        let ways = [(FullHouse, full.is_some()), (HiddenSingle, hidden.is_some()), (NakedSingle, naked)];
        let fits: TechniqueSet =
            ways.into_iter().filter_map(|(technique, fits)| fits.then_some(technique)).collect();
        let size = Size::of_cells(if hidden == Some(cell.block()) { 1 } else { 2 });
        findings.offer(fits, Conclusions::placing(single), size, |technique| {
            let member = hidden
                .filter(|_| technique != NakedSingle)
                .map_or(Member::Cell(cell), |house| Member::House(digit, house));
            let mut graph = Graph::default();
            let base = graph.add_set(SetRole::Base, vec![member]);
            graph.add_cause(single, &[], &[base]);
            graph.into_proof(None)
        });
    }
}
