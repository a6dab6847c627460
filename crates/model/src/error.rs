use serde::Serialize;

use crate::{Cell, CellSet, Step};

/// Why a call failed, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    Empty,
    CellCount,
    Conflict,
    NoCandidates,
    Unsupported,
    Syntax,
    TooLarge,
    NoSolution,
    Option,
    BadStep,
    BadLink,
    BadConclusion,
}

/// A place in the input, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TextPlace {
    pub line: usize,
    pub column: usize,
}

/// A failure, with a message that tells a player what is wrong and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Failure"))]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
    /// The cells at fault, such as "r3c4".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
    pub cells: Vec<Cell>,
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
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), cells: Vec::new(), at: None, partial: None, link: None }
    }

    pub fn bad_step(fault: impl std::fmt::Display) -> Self {
        Self::new(ErrorCode::BadStep, format!("This step cannot be used: {fault}."))
    }

    pub fn too_large() -> Self {
        Self::new(ErrorCode::TooLarge, "This is more than 16 MiB of text. Split it, or use the command line.")
    }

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
