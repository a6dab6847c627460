//! What a person has in front of them, kept exactly as it was entered.
//!
//! A [`Position`] is consistent, and is what the solver takes. A [`Sheet`] may clash, lack notes or come
//! from a misread picture. A position is derived from it, and deriving never changes it.

mod change;
mod markup;
mod record;
mod review;

pub use change::{Change, Layer};
pub use markup::{Arrow, ArrowKind, Highlights, Label, Markup, Paint};
pub use record::{MarkupRecord, Painted};
use serde::{Deserialize, Serialize};

use crate::{Breach, Candidate, CandidateSet, CellSet, DigitSet, Position};

/// Givens, a player's digits and notes, and markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    // A cell has at most one given or entry.
    pub(crate) givens: CandidateSet,
    pub(crate) entries: CandidateSet,
    /// Candidates that have been ruled out. They stay so whatever digits come and go.
    pub(crate) erased: CandidateSet,
    /// The player's own notes, which say nothing about the candidates that they leave out.
    pub(crate) jottings: CandidateSet,
    pub(crate) notes: Notes,
    pub(crate) markup: Markup,
}

/// Which pencil marks a sheet shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Notes {
    /// Every candidate that the digits allow and that has not been ruled out.
    #[default]
    Auto,
    /// What the player has written, which may be partial.
    Own,
    /// None. The player's own are kept.
    Hidden,
}

fn in_cells(cells: CellSet) -> CandidateSet {
    CandidateSet::product(DigitSet::ALL, cells)
}

/// The first candidate in each cell.
fn one_each(candidates: CandidateSet) -> CandidateSet {
    candidates.cells().iter().filter_map(|cell| Some(candidates.digits_in(cell).first()?.at(cell))).collect()
}

impl From<&Position> for Sheet {
    fn from(position: &Position) -> Self {
        let givens = position.placed() & in_cells(position.givens());
        Self { givens, entries: position.placed() - givens, erased: position.erased(), ..Self::default() }
    }
}

impl Sheet {
    /// A sheet as somebody wrote it. The digits may clash; `notes` become the player's own.
    pub fn written(givens: CandidateSet, entries: CandidateSet, notes: CandidateSet) -> Self {
        let givens = one_each(givens);
        let entries = one_each(entries - in_cells(givens.cells()));
        let shown = if notes.is_empty() { Notes::Auto } else { Notes::Own };
        Self { givens, entries, jottings: notes, notes: shown, ..Self::default() }
    }

    /// A sheet as it was stored: [`written`](Self::written), with all that has been done to it since.
    pub fn restored(written: Self, erased: CandidateSet, notes: Notes, markup: Markup) -> Self {
        Self { erased, notes, markup, ..written }
    }

    /// The candidates that have been ruled out, whatever digits come and go.
    pub fn erased(&self) -> CandidateSet {
        self.erased
    }

    /// The player's own notes, on show or not.
    pub fn jottings(&self) -> CandidateSet {
        self.jottings
    }

    /// The digits that came with the puzzle.
    pub fn givens(&self) -> CandidateSet {
        self.givens
    }

    /// The givens and the player's digits.
    pub fn digits(&self) -> CandidateSet {
        self.givens | self.entries
    }

    /// Which pencil marks it shows.
    pub fn notes(&self) -> Notes {
        self.notes
    }

    /// The player's colours, arrows, labels and highlights.
    pub fn markup(&self) -> &Markup {
        &self.markup
    }

    /// The candidates of open cells that see no digit of their own.
    fn allowed(&self) -> CandidateSet {
        let open = in_cells(CellSet::ALL - self.digits().cells());
        self.digits().iter().fold(open, |allowed, digit| allowed - digit.rivals())
    }

    /// What the solver takes for the pencil marks, whatever the player has noted.
    fn candidates(&self) -> CandidateSet {
        self.allowed() - self.erased
    }

    /// The pencil marks that are on show. A note that a digit rules out is put away until that digit goes.
    pub fn marks(&self) -> CandidateSet {
        match self.notes {
            Notes::Auto => self.candidates(),
            Notes::Own => self.jottings & self.allowed(),
            Notes::Hidden => CandidateSet::EMPTY,
        }
    }

    /// The candidates that are missing from cells where the player has made notes.
    pub fn overlooked(&self) -> CandidateSet {
        let noted = (self.jottings & self.allowed()).cells();
        (self.candidates() - self.jottings) & in_cells(noted)
    }

    /// The player's notes in open cells that a digit rules out.
    pub fn ruled_out(&self) -> CandidateSet {
        self.jottings - self.allowed() - in_cells(self.digits().cells())
    }

    /// The cells whose digit is repeated in a house.
    pub fn clashes(&self) -> CellSet {
        let digits = self.digits();
        let is_repeated = |digit: &Candidate| digits[digit.digit].meets(digit.cell.peers());
        digits.iter().filter(is_repeated).map(|digit| digit.cell).collect()
    }

    /// What the solver takes. It fails if digits clash, or if a cell has no candidate left.
    pub fn position(&self) -> Result<Position, Breach> {
        Position::assembled(self.digits(), self.givens.cells(), self.erased)
    }
}
