use lens_model::{Arrow, Candidate, Cell, Digit};
use serde::Deserialize;

use crate::palette::Palette;
use crate::{Colors, Theme};

/// How to show a diagram. The default is the whole step, in the light theme, as for print.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct View {
    /// The whole grid by default.
    pub layout: Option<Layout>,
    /// How many pixels wide a strip is, which wraps to fit. From 240 to 2,000, and 640 by default.
    pub width: Option<f64>,
    /// Whether a strip shows a net's side branches. By default it does if the net has at most 40 links.
    pub unfolded: Option<bool>,
    /// The side branches that go against that, each by the index of the node that it leads to.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>"))]
    pub toggled: Vec<usize>,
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
    /// A square of the board alone, with no labels, map or legend, as for a thumbnail.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub bare: bool,
    /// For someone who knows no terms: only the pencil marks that the step needs. A single has none, and
    /// shades the lines that its digits block. Only a hard step has labels and a legend.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub plain: bool,
    /// In black and white, as for a school's printer.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub greyscale: bool,
    /// The pencil marks to show in place of the candidates, while no step is shown.
    pub notes: Option<Vec<Candidate>>,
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

impl View {
    pub(crate) fn palette(&self) -> Palette {
        Palette::new(self.theme.unwrap_or_default(), self.colors.unwrap_or_default())
    }
}

/// The three pictures of one graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// All nine rows and columns.
    #[default]
    Grid,
    /// The rows and columns that the step uses, large. A step that uses nearly all gives the grid.
    CloseUp,
    /// The argument laid flat, in reading order. A step with no links gives its close-up.
    Strip,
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
    /// Links that could come next in a chain.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Arrow>>", optional))]
    pub offered: Vec<Arrow>,
}

/// What the reader is pointing at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Pointer {
    /// An index into the step's links.
    Link(usize),
    /// An index into the step's nodes.
    Node(usize),
    /// A conclusion, whose causes light up, or a candidate of some nodes, which do.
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
