//! Turns nine rows, or one row of 81 cells, into a puzzle.

use lens_messages::msg;
use lens_model::{Error, ErrorCode};

use super::fields::is_blank;
use super::margin;
use super::row::{Row, counts_up};
use crate::shared::entry::Entry;
use crate::shared::fault::{stray, wrong_count, wrong_row};

/// Among blanks, this few cells with several digits are more likely typing slips than notes.
const MOST_SLIPS: usize = 3;

pub(super) fn from_rows(rows: &mut [Row]) -> Result<Vec<Entry>, Error> {
    if rows.iter().all(|row| row.is_tabular) {
        drop_unwritten_fields(rows);
        even_out_remarks(rows);
    }
    drop_row_numbers(rows);
    drop_empty_columns(rows)?;
    let mut entries = Vec::with_capacity(81);
    for (index, row) in rows.iter().enumerate() {
        entries.extend(entries_of(row, index).map_err(|error| error.at(row.number, 1))?);
    }
    from_entries(entries)
}

/// A whole grid that has lost its line breaks.
pub(super) fn from_flat(row: Row) -> Result<Vec<Entry>, Error> {
    match row.fields.len() {
        81 => from_entries(row.fields.into_iter().flatten().collect()),
        cells => Err(wrong_count("line", cells)),
    }
}

/// They may stand on the left, on the right, or both.
fn drop_row_numbers(rows: &mut [Row]) {
    let is_wide = |rows: &[Row]| rows.iter().all(|row| row.fields.len() > 9);
    if is_wide(rows) && counts_up(rows.iter().filter_map(|row| row.fields.first())) {
        for row in rows.iter_mut() {
            row.fields.drain(..1);
        }
    }
    if is_wide(rows) && counts_up(rows.iter().filter_map(|row| row.fields.last())) {
        for row in rows {
            row.fields.pop();
        }
    }
}

/// Where nine columns are written out, if only with zeros, the separators beyond them are no cells.
fn drop_unwritten_fields(rows: &mut [Row]) {
    let first = &rows[0];
    // Otherwise one row may have a separator too many among its cells.
    let are_alike = rows.iter().all(|row| row.fields.len() == first.fields.len())
        || rows.iter().all(|row| row.written == first.written);
    let start = rows.iter().map(|row| row.written.start).min().unwrap_or(0);
    let end = rows.iter().filter(|row| !row.written.is_empty()).map(|row| row.written.end).max().unwrap_or(0);
    if are_alike && end >= start + 9 {
        for row in rows {
            row.fields.truncate(end);
            row.fields.drain(..start);
        }
    }
}

/// A row that was cut at its remark may have kept more empty fields than the others, or fewer.
fn even_out_remarks(rows: &mut [Row]) {
    let plain = rows.iter().find(|row| !row.has_remark).unwrap_or(&rows[0]);
    let width = plain.fields.len();
    for row in rows.iter_mut().filter(|row| row.has_remark) {
        if row.fields.iter().skip(width).all(is_blank) {
            row.fields.resize(width, Ok(Entry::Blank));
        }
    }
}

fn drop_empty_columns(rows: &mut [Row]) -> Result<(), Error> {
    let width = rows[0].fields.len();
    if width <= 9 || !rows.iter().all(|row| row.is_tabular && row.fields.len() == width) {
        return Ok(());
    }
    let is_empty: Vec<bool> =
        (0..width).map(|column| rows.iter().all(|row| is_blank(&row.fields[column]))).collect();
    if margin::leaves_doubt(&is_empty) {
        let message = msg!(doubtful_columns, width);
        return Err(Error::new(ErrorCode::CellCount, message));
    }
    for row in rows {
        margin::trim(&mut row.fields, &is_empty);
    }
    Ok(())
}

/// `index` is the row's place in its grid, from 0.
fn entries_of(row: &Row, index: usize) -> Result<Vec<Entry>, Error> {
    if row.fields.len() != 9 {
        return Err(wrong_row(index, row.fields.len()));
    }
    let mut entries = Vec::with_capacity(9);
    for (column, field) in row.fields.iter().enumerate() {
        match field {
            Ok(entry) => entries.push(*entry),
            Err(text) => return Err(stray(text, index, column)),
        }
    }
    Ok(entries)
}

fn from_entries(mut entries: Vec<Entry>) -> Result<Vec<Entry>, Error> {
    // A pencil-mark grid has no blanks. Beside blanks, a lone digit is no pencil mark.
    if entries.contains(&Entry::Blank) {
        refuse_slips(&entries)?;
        for entry in &mut entries {
            if let Entry::Marks(marks) = *entry
                && let Some(digit) = marks.single()
            {
                *entry = Entry::Digit(digit);
            }
        }
    }
    Ok(entries)
}

fn refuse_slips(entries: &[Entry]) -> Result<(), Error> {
    let mut crowded = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if let Entry::Marks(marks) = entry
            && marks.len() > 1
        {
            crowded.push((index, marks));
        }
    }
    match crowded.first() {
        Some((index, marks)) if crowded.len() <= MOST_SLIPS => {
            Err(stray(&marks.to_string(), index / 9, index % 9))
        }
        _ => Ok(()),
    }
}
