//! A sheet in the stored form. Never change version 1, add another.

use super::bits::{Reader, Writer};
use super::{Stored, VERSION, reader};
use crate::grid::{CandidateSet, Cell, Digit};
use crate::proof::Flaw;
use crate::sheet::{Markup, Paint, Sheet};

impl Sheet {
    /// One URL-safe word that holds all of it.
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        for cell in Cell::all() {
            let digit = self.digits().digits_in(cell).first();
            digit.write(&mut out);
            if let Some(digit) = digit {
                out.flag(self.givens.contains(digit.at(cell)));
            }
        }
        write_marks(self.erased, &mut out);
        write_marks(self.jottings, &mut out);
        self.notes.write(&mut out);
        self.markup.write(&mut out);
        format!("{VERSION}{}", out.finish())
    }

    pub(crate) fn unpack(stored: &str) -> Result<Self, Flaw> {
        Self::read(&mut reader(stored)?).ok_or(Flaw::DamagedText)
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut sheet = Self::default();
        for cell in Cell::all() {
            if let Some(digit) = Option::<Digit>::read(input)? {
                if input.flag()? { &mut sheet.givens } else { &mut sheet.entries }.insert(digit.at(cell));
            }
        }
        Some(Self {
            erased: read_marks(input)?,
            jottings: read_marks(input)?,
            notes: Stored::read(input)?,
            markup: Stored::read(input)?,
            ..sheet
        })
    }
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
        self.arrows.write(out);
        out.count(self.labels.len());
        for (cell, label) in &self.labels {
            cell.write(out);
            label.write(out);
        }
        self.highlights.write(out);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut markup = Self::default();
        for paint in 0..Paint::COUNT {
            markup.cells[paint] = Stored::read(input)?;
            markup.marks[paint] = Stored::read(input)?;
        }
        markup.arrows = Stored::read(input)?;
        for _ in 0..input.count()? {
            markup.labels.push((Stored::read(input)?, Stored::read(input)?));
        }
        markup.highlights = Stored::read(input)?;
        let is_bounded = markup.arrows.len() <= Self::MOST_ARROWS
            && markup.labels.len() <= 81
            && markup.highlights.digits.len() <= 9;
        is_bounded.then_some(markup)
    }
}
