//! HoDoKu's library line, `:technique:digits:cells:deleted:…`, and its short form `cells:deleted`.

use lens_messages::msg;
use lens_model::{Candidate, CandidateSet, Cell, Digit, Error, ErrorCode};

use super::line::NEARLY_81;
use crate::shared::entry::Entry;
use crate::shared::fault::wrong_count;
use crate::shared::parsed::Parsed;

/// `None` if the line is something else.
pub(super) fn read(line: &str) -> Option<Result<Parsed, Error>> {
    if !line.contains([':', '+']) || line.trim_start().starts_with('#') {
        return None;
    }
    let fields: Vec<&str> = line.split(':').collect();
    let (index, entries) = find_cells(&fields)?;
    let has_header = index >= 3 && fields[index - 2].starts_with(|it: char| it.is_ascii_digit());
    let has_placed = entries.iter().any(|entry| matches!(entry, Entry::Placed(_)));
    // Later fields describe the next step, and are not applied.
    let deleted = fields.get(index + 1).map(|field| triples(field));
    let deleted = match deleted {
        Some(Some(deleted)) => deleted,
        None if has_placed && !has_header => CandidateSet::EMPTY,
        _ if has_header || has_placed => {
            let message = msg!(hodoku_candidates);
            return Some(Err(Error::new(ErrorCode::Syntax, message)));
        }
        _ => return None,
    };
    if entries.len() != 81 {
        return Some(Err(wrong_count("hodoku", entries.len())));
    }
    Some(Parsed::new(&entries).and_then(|parsed| parsed.without(deleted)))
}

/// The field that ends with the cells, and the cells.
fn find_cells(fields: &[&str]) -> Option<(usize, Vec<Entry>)> {
    for (index, field) in fields.iter().enumerate() {
        if let Some(entries) = field.split_whitespace().last().and_then(entries) {
            return Some((index, entries));
        }
    }
    None
}

fn entries(cells: &str) -> Option<Vec<Entry>> {
    let mut characters = cells.chars();
    let mut entries = Vec::with_capacity(81);
    while let Some(character) = characters.next() {
        entries.push(match character {
            '.' | '0' => Entry::Blank,
            '+' => Entry::Placed(Digit::from_char(characters.next()?)?),
            _ => Entry::Given(Digit::from_char(character)?),
        });
    }
    NEARLY_81.contains(&entries.len()).then_some(entries)
}

fn triples(field: &str) -> Option<CandidateSet> {
    let triple = |word: &str| -> Option<Candidate> {
        let &[digit, row, column] = word.as_bytes() else { return None };
        let [digit, row, column] = [digit, row, column].map(|byte| Digit::from_char(byte.into()));
        Some(digit?.at(Cell::at(row?.index(), column?.index())?))
    };
    field.split_whitespace().map(triple).collect()
}
