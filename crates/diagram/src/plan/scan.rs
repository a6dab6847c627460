//! How people scan for a digit: along the lines that the large digits block.

use lens_model::argument::{Argument, Count, HiddenSubset, Intersection, Single};
use lens_model::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, Member, Position};

/// What a plain picture shows in place of pencil marks.
#[derive(Default)]
pub(crate) struct Scan {
    /// Each is shaded from end to end.
    pub lanes: Vec<CellSet>,
    /// The large digits that they start from.
    pub blockers: CellSet,
    /// The cells that those shut out.
    pub crossed: CellSet,
    /// The options that are gone though no large digit rules them out.
    pub struck: CandidateSet,
    /// The digits that are placed, which are drawn large.
    pub answers: CandidateSet,
}

impl Scan {
    pub fn new(argument: &Argument, position: &Position, answers: CandidateSet) -> Self {
        let member = match *argument {
            Argument::Single(Single { member, .. }) => member,
            Argument::Count(Count::Intersection(Intersection { digit, base, .. })) => {
                Member::House(digit, base)
            }
            Argument::Count(Count::HiddenSubset(HiddenSubset { house, digits, cells })) => {
                return Self::of_several(position, digits, house, cells);
            }
            _ => return Self { answers, ..Self::default() },
        };
        let struck = position.keeping(CellSet::ALL).options(member) & position.erased();
        let scan = Self { struck, answers, ..Self::default() };
        match member {
            Member::Cell(cell) => Self { lanes: cell.houses().iter().map(House::cells).collect(), ..scan },
            Member::House(digit, house) => {
                scan.across(position, digit, house, house.cells() & position.open())
            }
        }
    }

    /// A cell gets its cross only if large digits shut all the digits out of it.
    fn of_several(position: &Position, digits: DigitSet, house: House, home: CellSet) -> Self {
        let others = (house.cells() & position.open()) - home;
        let struck = CandidateSet::product(digits, others) & position.erased();
        let scan =
            digits.iter().fold(Self::default(), |scan, digit| scan.across(position, digit, house, others));
        Self { struck, crossed: others - struck.cells(), ..scan }
    }

    /// Takes the lane that shuts out the most of the cells that are `left`, for as long as there is one.
    fn across(mut self, position: &Position, digit: Digit, house: House, mut left: CellSet) -> Self {
        let placed = position.placed()[digit];
        let lanes = || placed.iter().flat_map(|cell| cell.houses().iter().map(move |lane| (cell, lane)));
        let shut_out = |lane: House, left: CellSet| lane.cells() & left;
        while let Some((blocker, lane)) = lanes()
            .filter(|&(_, lane)| !shut_out(lane, left).is_empty())
            .max_by_key(|&(_, lane)| (shut_out(lane, left).len(), lane.kind() != HouseKind::Box))
        {
            self.lanes.push(reach(blocker, lane, house));
            self.blockers.insert(blocker);
            self.crossed |= shut_out(lane, left);
            left -= lane.cells();
        }
        self
    }
}

/// A line is shaded from its digit to the far side of the house, and a box whole.
fn reach(blocker: Cell, lane: House, house: House) -> CellSet {
    if lane.kind() == HouseKind::Box { lane.cells() } else { (lane.cells() & house.cells()).with(blocker) }
}
