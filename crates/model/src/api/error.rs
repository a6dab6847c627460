use serde::Serialize;

use super::Step;
use crate::grid::{Breach, Cell, CellSet, Unsettled};
use crate::proof::{Band, Flaw, Technique};
use crate::words::Complaint;
use crate::words::prose::list;

/// The most text that is read at once, in bytes.
pub const MOST_BYTES: usize = 16 << 20;

/// Why a call failed, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    /// The text is blank.
    Empty,
    /// A grid or a row has too many cells, or too few.
    CellCount,
    /// A digit is repeated in a house, or an edit breaks a rule.
    Conflict,
    /// An open cell has no pencil mark left.
    NoCandidates,
    /// It is not a classic sudoku in text: a variant, a picture, or a link that holds no puzzle.
    Unsupported,
    /// The text is in no form that can be read.
    Syntax,
    /// The input is over a limit of size or of work.
    TooLarge,
    /// The position cannot be finished.
    NoSolution,
    /// An argument is wrong.
    Option,
    /// A step is damaged, or does not hold in the position.
    BadStep,
    /// A link of a written chain does not hold.
    BadLink,
    /// A written chain holds, but removes nothing or not what it claims.
    BadConclusion,
}

/// A place in the input, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TextPlace {
    /// The first line is 1.
    pub line: usize,
    /// In characters.
    pub column: usize,
}

/// A failure, with a message that tells a player what is wrong and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Failure"))]
pub struct Error {
    /// The kind of failure.
    pub code: ErrorCode,
    /// Whole sentences, in plain text.
    pub message: String,
    /// The cells at fault, such as "r3c4".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
    pub cells: Vec<Cell>,
    /// Where in the text the fault is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub at: Option<TextPlace>,
    /// From `check`: the chain as far as it holds, as a step without conclusions.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "super::step::write_partial")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub partial: Option<Box<Step>>,
    /// From `check`: the index of the link that fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub link: Option<usize>,
}

impl Error {
    /// An error that points at no cells and no place.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), cells: Vec::new(), at: None, partial: None, link: None }
    }

    pub(super) fn complaining(code: ErrorCode, complaint: Complaint) -> Self {
        Self::new(code, complaint.message).with_cells(complaint.cells)
    }

    pub(super) fn emptied(cells: CellSet) -> Self {
        let message =
            format!("There is no solution from here: this step leaves no digit for {}.", list(cells, "or"));
        Self::new(ErrorCode::NoSolution, message).with_cells(cells)
    }

    /// `fault` completes "This step cannot be used: …".
    pub fn bad_step(fault: impl std::fmt::Display) -> Self {
        Self::new(ErrorCode::BadStep, format!("This step cannot be used: {fault}."))
    }

    /// For text over [`MOST_BYTES`].
    pub fn too_large() -> Self {
        let message =
            format!("This is more than {} MiB of text. Split it, or use the command line.", MOST_BYTES >> 20);
        Self::new(ErrorCode::TooLarge, message)
    }

    /// Says which cells are at fault.
    pub fn with_cells(self, cells: CellSet) -> Self {
        Self { cells: cells.iter().collect(), ..self }
    }

    /// Says where in the text the fault is, unless that is known already.
    pub fn at(self, line: usize, column: usize) -> Self {
        Self { at: self.at.or(Some(TextPlace { line, column })), ..self }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Breach> for Error {
    fn from(breach: Breach) -> Self {
        let code =
            if matches!(breach, Breach::Bare(_)) { ErrorCode::NoCandidates } else { ErrorCode::Conflict };
        Self::complaining(code, breach.into())
    }
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        Self::bad_step(flaw.clause()).with_cells(flaw.cells())
    }
}

impl From<Unsettled> for Error {
    fn from(unsettled: Unsettled) -> Self {
        let question = if unsettled.found.is_some() { "more than one solution" } else { "a solution" };
        let message =
            format!("The search reached its limit before it could tell whether this grid has {question}.");
        Self::new(ErrorCode::TooLarge, message)
    }
}

impl std::str::FromStr for Technique {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::from_id(id).map_err(|message| Error::new(ErrorCode::Option, message))
    }
}

impl std::str::FromStr for Band {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|band| band.id() == id).ok_or_else(|| {
            let bands = list(Self::ALL.map(Self::id), "and");
            Error::new(ErrorCode::Option, format!("There is no band \"{id}\". The bands are {bands}."))
        })
    }
}
