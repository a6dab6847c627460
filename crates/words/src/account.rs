//! The way to a digit, for someone who knows no terms and no names of cells.
//!
//! Each part speaks of what its step's plain picture shows: outlines, circles, crosses and the green cell.

use lens_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, Member, Position};
use lens_messages::{Message, msg};
use lens_proof::argument::{Argument, Count, HiddenSubset, Intersection, NakedSubset, Single};
use lens_proof::{Deduction, Technique};
use serde::Serialize;

use crate::Hint;

/// Steps that lead to a digit, in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Account {
    /// Where to look first. It gives no digit away.
    pub look: Hint,
    /// What to notice in each step. The last ends on the digit.
    pub parts: Vec<String>,
}

/// `None` if there are no steps. Each must hold after those before it.
pub fn account(start: &Position, steps: &[Deduction]) -> Option<Account> {
    let look = where_to_look(start, steps.first()?);
    let (mut position, mut parts) = (start.clone(), Vec::new());
    for step in steps {
        parts.push(what_to_notice(start, &position, step).sentence());
        position.apply(&step.conclusions());
    }
    Some(Account { look, parts })
}

fn where_to_look(position: &Position, step: &Deduction) -> Hint {
    let for_digit = |digit: Digit, house: House| {
        Hint::new(msg!(look_for_digit, digit, kind = house.kind()), house.cells())
    };
    match step.argument(position) {
        Argument::Single(Single { member: Member::House(_, house), .. })
            if step.technique == Technique::FullHouse =>
        {
            Hint::new(msg!(look_at_last_cell, kind = house.kind()), house.cells())
        }
        Argument::Single(Single { member: Member::House(digit, house), .. })
        | Argument::Count(Count::Intersection(Intersection { digit, base: house, .. })) => {
            for_digit(digit, house)
        }
        Argument::Single(Single { member: Member::Cell(cell), .. }) => look_at(cell.into()),
        Argument::Count(Count::NakedSubset(subset)) => look_at(subset.cells),
        Argument::Count(Count::HiddenSubset(HiddenSubset { house, digits, .. })) => {
            Hint::new(msg!(look_for_digits, digits, kind = house.kind()), house.cells())
        }
        Argument::Guess => Hint::new(msg!(look_nowhere), CellSet::EMPTY),
        _ => Hint { text: msg!(look_harder).sentence(), ..crate::hint(position, step) },
    }
}

fn look_at(cells: CellSet) -> Hint {
    Hint::new(msg!(look_at_cells, count = cells.len()), cells)
}

fn what_to_notice(start: &Position, position: &Position, step: &Deduction) -> Message {
    let gone = |member: Member| Gone::among(start, position, position.keeping(CellSet::ALL).options(member));
    let removed = step.eliminations.len();
    let notice = match step.argument(position) {
        Argument::Single(Single { member: Member::House(digit, house), .. })
            if step.technique == Technique::FullHouse =>
        {
            msg!(plain_full_house, digit, kind = house.kind())
        }
        Argument::Single(Single { member: member @ Member::House(digit, house), .. }) => {
            msg!(
                two_sentences,
                first = needs(position, digit, house),
                second = gone(member).before(msg!(plain_one_place))
            )
        }
        Argument::Single(Single { member: member @ Member::Cell(cell), placed }) => {
            let digits = (position.placed() & CandidateSet::product(DigitSet::ALL, cell.peers())).digits();
            let first = msg!(plain_cell_sees, digits);
            msg!(
                two_sentences,
                first,
                second = gone(member).before(msg!(plain_one_digit, digit = placed.digit))
            )
        }
        Argument::Count(Count::Intersection(Intersection { digit, base, cover })) => {
            let second = msg!(plain_intersection, digit, removed, kind = cover.kind());
            msg!(
                two_sentences,
                first = needs(position, digit, base),
                second = gone(Member::House(digit, base)).before(second)
            )
        }
        Argument::Count(Count::NakedSubset(NakedSubset { cells, digits })) => {
            let kind = cells.shared_houses().first().map_or(HouseKind::Box, House::kind);
            msg!(plain_naked_subset, cells, digits, kind, removed)
        }
        Argument::Count(Count::HiddenSubset(HiddenSubset { house, digits, cells })) => {
            let first = msg!(plain_needs_several, digits, kind = house.kind());
            let elsewhere = CandidateSet::product(digits, house.cells() - cells);
            let second = Gone::among(start, position, elsewhere).before(msg!(plain_hidden_subset, cells));
            msg!(two_sentences, first, second)
        }
        Argument::Guess => msg!(plain_guess),
        _ if step.placements.is_empty() => msg!(plain_harder, removed, technique = step.technique),
        _ => msg!(plain_harder_placing, technique = step.technique),
    };
    match step.placements.iter().next() {
        Some(Candidate { digit, .. }) => {
            msg!(two_sentences, first = notice, second = msg!(plain_answer, digit))
        }
        None => notice,
    }
}

/// That the house needs the digit, and how the large digits stand in its way.
fn needs(position: &Position, digit: Digit, house: House) -> Message {
    let first = msg!(plain_needs, digit, kind = house.kind());
    let reaches_in =
        position.placed()[digit].iter().any(|cell| cell.peers().meets(house.cells() & position.open()));
    if reaches_in { msg!(two_sentences, first, second = msg!(plain_blocked, digit)) } else { first }
}

/// The options that no large digit rules out, and that are gone all the same.
struct Gone {
    marks: CandidateSet,
    /// A step of this way removed some of them.
    is_recent: bool,
}

impl Gone {
    fn among(start: &Position, position: &Position, options: CandidateSet) -> Self {
        let marks = options & position.erased();
        Self { marks, is_recent: !(marks & *start.candidates()).is_empty() }
    }

    fn before(self, second: Message) -> Message {
        let (removed, digits) = (self.marks.len(), self.marks.digits());
        let first = match removed {
            0 => return second,
            _ if self.is_recent => msg!(plain_just_ruled_out, removed, digits),
            _ => msg!(plain_ruled_out_in_notes, removed),
        };
        msg!(two_sentences, first, second)
    }
}
