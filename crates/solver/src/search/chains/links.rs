//! The strong links of a position.

use lens_model::{CellSet, DigitSet, House, HouseKind, Member, Position, Reason, StrongLink};

use crate::search::AlmostLockedSet;

/// The links inside those of `cells` that have two candidates.
pub(super) fn cell_links(position: &Position, cells: CellSet) -> impl Iterator<Item = StrongLink> {
    cells.iter().filter_map(|cell| {
        let (a, b) = position.marks(cell).pair()?;
        Some(StrongLink {
            from: a.at(cell).into(),
            to: b.at(cell).into(),
            reason: Reason::Member(Member::Cell(cell)),
        })
    })
}

/// Each way to split a house's places for a digit in two, where each side lies in one box and one
/// line and has at most `largest_group` cells.
pub(super) fn house_links(
    position: &Position,
    digits: DigitSet,
    largest_group: usize,
) -> impl Iterator<Item = StrongLink> {
    let mut links = Vec::new();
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
    links.into_iter()
}

pub(super) fn set_links<'a>(
    sets: impl IntoIterator<Item = &'a AlmostLockedSet>,
) -> impl Iterator<Item = StrongLink> {
    sets.into_iter().flat_map(|set| set.exposed.pairs().map(|(a, b)| set.link(a, b)))
}
