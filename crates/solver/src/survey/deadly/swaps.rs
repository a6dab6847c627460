//! The patterns whose digits could swap: rectangles, unique loops and extended rectangles.

use lens_model::argument::{Deadly, LONGEST_UNIQUE_LOOP, Shape};
use lens_model::{Cell, CellSet, DigitSet, HouseSet, Position};

use super::{bivalue_pairs, has_a_type};
use crate::bits::subsets;

const WIDEST_RECTANGLE: usize = 4;

/// Visits each four of `cells` that lie in two rows, two columns and two boxes, top row first.
pub(crate) fn each_frame(cells: CellSet, mut visit: impl FnMut([Cell; 4])) {
    let mut sides: Vec<(Cell, Cell)> = Vec::with_capacity(9);
    for (top, bottom) in HouseSet::ROWS.pairs() {
        let side = |column: usize| Cell::at(top.offset(), column).zip(Cell::at(bottom.offset(), column));
        let is_usable = |&(upper, lower): &(Cell, Cell)| cells.contains(upper) && cells.contains(lower);
        sides.clear();
        sides.extend((0..9).filter_map(side).filter(is_usable));
        for (index, &(a, c)) in sides.iter().enumerate() {
            let makes_two_boxes =
                |(b, _): &&(Cell, Cell)| (a.block() == b.block()) != (a.block() == c.block());
            sides[index + 1..].iter().filter(makes_two_boxes).for_each(|&(b, d)| visit([a, b, c, d]));
        }
    }
}

/// Those with both digits in every corner, and at most that many guardians.
pub(crate) fn rectangles(position: &Position, most_guardians: usize) -> Vec<Deadly> {
    let mut found = Vec::new();
    each_frame(position.open(), |corners| {
        let marks = corners.map(|corner| position.marks(corner));
        if marks.iter().map(|marks| marks.len()).sum::<usize>() <= 2 * corners.len() + most_guardians {
            for (first, second) in marks.into_iter().fold(DigitSet::ALL, |all, marks| all & marks).pairs() {
                let digits = DigitSet::of(&[first, second]);
                found.push(Deadly::new(position, Shape::Rectangle, CellSet::of(&corners), digits));
            }
        }
    });
    found
}

pub(crate) fn unique_loops(position: &Position) -> Vec<Deadly> {
    let mut found = Vec::new();
    for (digits, mut usable) in bivalue_pairs(position) {
        let floor = position.holding_only(digits) & usable;
        for start in floor {
            usable.remove(start);
            let search = LoopSearch { position, digits, floor };
            search.grow(start.into(), usable, start.houses(), &mut found);
        }
    }
    found
}

struct LoopSearch<'a> {
    position: &'a Position,
    digits: DigitSet,
    /// The cells with no other digit.
    floor: CellSet,
}

impl LoopSearch<'_> {
    /// Each `unpaired` house has one of the cells so far, and needs another.
    fn grow(&self, cells: CellSet, usable: CellSet, unpaired: HouseSet, found: &mut Vec<Deadly>) {
        let Some(house) = unpaired.iter().min_by_key(|house| (house.cells() & usable).len()) else {
            if cells.len() > 4 {
                found.push(Deadly::new(self.position, Shape::UniqueLoop, cells, self.digits));
            }
            return;
        };
        for next in (house.cells() & usable).iter().filter(|_| cells.len() < LONGEST_UNIQUE_LOOP) {
            if has_a_type(self.position, cells.with(next) - self.floor, self.digits) {
                let paired = next.houses() & unpaired;
                self.grow(
                    cells.with(next),
                    usable - paired.cells(),
                    (unpaired | next.houses()) - paired,
                    found,
                );
            }
        }
    }
}

pub(crate) fn extended_rectangles(position: &Position) -> Vec<Deadly> {
    let mut found = Vec::new();
    for (lines, across) in [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)] {
        for (first, second) in lines.pairs() {
            let both = (first.cells() | second.cells()) & position.open();
            let is_rung =
                |rung: &CellSet| rung.pair().is_some_and(|(a, b)| position.marks(a).meets(position.marks(b)));
            let rungs: Vec<CellSet> = across.iter().map(|line| line.cells() & both).filter(is_rung).collect();
            // A swap must leave each box its digits: the lines share their boxes, or the rungs do.
            let boxes_of = |rung: &CellSet| rung.first().map(Cell::block);
            let shares_boxes = first.crossings() == second.crossings();
            for ladder in rungs.chunk_by(|a, b| shares_boxes || boxes_of(a) == boxes_of(b)) {
                for size in 3..=WIDEST_RECTANGLE {
                    Climb { position, size }.grow(Picked::default(), ladder, &mut found);
                }
            }
        }
    }
    found
}

/// Picks `size` rungs that could be a pattern on as many digits.
struct Climb<'a> {
    position: &'a Position,
    size: usize,
}

/// Some rungs, with the digits that they hold once or more, twice or more, and so on.
#[derive(Clone, Copy, Default)]
struct Picked {
    cells: CellSet,
    once: DigitSet,
    twice: DigitSet,
    thrice: DigitSet,
    /// How many of the cells have more digits than the pattern.
    crowded: usize,
}

impl Climb<'_> {
    fn grow(&self, picked: Picked, rungs: &[CellSet], found: &mut Vec<Deadly>) {
        let missing = self.size - picked.cells.len() / 2;
        if missing == 0 {
            return fill_rungs(self.position, picked, found);
        }
        for (index, &rung) in rungs.iter().enumerate().take((rungs.len() + 1).saturating_sub(missing)) {
            let more = rung.iter().fold(picked, |picked, cell| self.with(picked, cell));
            let has_one_guardian_digit = more.once.len() <= self.size + 1;
            let has_two_guardian_cells = more.crowded <= 2 && more.thrice.len() <= self.size;
            if has_one_guardian_digit || has_two_guardian_cells {
                self.grow(more, &rungs[index + 1..], found);
            }
        }
    }

    fn with(&self, Picked { cells, once, twice, thrice, crowded }: Picked, cell: Cell) -> Picked {
        let marks = self.position.marks(cell);
        Picked {
            cells: cells.with(cell),
            once: once | marks,
            twice: twice | (once & marks),
            thrice: thrice | (twice & marks),
            crowded: crowded + usize::from(marks.len() > self.size),
        }
    }
}

/// Tries as the pattern each set of digits that appear twice or more in the cells.
fn fill_rungs(position: &Position, Picked { cells, once, twice, .. }: Picked, found: &mut Vec<Deadly>) {
    let size = cells.len() / 2;
    let could_be_floor =
        |cell: &Cell| position.marks(*cell).is_subset(twice) && position.marks(*cell).len() <= size;
    if cells.iter().filter(could_be_floor).count() < size {
        return;
    }
    let repeated: Vec<_> = twice.iter().collect();
    for picked in subsets(repeated.len(), size) {
        let digits: DigitSet = picked.map(|index| repeated[index]).collect();
        let roof = cells & (once - digits).iter().map(|other| position.places(other)).collect();
        let can_be_filled = || roof.iter().all(|cell| position.marks(cell).meets(digits));
        if roof.len() <= size && has_a_type(position, roof, digits) && can_be_filled() {
            found.push(Deadly::new(position, Shape::ExtendedRectangle, cells, digits));
        }
    }
}
