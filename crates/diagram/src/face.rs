//! The digits and pencil marks that a picture shows, which need not make a position.

use lens_model::{Candidate, CandidateSet, CellSet, Position, Sheet};

pub(crate) struct Face {
    pub digits: CandidateSet,
    pub givens: CellSet,
    pub marks: CandidateSet,
    pub clashes: CellSet,
    /// The marks are all the candidates, so that counting them means something.
    pub is_complete: bool,
}

impl Face {
    pub fn of_position(position: &Position) -> Self {
        let (digits, givens, marks) = (position.placed(), position.givens(), *position.candidates());
        Self { digits, givens, marks, clashes: CellSet::EMPTY, is_complete: true }
    }

    pub fn of_sheet(sheet: &Sheet) -> Self {
        Self {
            digits: sheet.digits(),
            givens: sheet.givens().cells(),
            marks: sheet.marks(),
            clashes: sheet.clashes(),
            is_complete: sheet.notes() == lens_model::Notes::Auto,
        }
    }

    /// With those notes in place of its marks.
    pub fn noted(&self, notes: &[Candidate]) -> Self {
        Self { marks: notes.iter().copied().collect(), is_complete: false, ..*self }
    }

    pub fn bivalue(&self) -> CellSet {
        let [_, twice, thrice] = self.marks.tally();
        twice - thrice
    }
}
