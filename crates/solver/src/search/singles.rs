//! Finds each [`Single`], in the house where a person would see it.

use lens_model::Technique::NakedSingle;
use lens_model::argument::{Pattern, Single};
use lens_model::{Candidate, CandidateSet, Cell, DigitSet, House, Member, Position, TechniqueSet};

use crate::findings::Findings;
use crate::size::Extent;
use crate::survey::Survey;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let sightings = singles(position).iter().map(|placed| Sighting::new(position, placed));
    if findings.keeps_every() || survey.target.is_some() {
        return sightings.for_each(|sighting| sighting.offer(position, findings));
    }
    // Most steps of a path are singles, so only the one that would be kept is offered.
    let rank = |sighting: Sighting| Some(((sighting.fits & findings.wanted).first()?, sighting));
    let plainest = sightings.filter_map(rank).min_by_key(|(technique, it)| (*technique, it.is_outside_box));
    plainest.into_iter().for_each(|(_, sighting)| sighting.offer(position, findings));
}

/// The ways to see one single.
struct Sighting {
    naked: Single,
    hidden: Option<Single>,
    fits: TechniqueSet,
    is_outside_box: bool,
}

impl Sighting {
    fn new(position: &Position, placed @ Candidate { digit, cell }: Candidate) -> Self {
        let house = plainest_house(position, placed);
        let hidden = house.map(|house| Single { member: Member::House(digit, house), placed });
        let naked = Single { member: Member::Cell(cell), placed };
        let ways = hidden.into_iter().chain(Some(naked).filter(|it| it.holds(position)));
        let fits = ways.map(|it| it.fits(position)).collect();
        Self { naked, hidden, fits, is_outside_box: house != Some(cell.block()) }
    }

    fn offer(self, position: &Position, findings: &mut Findings) {
        let Self { naked, hidden, fits, is_outside_box } = self;
        let draw = |technique| {
            hidden.filter(|_| technique != NakedSingle).unwrap_or(naked).proof(position, technique)
        };
        findings.offer(fits, naked.conclusions(position), Extent::Single { is_outside_box }.into(), draw);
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
    full.or_else(|| houses.into_iter().find(|house| position.group(digit, house.cells()).single().is_some()))
}
