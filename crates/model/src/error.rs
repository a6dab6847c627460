use serde::Serialize;

use super::Step;
use lens_grid::{Breach, Cell, CellSet, Complaint, Position, Unsettled};
use lens_messages::{Arg, Message, msg};
use lens_proof::{Flaw, StoryFault};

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
    /// Which failure it is: the id of its message, which no language changes.
    pub id: &'static str,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub partial: Option<Box<Step>>,
    /// From `check`: the index of the link that fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub link: Option<usize>,
}

impl Error {
    /// An error that points at no cells and no place.
    pub fn new(code: ErrorCode, message: Message) -> Self {
        Self {
            code,
            id: message.id(),
            message: message.sentence(),
            cells: Vec::new(),
            at: None,
            partial: None,
            link: None,
        }
    }

    pub(super) fn complaining(code: ErrorCode, complaint: Complaint) -> Self {
        Self::new(code, complaint.message).with_cells(complaint.cells)
    }

    /// For a position that is proven to have no solution. It points at the fault where it can.
    pub fn no_solution(position: &Position) -> Self {
        Self::complaining(ErrorCode::NoSolution, position.diagnosis())
    }

    /// For a step that cannot be used because of `fault`.
    pub fn bad_step(fault: Message) -> Self {
        Self { id: fault.id(), ..Self::new(ErrorCode::BadStep, msg!(unusable_step, fault)) }
    }

    /// For text over [`MOST_BYTES`].
    pub fn too_large() -> Self {
        Self::new(ErrorCode::TooLarge, msg!(too_much_text, mebibytes = MOST_BYTES >> 20))
    }

    /// The same failure, said by a message that takes its words as an argument.
    pub fn within(self, frame: impl FnOnce(Arg) -> Message) -> Self {
        Self { message: frame(self.message.into()).sentence(), ..self }
    }

    /// Says which page of a story is at fault, counted from 1.
    pub fn on_page(self, page: usize) -> Self {
        self.within(|fault| msg!(on_page, page, fault))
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

/// A name that `parse` does not know, such as a technique's, is a wrong argument.
impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::new(ErrorCode::Option, message)
    }
}

impl From<Breach> for Error {
    fn from(breach: Breach) -> Self {
        let code = match breach {
            Breach::Bare(_) => ErrorCode::NoCandidates,
            Breach::Crowded => ErrorCode::TooLarge,
            _ => ErrorCode::Conflict,
        };
        Self::complaining(code, breach.complaint())
    }
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        Self::bad_step(flaw.clause()).with_cells(flaw.cells())
    }
}

impl From<StoryFault> for Error {
    fn from(fault: StoryFault) -> Self {
        match fault {
            StoryFault::TooLarge(limit) => Self::new(ErrorCode::TooLarge, limit),
            StoryFault::OnPage(page, flaw) => Self::from(flaw).on_page(page),
            StoryFault::Unreadable(_) | StoryFault::NoPages => Self::new(ErrorCode::BadStep, fault.message()),
        }
    }
}

impl From<Unsettled> for Error {
    fn from(unsettled: Unsettled) -> Self {
        let message = match unsettled.found {
            Some(_) => msg!(uniqueness_unsettled),
            None => msg!(solution_unsettled),
        };
        Self::new(ErrorCode::TooLarge, message)
    }
}
