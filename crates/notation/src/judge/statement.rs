//! What a written node says about the board.

use crate::refusal::{Objection, Refusal};
use crate::tree::{Node, Saying};
use lens_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, Group, Position};
use lens_messages::{Message, msg};
use lens_proof::graph::{LinkKind, State};

/// More clauses than this come only from brackets inside brackets, and are not followed.
const MOST_CLAUSES: usize = 16;

/// What is meant by several digits in one node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    /// The cells hold them all, where they have room to: `(13)r56c2`.
    Locked,
    /// The cells hold them in the order written: `(14)r76c3`.
    Ordered,
    /// One of them is there.
    Any,
    /// The same chain holds for each, and this is the one being judged: `(89)r2c5 = r9c5`.
    Each(Digit),
}

/// It is true when each of its clauses has a true candidate.
#[derive(Clone, Default)]
pub(crate) struct Statement {
    /// The one that the writer put next to the outer link comes first.
    pub clauses: Vec<CandidateSet>,
    /// As they were named, with those that lack its digits.
    pub cells: CellSet,
}

impl Statement {
    /// For a node that names digits and cells. All that it names must be on the board.
    pub(super) fn of(position: &Position, node: &Node, sense: Sense) -> Result<Self, Refusal> {
        let named = node.saying.named();
        let cells = named.cells();
        // In `(23=45)r1c56` the set may have lost both 2 and 3, but it then holds both 4 and 5.
        let is_open = !node.is_half || (sense == Sense::Any && node.state == State::Off);
        let sense = if is_open { sense } else { Sense::Locked };
        let in_cells = |digit: &Digit| CandidateSet::from(digit.among(cells));
        let mut clauses: Vec<CandidateSet> = match (&node.saying, sense) {
            (Saying::Digits(digits, _), Sense::Each(digit)) if digits.contains(&digit) => {
                vec![in_cells(&digit)]
            }
            (Saying::Digits(digits, listed), Sense::Ordered) if digits.len() == listed.len() => digits
                .iter()
                .zip(listed)
                .map(|(digit, &cell): (&Digit, &Cell)| digit.at(cell).into())
                .collect(),
            (Saying::Digits(digits, _), Sense::Locked | Sense::Ordered) if digits.len() <= cells.len() => {
                digits.iter().map(in_cells).collect()
            }
            _ => vec![named],
        };
        for clause in &mut clauses {
            check_presence(position, *clause).map_err(|refusal| refusal.at(node.at))?;
            *clause &= *position.candidates();
        }
        if node.is_half && node.sign == Some(LinkKind::Strong) {
            clauses.reverse();
        }
        Ok(Self { clauses, cells })
    }

    /// That this or the other is true.
    pub(super) fn or(&self, other: &Self) -> Self {
        let mut clauses = Vec::new();
        for &own in &self.clauses {
            clauses.extend(other.clauses.iter().map(|&theirs| own | theirs));
        }
        clauses.truncate(MOST_CLAUSES);
        Self { clauses, cells: self.cells | other.cells }
    }

    /// Its clause, if it has only one.
    pub fn simple(&self) -> Option<CandidateSet> {
        if let [clause] = self.clauses[..] { Some(clause) } else { None }
    }

    pub fn candidates(&self) -> CandidateSet {
        self.clauses.iter().fold(CandidateSet::EMPTY, |all, &clause| all | clause)
    }

    /// The candidates that are false whenever it is true.
    pub fn rivals(&self) -> CandidateSet {
        let seen = self.clauses.iter().fold(CandidateSet::EMPTY, |all, clause| all | clause.common_rivals());
        let own = self.candidates();
        let has_a_digit_each = self.clauses.iter().all(|clause| clause.digits().len() == 1);
        // As many digits as cells leave no room there for another.
        if has_a_digit_each && own.digits().len() == own.cells().len() {
            seen | CandidateSet::product(DigitSet::ALL - own.digits(), own.cells())
        } else {
            seen
        }
    }

    /// Whether it is false once those candidates are.
    pub fn fails_without(&self, lost: CandidateSet) -> bool {
        self.clauses.iter().any(|clause| clause.is_subset(&lost))
    }

    /// "the 3 in r6c1", "the 1 and 3 in r56c2".
    pub(super) fn phrase(&self) -> Message {
        let (digits, cells) = (self.candidates().digits(), self.candidates().cells().compact());
        if self.clauses.len() > 1 {
            msg!(node_of_all, digits, cells)
        } else {
            msg!(node_of_any, digits, cells)
        }
    }
}

/// The candidates as a group, if they are all one digit.
pub(crate) fn as_group(candidates: CandidateSet) -> Option<Group> {
    let digit = candidates.digits().single()?;
    Some(digit.among(candidates[digit]))
}

/// A block may sweep in cells that lack a digit, but not one that has been filled with it.
fn check_presence(position: &Position, named: CandidateSet) -> Result<(), Refusal> {
    let absent = named.digits() - (named & *position.candidates()).digits();
    if !absent.is_empty() {
        let message = msg!(absent_candidate, cells = named.cells().compact(), digits = absent);
        return Err(Objection::Link.because(message, named.cells()));
    }
    match (named & position.placed()).iter().next() {
        Some(solved) => {
            let message = msg!(already_placed, cell = solved.cell, digit = solved.digit);
            Err(Objection::Link.because(message, solved.cell.into()))
        }
        None => Ok(()),
    }
}
