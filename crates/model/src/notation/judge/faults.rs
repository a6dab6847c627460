//! Why a link does not hold, in a player's words.

use super::guardians::as_named;
use super::statement::{Statement, as_group};
use super::strong::Strong;
use crate::grid::{CandidateSet, CellSet, Digit, Group, House, Member, Position};
use crate::notation::refusal::{Objection, Refusal};
use crate::words::prose::{capitalised, counted, list};

/// A clause that says why a link fails, and the cells to look at.
type Fault = (String, CellSet);

pub(super) fn not_weak(from: &Statement, to: &Statement) -> Refusal {
    let (own, other) = (from.candidates(), to.candidates());
    let reason = if !(own & other).is_empty() {
        format!("Both ends include {}", (own & other).cells())
    } else if own.digits().meets(other.digits()) {
        let digit = (own.digits() & other.digits()).first().map_or(own.cells(), |digit| own[digit]);
        let theirs = (own.digits() & other.digits()).first().map_or(other.cells(), |digit| other[digit]);
        if theirs.is_subset(digit.common_peers()) {
            capitalised(format!("{} does not rule out {}", from.phrase(), to.phrase()))
        } else {
            format!("{digit} and {theirs} do not see each other")
        }
    } else {
        let [from, to] = [own, other].map(|end| format!("{} in {}", list(end.digits(), "and"), end.cells()));
        format!("{from} and {to} are different digits in different cells")
    };
    Objection::Link.because(format!("{reason}, so the link between them is not weak."), (own | other).cells())
}

pub(super) fn two_weak_links(meeting: &Statement) -> Refusal {
    let message =
        format!("Two weak links meet at {}. Strong and weak links must alternate.", meeting.phrase());
    Objection::Link.because(message, meeting.candidates().cells())
}

pub(super) fn not_ruled_out(standing: CandidateSet) -> Refusal {
    let statement = Statement { clauses: vec![standing], cells: standing.cells() };
    Objection::Link.because(format!("Nothing before it rules out {}.", statement.phrase()), standing.cells())
}

pub(super) fn not_strong(link: &Strong) -> Refusal {
    if let Some(refusal) = about_the_pattern(link) {
        return refusal;
    }
    let (fault, cells) = match (as_group(link.from), as_group(link.to)) {
        (Some(from), Some(to)) if from.overlaps(to) && from.cells.is_subset(to.cells) => {
            (format!("Both ends include {}", from.cells), link.cells)
        }
        (Some(from), Some(to)) if from.digit == to.digit => in_house(link, from.digit, from.cells | to.cells),
        (Some(from), Some(to)) if link.is_partial && !from.cells.meets(to.cells) => {
            in_house(link, to.digit, to.cells)
        }
        (Some(from), Some(to)) => in_set(link, from, to),
        _ => other_option(link.position, link.from | link.to, link.lost),
    };
    let verdict = match link.from.digits() {
        digits if digits.is_empty() => {
            format!("it does not follow that {} is {}", link.to.cells(), list(link.to.digits(), "or"))
        }
        digits => format!("{digits}={} is not strong", link.to.digits()),
    };
    Objection::Link.because(format!("{fault}, so {verdict}."), cells)
}

/// Where the link was meant to rest on a deadly pattern, the fault lies with that.
fn about_the_pattern(link: &Strong) -> Option<Refusal> {
    let (position, ends) = (link.position, link.from | link.to);
    let is_ordinary =
        ends.digits().len() == 1 && !ends.cells().shared_houses().is_empty() || link.cells.len() == 1;
    let is_in_it = |cells: CellSet| ends.cells().is_subset(cells) && link.cells.len() > 1;
    let mut named = link.setting.deadly.iter().filter(|named| !is_ordinary || is_in_it(named.cells));
    let named = named.clone().find(|named| !named.cells.is_empty()).or_else(|| named.next())?;
    let refuse = |objection: Objection, message: String, cells| Some(objection.because(message, cells));
    match as_named(position, named) {
        Some(deadly) => {
            let missed = deadly.guardians - ends - link.lost;
            let guardian = missed.iter().next()?;
            let fault = format!("has another guardian, the {} in {}", guardian.digit, guardian.cell);
            refuse(Objection::Link, format!("The pattern in {} {fault}.", deadly.cells), missed.cells())
        }
        None if !named.is_known => {
            let message = "This rests on a deadly pattern of a kind that cannot be checked here.";
            refuse(Objection::Unreadable, message.to_owned(), named.cells)
        }
        None if named.cells.is_empty() => {
            let message = format!("No deadly pattern was found whose guardians are all in {}.", ends.cells());
            refuse(Objection::Link, message, ends.cells())
        }
        None => {
            refuse(Objection::Link, format!("The pattern in {} is not deadly.", named.cells), named.cells)
        }
    }
}

fn in_house(link: &Strong, digit: Digit, cells: CellSet) -> Fault {
    let others = |house: House| (link.position.places(digit) & house.cells()) - cells - link.lost[digit];
    match cells.shared_houses().iter().min_by_key(|&house| others(house).len()) {
        None => (format!("{} and {} share no house", link.from.cells(), link.to.cells()), cells),
        Some(house) => (
            capitalised(format!("{house} also has {digit} in {}", list(others(house), "and"))),
            others(house),
        ),
    }
}

fn in_set(link: &Strong, from: Group, to: Group) -> Fault {
    let (position, cells) = (link.position, link.cells);
    let digits = (position.select(crate::grid::DigitSet::ALL, cells) - link.lost).digits();
    let fault = if cells.len() == 1 {
        format!("{cells} also holds {}", list(digits.without(from.digit).without(to.digit), "and"))
    } else if cells.shared_houses().is_empty() {
        format!("{cells} are not in one house")
    } else if !cells.is_subset(position.open()) {
        format!("{} is already solved", cells - position.open())
    } else if !position.is_almost_locked(cells) {
        let (digits, size) = (counted(position.marks_in(cells).len(), "digit"), counted(cells.len(), "cell"));
        format!("{cells} has {digits} in {size} and is not almost locked")
    } else {
        format!("{cells} has those digits in other cells too")
    };
    (fault, cells)
}

/// The options left in the cell or house that comes nearest to having only `ends`.
pub(super) fn other_option(position: &Position, ends: CandidateSet, lost: CandidateSet) -> Fault {
    let members = ends.iter().next().map(|first| first.members()).into_iter().flatten();
    let others = |member: Member| position.options(member) - ends - lost;
    let nearest =
        members.filter(|&it| ends.is_subset(&position.options(it))).min_by_key(|&it| others(it).len());
    match nearest {
        Some(member) => what_is_left(member, others(member)),
        None => (format!("{} are not the options of one cell or one house", ends.cells()), ends.cells()),
    }
}

pub(super) fn what_is_left(member: Member, left: CandidateSet) -> Fault {
    let fault = match member {
        Member::Cell(cell) => format!("{cell} could still be {}", list(left.digits(), "or")),
        Member::House(digit, house) => {
            format!("The {digit} of {house} could still go in {}", list(left.cells(), "or"))
        }
    };
    (fault, left.cells())
}

/// For branches that leave a possibility out. `link.to` is all that they suppose.
pub(super) fn no_choice(link: &Strong) -> Refusal {
    about_the_pattern(link).unwrap_or_else(|| {
        let (fault, cells) = other_option(link.position, link.to, CandidateSet::EMPTY);
        Objection::Link.because(format!("{fault}, so the branches do not cover every case."), cells)
    })
}
