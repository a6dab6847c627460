//! Whether one link holds on the board, and if not, why.

use super::{Objection, Refusal};
use crate::grid::{CellSet, Group, House, Member, Position};
use crate::proof::argument::Reason;
use crate::words::prose::{capitalised, counted, list};

/// A clause that says why a link fails, and the cells to look at.
type Fault = (String, CellSet);

pub(super) fn weak(from: Group, to: Group) -> Result<(), Refusal> {
    let reason = if from.excludes(to) {
        return Ok(());
    } else if from.overlaps(to) {
        format!("Both ends include {}", from.cells & to.cells)
    } else if from.digit == to.digit {
        format!("{} and {} do not see each other", from.cells, to.cells)
    } else {
        let [from, to] = [from, to].map(|end| format!("{} in {}", end.digit, end.cells));
        format!("{from} and {to} are different digits in different cells")
    };
    Err(Objection::Link
        .because(format!("{reason}, so the link between them is not weak."), from.cells | to.cells))
}

/// `cells` are those of both ends, or the whole set that the writer named.
pub(super) fn strong(position: &Position, from: Group, to: Group, cells: CellSet) -> Result<Reason, Refusal> {
    let reason = if from.overlaps(to) {
        Err((format!("Both ends include {}", from.cells & to.cells), cells))
    } else if from.digit == to.digit {
        in_house(position, from, to, cells)
    } else {
        in_set(position, from, to, cells)
    };
    reason.map_err(|(fault, cells)| {
        Objection::Link.because(format!("{fault}, so {}={} is not strong.", from.digit, to.digit), cells)
    })
}

fn in_house(position: &Position, from: Group, to: Group, cells: CellSet) -> Result<Reason, Fault> {
    let digit = from.digit;
    let others = |house: House| (position.places(digit) & house.cells()) - cells;
    match cells.shared_houses().iter().min_by_key(|&house| others(house).len()) {
        None => Err((format!("{} and {} share no house", from.cells, to.cells), cells)),
        Some(house) if others(house).is_empty() => Ok(Reason::Member(Member::House(digit, house))),
        Some(house) => {
            let fault = format!("{house} also has {digit} in {}", list(others(house), "and"));
            Err((capitalised(fault), others(house)))
        }
    }
}

fn in_set(position: &Position, from: Group, to: Group, cells: CellSet) -> Result<Reason, Fault> {
    let digits = position.marks_in(cells);
    let has_whole_ends = [from, to].iter().all(|end| position.group(end.digit, cells) == *end);
    let fault = if cells.len() == 1 && digits.len() > 2 {
        format!("{cells} also holds {}", list(digits.without(from.digit).without(to.digit), "and"))
    } else if cells.shared_houses().is_empty() {
        format!("{cells} are not in one house")
    } else if !cells.is_subset(position.open()) {
        format!("{} is already solved", cells - position.open())
    } else if !position.is_almost_locked(cells) {
        let (digits, size) = (counted(digits.len(), "digit"), counted(cells.len(), "cell"));
        format!("{cells} has {digits} in {size} and is not almost locked")
    } else if !has_whole_ends {
        format!("{cells} has those digits in other cells too")
    } else {
        return Ok(Reason::of_cells(cells));
    };
    Err((fault, cells))
}
