use super::refute::TooLarge;
use crate::grid::{Candidate, CellSet, Member};
use crate::proof::Technique;

/// Why a step is refused. Numbers are indexes into its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoText,
    DamagedText,
    NewerVersion,
    NoConclusion,
    TooLarge,
    /// An index leads nowhere, or a list is empty that may not be.
    Damaged(Part),
    AbsentMark(Candidate),
    SolvedMember(Member),
    FalseLink(usize, CellSet),
    FalseStrike(usize),
    NotDeadly(CellSet),
    NotRuledOut(Candidate),
    NotForced(Candidate),
    NeedsOneSolution,
    WrongGuess(CellSet),
    /// The graph is no argument that can be told.
    Shapeless,
    /// This part says something that the argument does not.
    Misdrawn(Part),
    Misnamed(Technique),
    WrongVariant,
}

/// One of a step's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Nodes,
    Links,
    Sets,
    Causes,
    Table,
}

impl From<TooLarge> for Flaw {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

pub(super) fn demand(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}
