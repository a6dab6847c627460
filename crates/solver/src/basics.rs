//! Singles, intersections and subsets, made all at once and without reasons.
//!
//! Every order of making them ends in the same position, so only that end is worked out. Subsets of
//! all sizes come from the solution: in a house, let each cell's true digit point to the cell's other
//! digits. A pencil mark can be used in some filling of the house only if it points back, so that
//! digits could be passed round a ring. Any other is what a naked or hidden subset would remove.

use lens_model::{Candidate, Cell, Conclusions, Digit, DigitSet, House, HouseSet, Position, Solution};

pub(crate) struct Basics {
    /// One solution, by cell.
    truth: [DigitSet; 81],
}

/// A position, with what has changed since the basics last looked at it.
struct Work<'a> {
    truth: &'a [DigitSet; 81],
    position: Position,
    houses: HouseSet,
    digits: DigitSet,
}

impl Basics {
    pub fn new(solution: &Solution) -> Self {
        let mut truth = [DigitSet::EMPTY; 81];
        solution.iter().for_each(|placed| truth[placed.cell.index()] = placed.digit.into());
        Self { truth }
    }

    /// The position once no basic step is left.
    pub fn exhaust(&self, position: &Position) -> Position {
        Work { truth: &self.truth, position: position.clone(), houses: HouseSet::ALL, digits: DigitSet::ALL }
            .finish()
    }

    /// The position after `conclusions` and the basics. `exhausted` must have no basic step left.
    pub fn after(&self, exhausted: &Position, conclusions: &Conclusions) -> Position {
        let position = exhausted.clone();
        let mut work =
            Work { truth: &self.truth, position, houses: HouseSet::EMPTY, digits: DigitSet::EMPTY };
        conclusions.eliminations.iter().for_each(|removed| work.remove(removed));
        conclusions.placements.iter().for_each(|placed| work.place(placed));
        work.finish()
    }
}

impl Work<'_> {
    fn finish(mut self) -> Position {
        loop {
            if let Some(house) = self.houses.pop() {
                self.subsets(house);
            } else if let Some(digit) = self.digits.pop() {
                self.intersections(digit);
            } else {
                return self.position;
            }
        }
    }

    fn remove(&mut self, candidate: Candidate) {
        if self.position.has(candidate) {
            self.position.remove(candidate);
            self.houses |= candidate.cell.houses();
            self.digits.insert(candidate.digit);
        }
    }

    fn place(&mut self, placed @ Candidate { digit, cell }: Candidate) {
        self.position.marks(cell).without(digit).iter().for_each(|other| self.remove(other.at(cell)));
        (self.position.places(digit) & cell.peers()).iter().for_each(|peer| self.remove(digit.at(peer)));
        self.position.place(placed);
    }

    fn subsets(&mut self, house: House) {
        let open = self.position.open() & house.cells();
        let true_digit = |cell: Cell| self.truth[cell.index()].first();
        let mut reach = [DigitSet::EMPTY; 9];
        let mut missing = DigitSet::EMPTY;
        for cell in open {
            let Some(digit) = true_digit(cell) else { continue };
            reach[digit.index()] = self.position.marks(cell);
            missing.insert(digit);
        }
        for by_way_of in missing {
            let onward = reach[by_way_of.index()];
            reach
                .iter_mut()
                .filter(|reached| reached.contains(by_way_of))
                .for_each(|reached| *reached |= onward);
        }
        for cell in open {
            let Some(digit) = self.truth[cell.index()].first() else { continue };
            for mark in self.position.marks(cell) {
                if !reach[mark.index()].contains(digit) {
                    self.remove(mark.at(cell));
                }
            }
            if self.position.marks(cell).len() == 1 {
                self.place(digit.at(cell));
            }
        }
    }

    fn intersections(&mut self, digit: Digit) {
        for house in House::all() {
            let places = self.position.places(digit) & house.cells();
            if places.is_aligned() {
                let victims = self.position.places(digit) & places.common_peers();
                victims.iter().for_each(|cell| self.remove(digit.at(cell)));
            }
        }
    }
}
