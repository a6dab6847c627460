//! A sheet in the stored form. Never change version 1, add another.

use super::bits::{Reader, Writer};
use super::{Stored, VERSION, reader};
use crate::Flaw;
use lens_grid::sheet::{Markup, Paint, Sheet};
use lens_grid::{CandidateSet, Cell, CellSet, Digit};

/// One URL-safe word that holds all of a sheet.
pub fn encode_sheet(sheet: &Sheet) -> String {
    let mut out = Writer::default();
    for cell in Cell::all() {
        let digit = sheet.digits().digits_in(cell).first();
        digit.write(&mut out);
        if let Some(digit) = digit {
            out.flag(sheet.givens().contains(digit.at(cell)));
        }
    }
    write_marks(sheet.erased(), &mut out);
    write_marks(sheet.jottings(), &mut out);
    sheet.notes().write(&mut out);
    sheet.markup().write(&mut out);
    format!("{VERSION}{}", out.finish())
}

/// Reads what [`encode_sheet`] wrote.
pub fn decode_sheet(stored: &str) -> Result<Sheet, Flaw> {
    read_sheet(&mut reader(stored)?).ok_or(Flaw::DamagedText)
}

fn read_sheet(input: &mut Reader) -> Option<Sheet> {
    let (mut givens, mut entries) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for cell in Cell::all() {
        if let Some(digit) = Option::<Digit>::read(input)? {
            if input.flag()? { &mut givens } else { &mut entries }.insert(digit.at(cell));
        }
    }
    let (erased, jottings) = (read_marks(input)?, read_marks(input)?);
    let written = Sheet::written(givens, entries, jottings);
    Some(Sheet::restored(written, erased, Stored::read(input)?, Stored::read(input)?))
}

/// Whether there are any, and then for each cell whether it has any, and if so which.
fn write_marks(marks: CandidateSet, out: &mut Writer) {
    out.flag(!marks.is_empty());
    for cell in Cell::all().filter(|_| !marks.is_empty()) {
        let digits = marks.digits_in(cell);
        out.flag(!digits.is_empty());
        Digit::all().filter(|_| !digits.is_empty()).for_each(|digit| out.flag(digits.contains(digit)));
    }
}

fn read_marks(input: &mut Reader) -> Option<CandidateSet> {
    let mut marks = CandidateSet::EMPTY;
    if !input.flag()? {
        return Some(marks);
    }
    for cell in Cell::all() {
        let has_marks = input.flag()?;
        for digit in Digit::all().filter(|_| has_marks) {
            if input.flag()? {
                marks.insert(digit.at(cell));
            }
        }
    }
    Some(marks)
}

impl Stored for Markup {
    fn write(&self, out: &mut Writer) {
        for (_, cells, marks) in self.painted() {
            cells.write(out);
            marks.write(out);
        }
        self.arrows().to_vec().write(out);
        out.count(self.labels().len());
        for (cell, label) in self.labels() {
            cell.write(out);
            label.write(out);
        }
        self.highlights().write(out);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut painted = [(CellSet::EMPTY, CandidateSet::EMPTY); Paint::COUNT];
        for paint in &mut painted {
            *paint = (Stored::read(input)?, Stored::read(input)?);
        }
        let (arrows, mut labels) = (Stored::read(input)?, Vec::new());
        for _ in 0..input.count()? {
            labels.push((Stored::read(input)?, Stored::read(input)?));
        }
        Self::restored(painted, arrows, labels, Stored::read(input)?)
    }
}
