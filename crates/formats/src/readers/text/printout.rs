//! Lists as programs write and print them: Python, NumPy, C and their kin.
//!
//! Only the innermost brackets matter. Each pair holds a row, nine written rows or a whole grid, and what
//! stands around them, such as `board =` or `dtype=int8`, is passed over.

use super::fields::{Field, field};
use super::line::{NEARLY_81, has_long_run};
use super::row::{Row, Shape};
use crate::shared::entry::Entry;

const BRACKETS: [[char; 2]; 3] = [['[', ']'], ['{', '}'], ['(', ')']];
/// A list may have a line for each of its cells.
const MOST_LINES: usize = 100;

/// The lists that start in the first line, which has that `number`, and how many lines they take.
pub(super) fn read(lines: &[&str], number: usize) -> Option<(Vec<Shape>, usize)> {
    let first = lines.first()?;
    let (lead, _) = first.split_once(['[', '{', '('])?;
    if !is_code(lead.trim(), first) || first.contains('|') {
        return None;
    }
    BRACKETS.into_iter().find_map(|brackets| {
        let used = lines_to_close(lines, brackets).unwrap_or(1);
        let text = lines[..used].join("\n");
        let shapes = shapes_in(&text, brackets, number);
        (!shapes.is_empty() && !has_long_run(&text)).then_some((shapes, used))
    })
}

/// Whether what stands before the first bracket is a name or an assignment, rather than a sentence.
fn is_code(lead: &str, line: &str) -> bool {
    !lead.starts_with('#') && (!lead.contains(' ') || lead.ends_with(':') || line.contains('='))
}

/// `None` unless the first line leaves an innermost list open, and a later one closes it.
fn lines_to_close(lines: &[&str], brackets: [char; 2]) -> Option<usize> {
    let [open, close] = brackets;
    lines[0].rmatches(brackets).next().filter(|last| last.starts_with(open))?;
    let mut later = lines[1..].iter().zip(2..=MOST_LINES);
    let (bracket, used) = later.find_map(|(line, used)| Some((line.matches(brackets).next()?, used)))?;
    bracket.starts_with(close).then_some(used)
}

fn shapes_in(text: &str, [open, close]: [char; 2], number: usize) -> Vec<Shape> {
    // In a sentence, a short list is no row of a smaller puzzle.
    let has_words = text.contains(|it: char| it.is_alphabetic());
    let narrowest = if has_words { 8 } else { 4 };
    let mut shapes = Vec::new();
    for (list, _) in text.split(open).skip(1).filter_map(|rest| rest.split_once(close)) {
        let items = items_of(list);
        if items.len() < narrowest {
            continue;
        }
        let row = |fields: Vec<Field>| Row { has_remark: has_words, ..Row::new(fields, number) };
        if let Some(rows) = written_rows(&items) {
            shapes.extend(rows.into_iter().map(row).map(Shape::Row));
        } else {
            shapes.extend(shape_of(row(items.into_iter().map(cell).collect())));
        }
    }
    shapes
}

fn items_of(list: &str) -> Vec<&str> {
    let list = list.trim().trim_end_matches(',');
    let items: Vec<&str> =
        if list.contains(',') { list.split(',').collect() } else { list.split_whitespace().collect() };
    items.into_iter().map(|item| item.trim().trim_matches(['"', '\'']).trim()).collect()
}

/// Strings of nine cells each.
fn written_rows(items: &[&str]) -> Option<Vec<Vec<Field>>> {
    let row = |item: &&str| {
        let entries = Entry::from_line(item).filter(|entries| (8..=10).contains(&entries.len()))?;
        Some(entries.into_iter().map(Ok).collect())
    };
    items.iter().map(row).collect()
}

fn cell(item: &str) -> Field {
    // NumPy prints `np.int64(5)` in a plain list, and `5.` in an array of floats.
    let wrapped = item.strip_prefix("np.").and_then(|call| call.split_once('(')?.1.strip_suffix(')'));
    let value = wrapped.unwrap_or(item);
    let value = value.strip_suffix('.').filter(|whole| !whole.is_empty()).unwrap_or(value);
    let value = if value == "-1" { "0" } else { value };
    // Any other number would pass for pencil marks.
    if value.len() > 1 && value.parse::<i64>().is_ok() { Err(value.to_owned()) } else { field(value) }
}

/// A wrong number or one stray word is left for the grid to name.
fn shape_of(row: Row) -> Option<Shape> {
    let faults = || row.fields.iter().filter_map(|field| field.as_ref().err());
    let words = faults().filter(|text| text.parse::<i64>().is_err()).count();
    match row.fields.len() {
        count if NEARLY_81.contains(&count) && faults().count() == 0 => Some(Shape::Flat(row)),
        ..=30 if words <= 1 => Some(Shape::Row(row)),
        _ => None,
    }
}
