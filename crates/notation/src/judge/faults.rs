//! Why a link does not hold, in a player's words.

use super::guardians::as_named;
use super::statement::{Statement, as_group};
use super::strong::Strong;
use crate::refusal::{Objection, Refusal};
use lens_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Group, House, Member, Position};
use lens_messages::{Arg, Message, msg};

/// A statement of why a link fails, and the cells to look at.
type Fault = (Message, CellSet);

pub(super) fn not_weak(from: &Statement, to: &Statement) -> Refusal {
    let (own, other) = (from.candidates(), to.candidates());
    let fault = if !(own & other).is_empty() {
        msg!(ends_overlap, cells = (own & other).cells().compact())
    } else if let Some(digit) = (own.digits() & other.digits()).first() {
        if other[digit].is_subset(own[digit].common_peers()) {
            msg!(end_spares_other, from = from.phrase(), to = to.phrase())
        } else {
            msg!(ends_unseen, from = own[digit].compact(), to = other[digit].compact())
        }
    } else {
        let [from, to] = [own, other]
            .map(|end| msg!(digits_in_cells, digits = end.digits(), cells = end.cells().compact()));
        msg!(ends_unrelated, from, to)
    };
    Objection::Link.because(msg!(not_weak, fault), (own | other).cells())
}

pub(super) fn two_weak_links(meeting: &Statement) -> Refusal {
    let message = msg!(two_weak_links, node = meeting.phrase());
    Objection::Link.because(message, meeting.candidates().cells())
}

pub(super) fn not_ruled_out(standing: CandidateSet) -> Refusal {
    let node = Statement { clauses: vec![standing], cells: standing.cells() }.phrase();
    Objection::Link.because(msg!(not_ruled_out, node), standing.cells())
}

pub(super) fn not_strong(link: &Strong) -> Refusal {
    if let Some(refusal) = about_the_pattern(link) {
        return refusal;
    }
    let (fault, cells) = match (as_group(link.from), as_group(link.to)) {
        (Some(from), Some(to)) if from.overlaps(to) && from.cells.is_subset(to.cells) => {
            (msg!(ends_overlap, cells = from.cells.compact()), link.cells)
        }
        (Some(from), Some(to)) if from.digit == to.digit => in_house(link, from.digit, from.cells | to.cells),
        (Some(from), Some(to)) if link.is_partial && !from.cells.meets(to.cells) => {
            in_house(link, to.digit, to.cells)
        }
        (Some(from), Some(to)) => in_set(link, from, to),
        _ => other_option(link.position, link.from | link.to, link.lost),
    };
    let message = match (link.from.digits(), link.to.digits()) {
        (DigitSet::EMPTY, digits) => msg!(not_forced, fault, digits, cells = link.to.cells().compact()),
        (from, to) => msg!(not_strong, fault, link = format!("{from}={to}")),
    };
    Objection::Link.because(message, cells)
}

/// Where the link was meant to rest on a deadly pattern, the fault lies with that.
fn about_the_pattern(link: &Strong) -> Option<Refusal> {
    let (position, ends) = (link.position, link.from | link.to);
    let is_ordinary =
        ends.digits().len() == 1 && !ends.cells().shared_houses().is_empty() || link.cells.len() == 1;
    let is_in_it = |cells: CellSet| ends.cells().is_subset(cells) && link.cells.len() > 1;
    let mut named = link.setting.deadly.iter().filter(|named| !is_ordinary || is_in_it(named.cells));
    let named = named.clone().find(|named| !named.cells.is_empty()).or_else(|| named.next())?;
    let refuse = |objection: Objection, message: Message, cells| Some(objection.because(message, cells));
    match as_named(position, named) {
        Some(deadly) => {
            let missed = deadly.guardians - ends - link.lost;
            let Candidate { digit, cell } = missed.iter().next()?;
            let message = msg!(missed_guardian, digit, cell, cells = deadly.cells.compact());
            refuse(Objection::Link, message, missed.cells())
        }
        None if !named.is_known => {
            let message = msg!(unknown_pattern);
            refuse(Objection::Unreadable, message, named.cells)
        }
        None if named.cells.is_empty() => {
            let message = msg!(no_deadly_pattern, cells = ends.cells().compact());
            refuse(Objection::Link, message, ends.cells())
        }
        None => refuse(Objection::Link, msg!(not_deadly, cells = named.cells.compact()), named.cells),
    }
}

fn in_house(link: &Strong, digit: Digit, cells: CellSet) -> Fault {
    let others = |house: House| (link.position.places(digit) & house.cells()) - cells - link.lost[digit];
    match cells.shared_houses().iter().min_by_key(|&house| others(house).len()) {
        None => {
            (msg!(no_shared_house, from = link.from.cells().compact(), to = link.to.cells().compact()), cells)
        }
        Some(house) => (msg!(further_places, house, digit, cells = Arg::list(others(house))), others(house)),
    }
}

fn in_set(link: &Strong, from: Group, to: Group) -> Fault {
    let (position, cells) = (link.position, link.cells);
    let digits = (position.select(DigitSet::ALL, cells) - link.lost).digits();
    let fault = if cells.len() == 1 {
        msg!(further_digits, cells, digits = digits.without(from.digit).without(to.digit))
    } else if cells.shared_houses().is_empty() {
        msg!(not_in_one_house, cells = cells.compact())
    } else if !cells.is_subset(position.open()) {
        msg!(set_partly_solved, cells = (cells - position.open()).compact())
    } else if !position.is_almost_locked(cells) {
        msg!(not_almost_locked, cells = cells.compact(), digits = position.marks_in(cells))
    } else {
        msg!(digits_elsewhere_in_set, cells = cells.compact())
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
        None => (msg!(not_one_choice, cells = ends.cells().compact()), ends.cells()),
    }
}

pub(super) fn what_is_left(member: Member, left: CandidateSet) -> Fault {
    let fault = match member {
        Member::Cell(cell) => msg!(digits_left, cell, digits = left.digits()),
        Member::House(digit, house) => {
            msg!(places_left, digit, house, cells = Arg::list(left.cells()))
        }
    };
    (fault, left.cells())
}

/// For branches that leave a possibility out. `link.to` is all that they suppose.
pub(super) fn no_choice(link: &Strong) -> Refusal {
    about_the_pattern(link).unwrap_or_else(|| {
        let (fault, cells) = other_option(link.position, link.to, CandidateSet::EMPTY);
        Objection::Link.because(msg!(cases_missing, fault), cells)
    })
}
