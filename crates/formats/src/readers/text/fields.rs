//! Cuts one line of text into cells.

use super::line::NEARLY_81;
use super::token;
use crate::shared::entry::Entry;

/// A line of at least this many words is read word by word; a shorter one, character by character.
const FEWEST_WORDS: usize = 7;

/// A cell, or the text that stood where one should be.
pub(super) type Field = Result<Entry, String>;

pub(super) fn is_blank(field: &Field) -> bool {
    *field == Ok(Entry::Blank)
}

pub(super) fn field(text: &str) -> Field {
    token::read(text).ok_or_else(|| text.to_owned())
}

pub(super) fn is_rule_character(character: char) -> bool {
    "-=+|*:'._~ \t".contains(character)
}

/// The text of each field, if the line is a row of a table.
pub(super) fn table(line: &str) -> Option<Vec<&str>> {
    delimited(line).or_else(|| ruled(line))
}

/// Tab-, semicolon- or comma-separated fields.
fn delimited(line: &str) -> Option<Vec<&str>> {
    let is_used = |&delimiter: &char| line.matches(delimiter).count() >= 5 && !line.contains('|');
    let delimiter = ['\t', ';', ','].into_iter().find(is_used)?;
    let fields: Vec<&str> = line.split(delimiter).map(|field| field.trim_matches([' ', '"', '\''])).collect();
    let labelled = fields.len() > 9 && is_label(fields[0]);
    Some(fields[usize::from(labelled)..].to_vec())
}

/// A Markdown table's row, or a row of a grid in which every cell is ruled.
fn ruled(line: &str) -> Option<Vec<&str>> {
    let mut fields: Vec<&str> = line.trim().split('|').collect();
    if fields.len() < 8 || fields.iter().any(|field| field.trim().contains(' ')) {
        return None;
    }
    if fields.len() > 9 && (fields[0].is_empty() || is_label(fields[0].trim())) {
        fields.remove(0);
        fields.pop_if(|last| last.is_empty());
    }
    if fields.len() > 9 {
        // Double bars between the boxes.
        fields.retain(|field| !field.is_empty());
    }
    if fields.len() > 9 && is_label(fields[0].trim()) {
        fields.remove(0);
    }
    Some(fields.into_iter().map(str::trim).collect())
}

/// `A`, `r4` or `4:` in front of a row. Plain numbers are left for the grid to judge.
pub(super) fn is_label(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'] | [b'1'..=b'9' | b'A'..=b'J', b':' | b')'])
}

pub(super) fn is_rule_word(word: &str) -> bool {
    word.len() > 3
        && word.chars().all(is_rule_character)
        && word.contains(['-', '='])
        && word.contains(['+', '=', '.', '\'', '*', ':'])
}

/// A row without delimiters, whose cells are either its words or its characters.
pub(super) fn spaced(line: &str) -> Vec<Field> {
    let words = with_starred_cells_apart(words_of(line));
    if is_a_cell_to_a_word(&words) {
        return words.into_iter().map(field).collect();
    }
    let characters = words.iter().flat_map(|word| word.chars()).filter(|&it| it != '!');
    characters.take(2 * NEARLY_81.end()).map(|it| field(it.encode_utf8(&mut [0; 4]))).collect()
}

/// A star that marks a digit may take the place of the space after it, as in `6*.` or `9*5`.
fn with_starred_cells_apart(words: Vec<&str>) -> Vec<&str> {
    let is_one_cell = |word: &&str| matches!(word.as_bytes(), [_] | [b'1'..=b'9', b'*']);
    let apart: Vec<&str> = words.iter().flat_map(|word| word.split_inclusive('*')).collect();
    if words.len() < 9 && apart.len() == 9 && apart.iter().all(is_one_cell) { apart } else { words }
}

/// The row without the commas of cells such as `(2,3,5)`, if it has those and nine cells.
pub(super) fn without_commas_in_cells(line: &str) -> Option<String> {
    if !line.contains(',') || !line.contains(['(', '{', '[']) {
        return None;
    }
    let is_listed = |word: &str| word.starts_with(['(', '{', '[']) && word.ends_with([')', '}', ']']);
    let is_cell =
        |word: &&str| (is_listed(word) || !word.contains(',')) && field(&word.replace(',', "")).is_ok();
    let words = words_of(line);
    (words.len() == 9 && words.iter().all(is_cell)).then(|| line.replace(',', ""))
}

/// The words of a row, without its frame and its label.
pub(super) fn words_of(line: &str) -> Vec<&str> {
    // Some grids are framed with colons, pluses or exclamation marks.
    let is_frame = |word: &str| matches!(word, "" | ":" | "+" | "!") || is_rule_word(word);
    let mut words: Vec<&str> = line.split([' ', '\t', '|', '/']).filter(|word| !is_frame(word)).collect();
    if words.len() > 1 && is_label(words[0]) {
        words.remove(0);
    }
    words
}

fn is_a_cell_to_a_word(words: &[&str]) -> bool {
    if words.len() < FEWEST_WORDS || are_nine_rows(words) {
        return false;
    }
    let is_sukaku_row = words.iter().all(|word| token::is_slots(word.as_bytes()));
    is_sukaku_row || !are_81_cells_in_groups(words)
}

/// Nine words, most of them nine characters that make no one cell.
fn are_nine_rows(words: &[&str]) -> bool {
    let is_row = |word: &str| word.len() == 9 && token::read(word).is_none();
    words.len() == 9 && words.iter().filter(|word| is_row(word)).count() >= 6
}

fn are_81_cells_in_groups(words: &[&str]) -> bool {
    [3, 9].into_iter().any(|size| words.len() * size == 81 && words.iter().all(|word| word.len() == size))
}
