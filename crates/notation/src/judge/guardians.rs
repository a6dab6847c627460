//! Deadly patterns: the ones that a move names, and the ones that a link leaves its reader to find.

use crate::draw::{Ground, Truth};
use crate::tree::{NamedDeadly, Setting};
use lens_grid::{CandidateSet, Cell, CellSet, DigitSet, House, HouseSet, Member, Position};
use lens_proof::argument::{Deadly, Rectangle};

/// What shows that a guardian is among `ends`. `lost` is all that is supposed false, with the ends.
pub(super) fn guarded(
    position: &Position,
    setting: &Setting,
    ends: CandidateSet,
    lost: CandidateSet,
) -> Option<Vec<Truth>> {
    let is_located = |named: &&NamedDeadly| !named.cells.is_empty();
    let located: Vec<&NamedDeadly> = setting.deadly.iter().filter(is_located).collect();
    let patterns: Vec<Deadly> = if located.is_empty() {
        let at_marks = |named: &NamedDeadly| {
            let located = |&cells: &CellSet| as_named(position, &NamedDeadly { cells, ..*named });
            setting.marked.iter().filter_map(located).collect::<Vec<_>>()
        };
        let marked = setting.deadly.iter().flat_map(at_marks);
        marked.chain(unnamed(position, ends, lost, !setting.deadly.is_empty())).collect()
    } else {
        located.into_iter().filter_map(|named| as_named(position, named)).collect()
    };
    let has_its_digits = |deadly: &&Deadly| {
        setting.deadly.is_empty() || setting.deadly.iter().any(|named| named.digits.is_subset(deadly.digits))
    };
    let mut patterns = patterns.iter().filter(has_its_digits);
    let is_inside =
        |deadly: &&Deadly| deadly.guardians.is_subset(&lost) && !(deadly.guardians & ends).is_empty();
    match patterns.clone().find(is_inside) {
        Some(deadly) => Some(vec![truth(deadly)]),
        None => patterns.find_map(|deadly| from_outside(position, deadly, lost)),
    }
}

fn truth(deadly: &Deadly) -> Truth {
    Truth::new(deadly.guardians, Ground::Guardians(Box::new(*deadly)))
}

/// The pattern, if it is deadly. Digits that are not named are those that every cell has.
pub(super) fn as_named(position: &Position, named: &NamedDeadly) -> Option<Deadly> {
    let common = named.cells.iter().fold(DigitSet::ALL, |common, cell| common & position.marks(cell));
    Deadly::find(
        position,
        named.cells,
        if named.digits.is_empty() { common } else { named.digits },
        named.houses,
    )
}

/// Guardians are false too where a house has the pattern's digits nowhere else.
fn from_outside(position: &Position, deadly: &Deadly, lost: CandidateSet) -> Option<Vec<Truth>> {
    let mut truths = Vec::new();
    let mut standing = deadly.guardians - lost;
    for house in House::all() {
        let inside = deadly.cells & house.cells();
        let is_confined = position.select(deadly.digits, house.cells() - inside).is_subset(&lost);
        let is_needed = position.marks_in(house.cells()) & deadly.digits == deadly.digits;
        if inside.len() == deadly.digits.len() && is_confined && is_needed && standing.cells().meets(inside) {
            standing -= CandidateSet::product(DigitSet::ALL, inside);
            let members = Member::of_houses(deadly.digits, house.into());
            truths.extend(members.into_iter().map(|member| Truth::of_member(position, member)));
        }
    }
    truths.push(truth(deadly));
    standing.is_empty().then_some(truths)
}

/// The rectangles, loops and graves that could have their guardians there. Guardians outside a rectangle
/// are looked for only if the move says that there is a pattern.
fn unnamed(position: &Position, ends: CandidateSet, lost: CandidateSet, is_announced: bool) -> Vec<Deadly> {
    let left = *position.candidates() - lost;
    let mut found = Vec::new();
    for corners in rectangles(position.open()) {
        let own = (left & CandidateSet::product(DigitSet::ALL, corners)).digits();
        let common = corners.iter().fold(DigitSet::ALL, |common, cell| common & position.marks(cell));
        let mut pairs = Vec::from_iter(own.pair());
        pairs.extend(common.pairs().filter(|_| is_announced));
        for (first, second) in pairs {
            let digits = DigitSet::of(&[first, second]);
            if !Rectangle::roof_of(position, corners, digits).is_empty() {
                found.extend(Deadly::find(position, corners, digits, HouseSet::EMPTY));
            }
        }
    }
    for digits in ends.cells().first().map(|cell| left.digits_in(cell)).filter(|it| it.len() == 2).into_iter()
    {
        let cells = paired(position.open().iter().filter(|&cell| left.digits_in(cell) == digits).collect());
        found.extend(Deadly::find(position, cells, digits, HouseSet::EMPTY));
    }
    found.extend(Deadly::grave(position, ends));
    found
}

/// Every four of the cells that lie in two rows, two columns and two boxes.
fn rectangles(cells: CellSet) -> Vec<CellSet> {
    let mut found = Vec::new();
    for (first, last) in
        cells.pairs().filter(|(first, last)| first.row() < last.row() && first.column() < last.column())
    {
        let corners =
            (first.row().cells() | last.row().cells()) & (first.column().cells() | last.column().cells());
        if corners.is_subset(cells) && corners.iter().map(Cell::block).collect::<HouseSet>().len() == 2 {
            found.push(corners);
        }
    }
    found
}

/// The cells that are left once those that are alone in a house have gone.
fn paired(mut cells: CellSet) -> CellSet {
    while let Some(alone) = House::all().find_map(|house| (cells & house.cells()).single()) {
        cells.remove(alone);
    }
    cells
}
