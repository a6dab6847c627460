//! Odd loops: of cells on two digits, and of houses on one.

use lens_model::argument::{Deadly, LONGEST_ODD_LOOP, Shape};
use lens_model::{Cell, CellSet, Digit, DigitSet, HouseSet, Position};

use super::{MOST_GUARDIANS, bivalue_pairs, has_a_type};

fn is_odd_loop(length: usize) -> bool {
    length >= 5 && length % 2 == 1
}

pub(crate) fn oddagons(position: &Position) -> Vec<Deadly> {
    let mut found = Vec::new();
    for (digits, mut usable) in bivalue_pairs(position) {
        let floor = position.holding_only(digits) & usable;
        for start in floor {
            usable.remove(start);
            let search = Oddagons { position, digits, floor, start };
            for second in usable & start.peers() {
                // Each loop is walked in one direction only.
                let closing =
                    (usable & start.peers()).iter().filter(|&last| last > second).collect::<CellSet>();
                let usable = (usable - start.peers()) | (closing - second.peers());
                search.grow(CellSet::of(&[start, second]), second, usable, &mut found);
            }
        }
    }
    found
}

struct Oddagons<'a> {
    position: &'a Position,
    digits: DigitSet,
    /// The cells with no other digit.
    floor: CellSet,
    start: Cell,
}

impl Oddagons<'_> {
    /// A cell may see only its neighbours in the loop, since a short cut would make a smaller one.
    fn grow(&self, cells: CellSet, last: Cell, usable: CellSet, found: &mut Vec<Deadly>) {
        let roof = cells - self.floor;
        let guardians: usize = roof.iter().map(|cell| self.position.marks(cell).len() - 2).sum();
        if guardians >= MOST_GUARDIANS && !has_a_type(self.position, roof, self.digits) {
            return;
        }
        if cells.len() > 2 && last.sees(self.start) {
            if is_odd_loop(cells.len()) {
                found.push(Deadly::new(self.position, Shape::Oddagon, cells, self.digits));
            }
        } else if cells.len() < LONGEST_ODD_LOOP {
            for next in usable & last.peers() {
                self.grow(cells.with(next), next, usable - last.peers(), found);
            }
        }
    }
}

/// `victims` are the places of the digit that could be removed.
pub(crate) fn broken_wings(
    position: &Position,
    digit: Digit,
    victims: CellSet,
    most_guardians: usize,
) -> Vec<Deadly> {
    let mut found = Vec::new();
    let mut usable = position.places(digit);
    while let Some(start) = usable.pop().filter(|_| !victims.is_empty()) {
        let wing = Wing { cells: start.into(), houses: HouseSet::EMPTY, guardians: CellSet::EMPTY, victims };
        BrokenWings { position, digit, start, usable, most_guardians }.grow(wing, start, &mut found);
    }
    found
}

/// A broken wing as far as it has been walked.
#[derive(Clone, Copy)]
struct Wing {
    cells: CellSet,
    houses: HouseSet,
    guardians: CellSet,
    /// The places that see every guardian so far.
    victims: CellSet,
}

struct BrokenWings<'a> {
    position: &'a Position,
    digit: Digit,
    start: Cell,
    /// The places after the start.
    usable: CellSet,
    most_guardians: usize,
}

impl BrokenWings<'_> {
    fn grow(&self, wing: Wing, last: Cell, found: &mut Vec<Deadly>) {
        for house in last.houses() - wing.houses {
            let (places, houses) =
                (self.position.places(self.digit) & house.cells(), wing.houses.with(house));
            let onward = match (places & wing.cells).without(last) {
                CellSet::EMPTY if wing.cells.len() < LONGEST_ODD_LOOP => {
                    (places & self.usable) - wing.houses.cells()
                }
                visited if visited == self.start.into() && is_odd_loop(wing.cells.len()) => visited,
                _ => continue,
            };
            for next in onward.without(last) {
                let others = places.without(last).without(next);
                let (guardians, victims) = (wing.guardians | others, wing.victims & others.common_peers());
                if victims.is_empty() || guardians.len() > self.most_guardians {
                    continue;
                }
                if next == self.start {
                    let shape = Shape::BrokenWing(houses);
                    found.push(Deadly::new(self.position, shape, wing.cells, self.digit.into()));
                } else {
                    self.grow(Wing { cells: wing.cells.with(next), houses, guardians, victims }, next, found);
                }
            }
        }
    }
}
