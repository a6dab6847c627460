//! The strong links of a position.

use lens_model::proving::{Reason, StrongLink};
use lens_model::{CellSet, DigitSet, Group, House, HouseKind, Member, Position};

use super::network::Bundle;

impl Bundle for StrongLink {
    fn reason(&self) -> Reason {
        self.reason
    }

    fn cells(&self) -> CellSet {
        Self::cells(*self)
    }

    fn ends(&self) -> impl Iterator<Item = Group> {
        [self.from, self.to].into_iter()
    }
}

/// The links inside those of `cells` that have two candidates.
pub(crate) fn cell_links(position: &Position, cells: CellSet) -> Vec<StrongLink> {
    let link = |cell| {
        let (a, b) = position.marks(cell).pair()?;
        let reason = Reason::Member(Member::Cell(cell));
        Some(StrongLink { from: a.at(cell).into(), to: b.at(cell).into(), reason })
    };
    cells.iter().filter_map(link).collect()
}

/// Each way to split a house's places for a digit in two, where each side lies in one box and one
/// line and has at most `largest_group` cells.
pub(crate) fn house_links(position: &Position, digits: DigitSet, largest_group: usize) -> Vec<StrongLink> {
    let mut links = Vec::with_capacity(8 * largest_group * digits.len());
    for digit in digits {
        for house in House::all() {
            let places = position.places(digit) & house.cells();
            let mut split = |side: CellSet| {
                let reason = Reason::Member(Member::House(digit, house));
                links.push(StrongLink { from: digit.among(side), to: digit.among(places - side), reason });
            };
            if let Some((first, _)) = places.pair() {
                split(first.into());
            } else if (3..=2 * largest_group).contains(&places.len()) {
                let sides = house.crossings().iter().map(|crossing| places & crossing.cells());
                let in_line = |side: CellSet| house.kind() != HouseKind::Box || side.len() > 1;
                sides
                    .filter(|&side| !side.is_empty() && in_line(side) && (places - side).is_aligned())
                    .for_each(split);
            }
        }
    }
    links
}
