use lens_model::{Candidate, Cell, Digit};
use serde::Deserialize;

use crate::{Colors, Theme};

/// How to show a diagram. The default is the whole step, in the light theme, as for print.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct View {
    /// Light by default.
    pub theme: Option<Theme>,
    /// Replacements for the theme's colours.
    pub colors: Option<Colors>,
    /// Shows the walk-through as far as this sentence, which is lit.
    pub sentence: Option<usize>,
    /// How much of that sentence's links is drawn, from 0 to 1.
    pub progress: Option<f64>,
    /// Lights one part of the step, and what it rests on.
    pub pointer: Option<Pointer>,
    /// Shows the position without the step.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub conceal: bool,
    /// Leaves out every digit and pencil mark that takes no part in the step.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub schematic: bool,
    /// For someone who knows no terms: only the pencil marks that the step needs. A single has none, and
    /// shades the lines that its digits block. Only a hard step has labels and a legend.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub plain: bool,
    /// Candidates that the player has struck out.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Candidate>>"))]
    pub marked: Vec<Candidate>,
    /// It needs no step.
    pub highlight: Option<Highlight>,
    /// The cell that keys would edit.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub cursor: Option<Cell>,
    /// Cells to look at.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    pub hinted: Vec<Cell>,
    /// Cells that hold a mistake.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    pub faulty: Vec<Cell>,
}

/// What a player is in the middle of. It is shown live, and never printed.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Activity {
    /// The cells that keys would change.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
    pub selected: Vec<Cell>,
    /// Pencil marks to notice.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Candidate>>", optional))]
    pub ringed: Vec<Candidate>,
}

/// What the reader is pointing at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Pointer {
    /// An index into the step's links.
    Link(usize),
    /// A conclusion, whose causes light up.
    Candidate(Candidate),
    /// A row of the step's table.
    Row(usize),
}

/// An aid for finding steps by eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Highlight {
    /// A digit's pencil marks.
    Digit(#[cfg_attr(feature = "typescript", ts(as = "u8"))] Digit),
    /// A digit and its strong links.
    Links(#[cfg_attr(feature = "typescript", ts(as = "u8"))] Digit),
    /// The cells with two pencil marks.
    Bivalue,
}
