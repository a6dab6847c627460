//! Finds each [`Single`], in the house where a person would see it.

use lens_model::Technique::NakedSingle;
use lens_model::argument::{Pattern, Single};
use lens_model::{
    Candidate, CandidateSet, Cell, Conclusions, DigitSet, House, Member, Position, TechniqueSet,
};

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
    let houses = |cell: Cell| [cell.row(), cell.column(), cell.block()].map(House::index);
    // For each house, the digits that it has more than one place for.
    let (mut once, mut repeated) = ([DigitSet::EMPTY; 27], [DigitSet::EMPTY; 27]);
    for cell in position.open() {
        for house in houses(cell) {
            repeated[house] |= once[house] & position.marks(cell);
            once[house] |= position.marks(cell);
        }
    }
    let mut singles = CandidateSet::EMPTY;
    for cell in position.open() {
        let (marks, [row, column, block]) = (position.marks(cell), houses(cell));
        let hidden = marks - (repeated[row] & repeated[column] & repeated[block]);
        let certain = if marks.len() == 1 { marks } else { hidden };
        certain.iter().for_each(|digit| singles.insert(digit.at(cell)));
    }
    singles
}

/// A house that it is the last open cell of, or else one where it is its digit's last place. Boxes come first.
fn plainest_house(position: &Position, Candidate { digit, cell }: Candidate) -> Option<House> {
    let houses = [cell.block(), cell.row(), cell.column()];
    let full = houses.into_iter().find(|house| (position.open() & house.cells()).len() == 1);
    full.or_else(|| houses.into_iter().find(|house| position.group(digit, house.cells()).cells.len() == 1))
}
