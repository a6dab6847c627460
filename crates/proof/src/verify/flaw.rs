//! Why a step is refused.

use std::fmt;

use super::refute::TooLarge;
use crate::Technique;
use lens_grid::{Candidate, CellSet, Member};
use lens_messages::{Arg, Message, msg};

/// Why a step is refused. Numbers are indexes into its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// Its stored form is blank.
    NoText,
    /// Its stored form cannot be read.
    DamagedText,
    /// Its stored form claims a later version.
    NewerVersion,
    /// It changes nothing.
    NoConclusion,
    /// Following it would take too long.
    TooLarge,
    /// An index leads nowhere, or a list is empty that may not be.
    Damaged(Part),
    /// It names a pencil mark that is not there.
    AbsentMark(Candidate),
    /// It names a cell or house that is filled.
    SolvedMember(Member),
    /// That link, through those cells, does not hold.
    FalseLink(usize, CellSet),
    /// That row of its table is possible.
    FalseStrike(usize),
    /// Those cells could stand.
    NotDeadly(CellSet),
    /// An elimination does not follow.
    NotRuledOut(Candidate),
    /// A placement does not follow.
    NotForced(Candidate),
    /// It assumes one solution, and the puzzle has not exactly one.
    NeedsOneSolution,
    /// The solution differs in those cells.
    WrongGuess(CellSet),
    /// The graph is no argument that can be told.
    Shapeless,
    /// This part says something that the argument does not.
    Misdrawn(Part),
    /// It is not of a technique that it names.
    Misnamed(Technique),
    /// It is not of its variant.
    WrongVariant,
}

/// One of a step's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the field of that name")]
pub enum Part {
    Nodes,
    Links,
    Sets,
    Causes,
    Table,
}

impl From<Part> for Arg {
    fn from(part: Part) -> Self {
        ["nodes", "links", "sets", "causes", "table"][part as usize].into()
    }
}

impl Flaw {
    /// The flaw of a step, in a player's words.
    pub fn message(self) -> Message {
        msg!(unusable_step, fault = self.clause())
    }

    /// The flaw alone, for a message that names what has it.
    pub fn clause(self) -> Message {
        match self {
            Self::NoText => msg!(flaw_no_text),
            Self::DamagedText => msg!(flaw_damaged_text),
            Self::NewerVersion => msg!(flaw_newer_version),
            Self::NoConclusion => msg!(flaw_no_conclusion),
            Self::TooLarge => msg!(flaw_too_large),
            Self::Damaged(part) => msg!(flaw_damaged, part),
            Self::AbsentMark(Candidate { digit, cell }) => msg!(flaw_absent_mark, cell, digit),
            Self::SolvedMember(member) => msg!(flaw_solved_member, member),
            Self::FalseLink(link, _) => msg!(flaw_false_link, link),
            Self::FalseStrike(row) => msg!(flaw_false_strike, row),
            Self::NotDeadly(cells) => msg!(flaw_not_deadly, cells = cells.compact()),
            Self::NotRuledOut(target) => msg!(flaw_not_ruled_out, target),
            Self::NotForced(target) => msg!(flaw_not_forced, target),
            Self::NeedsOneSolution => msg!(flaw_needs_one_solution),
            Self::WrongGuess(_) => msg!(flaw_wrong_guess),
            Self::Shapeless => msg!(flaw_shapeless),
            Self::Misdrawn(part) => msg!(flaw_misdrawn, part),
            Self::Misnamed(technique) => msg!(flaw_misnamed, technique),
            Self::WrongVariant => msg!(flaw_wrong_variant),
        }
    }

    /// The cells at fault.
    pub fn cells(self) -> CellSet {
        match self {
            Self::AbsentMark(mark) => mark.cell.into(),
            Self::FalseLink(_, cells) | Self::NotDeadly(cells) | Self::WrongGuess(cells) => cells,
            _ => CellSet::EMPTY,
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message().sentence())
    }
}

impl std::error::Error for Flaw {}

impl From<TooLarge> for Flaw {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

pub(super) fn demand(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}
