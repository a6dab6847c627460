//! Decides what one line of text is.

use std::ops::Range;

use super::fields::{self, Field, field, is_blank, is_rule_character, is_rule_word};
use super::line::NEARLY_81;
use super::remark;
use crate::shared::entry::Entry;

const NARROWEST: usize = 4;

#[derive(Clone)]
pub(super) struct Row {
    pub number: usize,
    pub fields: Vec<Field>,
    /// The character that the row uses for blanks, where a rule could be made of it too.
    pub rule_like_blank: Option<char>,
    /// From a table, where empty rows and columns around the grid are common.
    pub is_tabular: bool,
    /// In a table, the fields from the first to the last that have anything in them, if only a zero.
    pub written: Range<usize>,
    pub has_bars: bool,
    /// Words stood beside it, so it may be a sentence that starts with digits.
    pub has_remark: bool,
    /// A blank line or a rule stands above it.
    pub follows_gap: bool,
}

impl Row {
    pub fn new(fields: Vec<Field>, number: usize) -> Self {
        Self {
            number,
            written: 0..fields.len(),
            fields,
            rule_like_blank: None,
            is_tabular: false,
            has_bars: false,
            has_remark: false,
            follows_gap: false,
        }
    }

    fn cut(line: &str, number: usize) -> Self {
        let row = match fields::table(line) {
            Some(texts) => Self::from_table(&texts, number),
            None => Self::new(fields::spaced(line), number),
        };
        let rule_like_blank = ['-', '*', '_'].into_iter().find(|&it| line.contains(it));
        Self { rule_like_blank, has_bars: line.contains('|'), ..row }
    }

    fn from_table(texts: &[&str], number: usize) -> Self {
        let cells = remark::before_in_table(texts);
        let start = cells.iter().take_while(|text| text.is_empty()).count();
        let end = cells.iter().rposition(|text| !text.is_empty()).map_or(start, |last| last + 1);
        let row = Self::new(cells.iter().copied().map(field).collect(), number);
        Self { is_tabular: true, written: start..end, has_remark: cells.len() < texts.len(), ..row }
    }

    fn faults(&self) -> usize {
        self.fields.iter().filter(|field| field.is_err()).count()
    }

    /// Whether it crosses two or three grids that stand side by side.
    pub fn is_of_several_grids(&self) -> bool {
        matches!(self.fields.len(), 18 | 27) && self.faults() == 0
    }

    pub fn is_empty(&self) -> bool {
        self.fields.iter().all(is_blank)
    }

    /// Whether it numbers the columns.
    pub fn is_header(&self) -> bool {
        let last_nine = &self.fields[self.fields.len().saturating_sub(9)..];
        counts_up(last_nine.iter()) || counts_up(self.fields.iter().filter(|field| !is_blank(field)))
    }
}

/// Whether the fields are the labels 1 to 9, or 0 to 8.
pub(super) fn counts_up<'a>(fields: impl Iterator<Item = &'a Field>) -> bool {
    let numbers: Vec<Option<u8>> = fields.map(number_in).collect();
    numbers.iter().copied().eq((1..=9).map(Some)) || numbers.iter().copied().eq((0..=8).map(Some))
}

fn number_in(field: &Field) -> Option<u8> {
    match field {
        Ok(Entry::Blank) => Some(0),
        Ok(Entry::Marks(marks)) => Some(marks.single()?.value()),
        _ => None,
    }
}

pub(super) enum Shape {
    /// A blank line or a rule.
    Gap,
    Row(Row),
    /// A whole grid that has lost its line breaks.
    Flat(Row),
    Other,
}

pub(super) fn read(line: &str, number: usize) -> Shape {
    let whole = shape_of(line, number);
    let is_settled = match &whole {
        Shape::Gap | Shape::Flat(_) => true,
        Shape::Row(row) => row.is_of_several_grids() || (row.is_tabular && row.faults() == 0),
        Shape::Other => false,
    };
    if is_settled {
        return whole;
    }
    match remark::before(line).map(|cells| shape_of(cells, number)) {
        Some(Shape::Row(row)) => Shape::Row(Row { has_remark: true, ..row }),
        Some(Shape::Gap) => Shape::Gap,
        _ => whole,
    }
}

fn shape_of(line: &str, number: usize) -> Shape {
    let row = Row::cut(line, number);
    let (count, faults) = (row.fields.len(), row.faults());
    let is_blank_row = count == 9 && faults == 0 && !line.contains(['+', '=', ':']);
    let holds_cells = is_blank_row || is_dotted(line) || (row.is_tabular && faults == 0);
    if !holds_cells && is_rule(line) {
        return Shape::Gap;
    }
    match (count, faults) {
        (_, 0) if NEARLY_81.contains(&count) && is_evenly_cut(line) => Shape::Flat(row),
        (NARROWEST..=30, 0) | (8..=10, 1) => Shape::Row(row),
        _ => Shape::Other,
    }
}

/// Some programs draw the top corners of a frame with commas.
fn is_rule(line: &str) -> bool {
    line.chars().all(|it| is_rule_character(it) || it == ',')
}

/// Whether a line that is no row was probably meant as one.
pub(super) fn resembles_a_row(line: &str) -> bool {
    let words = line.split([' ', '\t', '|', ',', ';']).filter(|word| !word.is_empty()).take(9);
    let cells = words.filter(|word| field(word).is_ok()).count();
    cells >= 5 || (line.matches('|').count() >= 2 && line.contains(|it: char| it.is_ascii_digit()))
}

/// Dots alone are empty cells; rules have other characters too.
fn is_dotted(line: &str) -> bool {
    line.contains('.') && line.chars().all(|it| ". |\t".contains(it))
}

/// Tells cells in groups from one run of cells that is followed by a rating or a number.
fn is_evenly_cut(line: &str) -> bool {
    line.split([' ', '\t', ',', ';', '|', '/'])
        .filter(|word| !is_rule_word(word))
        .all(|word| word.len() <= 27)
}
