//! Finds each [`Single`], in the house where a person would see it.

use lens_model::Technique::NakedSingle;
use lens_model::argument::{Pattern, Single};
use lens_model::{Candidate, CandidateSet, Conclusions, Digit, House, Member, Position, TechniqueSet};

use crate::findings::Findings;
use crate::size::Extent;
use crate::survey::Survey;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    for placed in singles(position).iter() {
        let Candidate { digit, cell } = placed;
        let house = plainest_house(position, placed);
        let hidden = house.map(|house| Single { member: Member::House(digit, house), placed });
        let naked = Single { member: Member::Cell(cell), placed };
        let fits =
            hidden.into_iter().chain(Some(naked).filter(|it| it.holds(position))).map(|it| it.fits(position));
        let size = Extent::Single { is_outside_box: house != Some(cell.block()) };
        findings.offer(
            fits.collect::<TechniqueSet>(),
            Conclusions::placing(placed),
            size.into(),
            |technique| {
                hidden.filter(|_| technique != NakedSingle).unwrap_or(naked).proof(position, technique)
            },
        );
    }
}

fn singles(position: &Position) -> CandidateSet {
    let mut singles = CandidateSet::EMPTY;
    for digit in Digit::all().filter(|&digit| !position.places(digit).is_empty()) {
        singles[digit] =
            House::all().filter_map(|house| (position.places(digit) & house.cells()).single()).collect();
    }
    for cell in position.open() {
        if let Some(digit) = position.marks(cell).single() {
            singles.insert(digit.at(cell));
        }
    }
    singles
}

/// A house that it is the last open cell of, or else one where it is its digit's last place. Boxes come first.
fn plainest_house(position: &Position, Candidate { digit, cell }: Candidate) -> Option<House> {
    let houses = [cell.block(), cell.row(), cell.column()];
    let full = houses.into_iter().find(|house| (position.open() & house.cells()).len() == 1);
    full.or_else(|| houses.into_iter().find(|house| position.group(digit, house.cells()).cells.len() == 1))
}
