//! What a person can do to a sheet. No change is refused for breaking a rule of sudoku.

use serde::Deserialize;

use super::{Arrow, Highlights, Label, Markup, Notes, Paint, Sheet, in_cells};
use crate::{Breach, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};

/// One thing done to a sheet. Writing or painting what is already there takes it away again.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Writes givens, over whatever their cells hold.
    Give(Vec<Candidate>),
    /// Writes the player's digits, in any cells but the givens'.
    Enter(Vec<Candidate>),
    /// Writes pencil marks or rubs them out: the automatic ones if they are on show, else the player's own.
    Note(Vec<Candidate>),
    /// Takes one layer off some cells.
    Clear(#[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))] Vec<Cell>, Layer),
    /// Chooses which pencil marks are shown.
    Show(Notes),
    /// Takes the player's notes for all the candidates of their cells, and goes over to automatic ones.
    TrustNotes,
    /// Makes a step's placements, and then its eliminations.
    Conclude(Vec<Candidate>, Vec<Candidate>),
    /// Takes out wrong digits, and then writes back true pencil marks.
    Mend(Vec<Candidate>, Vec<Candidate>),
    /// Colours cells.
    PaintCells(#[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))] Vec<Cell>, Paint),
    /// Colours pencil marks.
    PaintMarks(Vec<Candidate>, Paint),
    /// Draws an arrow.
    Arrow(Arrow),
    /// Labels cells. An empty label takes theirs off.
    Label(#[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))] Vec<Cell>, Label),
    /// Chooses what is picked out.
    Highlight(Highlights),
    /// Replaces all the colours, arrows, labels and highlights.
    MarkUp(#[cfg_attr(feature = "typescript", ts(type = "Markup"))] Box<Markup>),
}

/// One of the things that a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// The givens, and any digits of the player's.
    Givens,
    /// The player's digits.
    Entries,
    /// The player's own notes are rubbed out. Automatic ones all come back.
    Notes,
    /// Colours, arrows and labels.
    Markup,
}

fn set(candidates: &[Candidate]) -> CandidateSet {
    candidates.iter().copied().collect()
}

fn cell_set(cells: &[Cell]) -> CellSet {
    cells.iter().copied().collect()
}

/// Adds `marks`, or takes them away if they are all there.
fn toggled(held: CandidateSet, marks: CandidateSet) -> CandidateSet {
    if marks.is_subset(&held) { held - marks } else { held | marks }
}

impl Sheet {
    /// The sheet after a change, unless that would give it too many arrows.
    pub fn changed(&self, change: &Change) -> Result<Self, Breach> {
        let mut sheet = self.clone();
        match change {
            Change::Give(digits) => sheet.give(super::one_each(set(digits))),
            Change::Enter(digits) => sheet.enter(super::one_each(set(digits))),
            Change::Note(marks) => sheet.note(set(marks) & self.allowed()),
            Change::Clear(cells, layer) => sheet.clear(cell_set(cells), *layer),
            Change::Show(notes) => sheet.notes = *notes,
            Change::TrustNotes => sheet.trust_notes(),
            Change::Conclude(placed, removed) => sheet.conclude(super::one_each(set(placed)), set(removed)),
            Change::Mend(wrong, erased) => {
                sheet.entries -= set(wrong);
                sheet.erased -= set(erased);
            }
            Change::PaintCells(cells, paint) => sheet.markup.paint_cells(cell_set(cells), *paint),
            Change::PaintMarks(marks, paint) => sheet.markup.paint_marks(set(marks), *paint),
            Change::Arrow(arrow) => sheet.markup.toggle_arrow(*arrow).then_some(()).ok_or(Breach::Crowded)?,
            Change::Label(cells, label) => sheet.markup.label(cell_set(cells), label),
            Change::MarkUp(markup) => sheet.markup.clone_from(markup),
            Change::Highlight(highlights) => {
                let digits: DigitSet = highlights.digits.iter().copied().collect();
                sheet.markup.highlights =
                    Highlights { digits: digits.iter().collect::<Vec<Digit>>(), ..*highlights };
            }
        }
        Ok(sheet)
    }

    /// The sheet at another position of its puzzle. The player's notes and markup stay.
    pub fn moved_to(&self, position: &Position) -> Self {
        Self { jottings: self.jottings, notes: self.notes, markup: self.markup.clone(), ..position.into() }
    }

    fn give(&mut self, digits: CandidateSet) {
        self.clear(digits.cells(), Layer::Givens);
        self.givens |= digits;
    }

    fn enter(&mut self, digits: CandidateSet) {
        let digits = digits - in_cells(self.givens.cells());
        let were_there = digits.is_subset(&self.entries);
        self.clear(digits.cells(), Layer::Entries);
        if !were_there {
            self.entries |= digits;
        }
    }

    fn note(&mut self, marks: CandidateSet) {
        if self.notes == Notes::Auto {
            self.erased = toggled(self.erased, marks);
        } else {
            self.jottings = toggled(self.jottings, marks);
            self.notes = Notes::Own;
        }
    }

    fn clear(&mut self, cells: CellSet, layer: Layer) {
        match layer {
            Layer::Givens => {
                self.givens -= in_cells(cells);
                self.entries -= in_cells(cells);
            }
            Layer::Entries => self.entries -= in_cells(cells),
            Layer::Notes if self.notes == Notes::Auto => self.erased -= in_cells(cells),
            Layer::Notes => self.jottings -= in_cells(cells),
            Layer::Markup => self.markup.clear(cells),
        }
    }

    fn trust_notes(&mut self) {
        let noted = in_cells((self.jottings & self.allowed()).cells()) & self.allowed();
        self.erased = (self.erased - noted) | (noted - self.jottings);
        self.notes = Notes::Auto;
    }

    fn conclude(&mut self, placed: CandidateSet, removed: CandidateSet) {
        self.entries |= placed - in_cells(self.digits().cells());
        self.erased |= removed;
        self.jottings -= removed;
    }
}
