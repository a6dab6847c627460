//! Turns a block of rows into grids, once its labels, titles and padding are gone.

use lens_model::{Digit, Error, House};

use super::row::{Field, Row};
use crate::sheet::{Entry, Sheet, other_size, stray, wrong_count, wrong_height, wrong_row};

/// Fewer rows than this may be any line of numbers.
const FEWEST_ROWS: usize = 5;
/// Among blanks, this few cells with several digits are more likely typing slips than notes.
const MOST_SLIPS: usize = 3;

/// Rows that follow each other with nothing but blank lines and rules between them.
#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    in_gap: bool,
}

fn is_blank(field: &Field) -> bool {
    *field == Ok(Entry::Blank)
}

fn counts_up<'a>(fields: impl Iterator<Item = &'a Field>) -> bool {
    let fields: Vec<&Field> = fields.collect();
    let from = |first: u32| {
        (first..first + 9).map(|n| Ok(Digit::new(n).map_or(Entry::Blank, |digit| Entry::Marks(digit.into()))))
    };
    [0, 1].into_iter().any(|first| from(first).eq(fields.iter().map(|&field| field.clone())))
}

impl Row {
    fn is_empty(&self) -> bool {
        self.fields.iter().all(is_blank)
    }

    fn is_header(&self) -> bool {
        counts_up(self.fields.iter().skip(self.fields.len().saturating_sub(9)))
            || counts_up(self.fields.iter().filter(|field| !is_blank(field)))
    }
}

impl Block {
    pub fn gap(&mut self) {
        self.in_gap = true;
    }

    pub fn push(&mut self, row: Row) {
        self.rows.push(Row { follows_gap: std::mem::take(&mut self.in_gap), ..row });
    }

    pub fn is_scrap(&self) -> bool {
        self.rows.iter().filter(|row| !row.is_empty()).count() < FEWEST_ROWS && self.rows.len() != 9
    }

    pub fn sheets(mut self) -> Result<Vec<Sheet>, Error> {
        self.drop_rules();
        let side = self.rows.len();
        if side > 1
            && side != 9
            && side != 10
            && self.rows.iter().all(|row| row.fields.len() == side && !row.is_empty())
        {
            return Err(other_size(side).at(self.rows[0].number, 1));
        }
        self.drop_captions();
        if self.rows.len() < 2 {
            return Ok(Vec::new());
        }
        let has_gaps = self.rows[1..].iter().any(|row| row.follows_gap);
        let parts_cleanly = !has_gaps || self.rows.iter().step_by(9).skip(1).all(|row| row.follows_gap);
        if !self.rows.len().is_multiple_of(9) || !parts_cleanly {
            return Err(wrong_height(self.rows.len()).at(self.rows[0].number, 1));
        }
        self.rows.chunks_mut(9).map(|rows| grid(rows).map_err(|error| error.at(rows[0].number, 1))).collect()
    }

    /// Nine dashes are an empty row only where the other rows use dashes for blanks.
    fn drop_rules(&mut self) {
        let blanks: Vec<char> = self
            .rows
            .iter()
            .filter(|row| !row.is_empty())
            .filter_map(|row| row.rule_like_blank)
            .take(9)
            .collect();
        let mut after_rule = false;
        self.rows.retain_mut(|row| {
            row.follows_gap |= after_rule;
            after_rule = row.is_empty() && row.rule_like_blank.is_some_and(|it| !blanks.contains(&it));
            !after_rule
        });
    }

    /// Column numbers, a date above the grid, and a spreadsheet's empty rows around it.
    fn drop_captions(&mut self) {
        let framed = self.rows.iter().any(|row| row.has_bars);
        self.rows.retain(|row| !(framed && !row.has_bars && row.is_header()));
        let is_padding = |row: &&Row| row.is_tabular && row.is_empty();
        let excess = self.rows.len() % 9;
        let is_caption = |row: &&Row| {
            row.is_header()
                || (!row.is_tabular && row.fields.len() != 9)
                || row.fields.iter().any(Result::is_err)
        };
        let above =
            self.rows.iter().take(excess.min(2)).rposition(|row| is_caption(&row)).map_or(0, |last| last + 1);
        let below = self.rows.iter().rev().take(excess - above).take_while(is_caption).count();
        if self.rows.len() > 9 {
            self.rows.truncate(self.rows.len() - below);
            self.rows.drain(..above);
        }
        let (leading, trailing) = (
            self.rows.iter().take_while(is_padding).count(),
            self.rows.iter().rev().take_while(is_padding).count(),
        );
        if let Some(kept) = middle_nine(self.rows.len(), leading, trailing) {
            self.rows.truncate(kept.end);
            self.rows.drain(..kept.start);
        }
    }
}

/// Which nine of `length` rows or columns are the grid, if the empty ones at its ends leave no doubt.
fn middle_nine(length: usize, leading: usize, trailing: usize) -> Option<std::ops::Range<usize>> {
    let excess = length.checked_sub(9)?;
    let (earliest, latest) = (excess.saturating_sub(trailing), leading.min(excess));
    (earliest == latest).then_some(earliest..earliest + 9)
}

fn grid(rows: &mut [Row]) -> Result<Sheet, Error> {
    let wide = |rows: &[Row]| rows.iter().all(|row| row.fields.len() > 9);
    if wide(rows) && counts_up(rows.iter().filter_map(|row| row.fields.first())) {
        rows.iter_mut().for_each(|row| drop(row.fields.remove(0)));
    }
    if wide(rows) && counts_up(rows.iter().filter_map(|row| row.fields.last())) {
        rows.iter_mut().for_each(|row| drop(row.fields.pop()));
    }
    let width = rows[0].fields.len();
    if rows.iter().all(|row| row.is_tabular && row.fields.len() == width) {
        let is_empty = |&column: &usize| rows.iter().all(|row| is_blank(&row.fields[column]));
        let (leading, trailing) =
            ((0..width).take_while(is_empty).count(), (0..width).rev().take_while(is_empty).count());
        if let Some(kept) = middle_nine(width, leading, trailing) {
            rows.iter_mut().for_each(|row| row.fields = row.fields[kept.clone()].to_vec());
        }
    }
    let mut entries = Vec::with_capacity(81);
    for (row, house) in rows.iter().zip(House::all()) {
        if row.fields.len() != 9 {
            return Err(wrong_row(house.offset(), row.fields.len()).at(row.number, 1));
        }
        for (column, field) in row.fields.iter().enumerate() {
            entries
                .push(field.clone().map_err(|text| stray(&text, house.offset(), column).at(row.number, 1))?);
        }
    }
    sheet(entries)
}

pub(super) fn flat(row: Row) -> Result<Sheet, Error> {
    match row.fields.len() {
        81 => sheet(row.fields.into_iter().flatten().collect()),
        cells => Err(wrong_count("This line", cells)),
    }
}

fn sheet(mut entries: Vec<Entry>) -> Result<Sheet, Error> {
    let noted: Vec<usize> = (0..entries.len())
        .filter(|&i| matches!(entries[i], Entry::Marks(marks) if marks.len() > 1))
        .collect();
    if entries.contains(&Entry::Blank) {
        if let (Some(&slip), true) = (noted.first(), noted.len() <= MOST_SLIPS)
            && let Entry::Marks(marks) = entries[slip]
        {
            return Err(stray(&marks.to_string(), slip / 9, slip % 9));
        }
        // Beside blanks, a lone digit is no pencil mark.
        for entry in &mut entries {
            if let Entry::Marks(marks) = *entry {
                *entry = marks.single().map_or(*entry, Entry::Digit);
            }
        }
    }
    Sheet::new(&entries)
}
