//! Decides what one line of text is, and cuts a row into cells.

use super::line::NEARLY_81;
use super::token;
use crate::shared::entry::Entry;

const RULE_CHARACTERS: &str = "-=+|*:'._~ \t";
/// A line of at least this many words is read word by word; a shorter one, character by character.
const FEWEST_WORDS: usize = 7;
const NARROWEST: usize = 4;

/// A cell, or the text that stood where one should be.
pub(super) type Field = Result<Entry, String>;

pub(super) struct Row {
    pub number: usize,
    pub fields: Vec<Field>,
    /// The character that the row uses for blanks, where a rule could be made of it too.
    pub rule_like_blank: Option<char>,
    /// From a table, where empty rows and columns around the grid are common.
    pub is_tabular: bool,
    pub has_bars: bool,
    /// A blank line or a rule stands above it.
    pub follows_gap: bool,
}

impl Row {
    pub fn is_empty(&self) -> bool {
        self.fields.iter().all(is_blank)
    }

    /// Whether it numbers the columns.
    pub fn is_header(&self) -> bool {
        let last_nine = &self.fields[self.fields.len().saturating_sub(9)..];
        counts_up(last_nine.iter()) || counts_up(self.fields.iter().filter(|field| !is_blank(field)))
    }
}

pub(super) fn is_blank(field: &Field) -> bool {
    *field == Ok(Entry::Blank)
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
    let table = delimited(line).or_else(|| ruled(line));
    let is_tabular = table.is_some();
    let fields = table.map_or_else(|| spaced(line), |table| table.into_iter().map(field).collect());
    let (count, faults) = (fields.len(), fields.iter().filter(|field| field.is_err()).count());
    let is_blank_row = count == 9 && faults == 0 && !line.contains(['+', '=', ':']);
    let holds_cells = is_blank_row || is_dotted(line) || (is_tabular && faults == 0);
    if !holds_cells && line.chars().all(|it| RULE_CHARACTERS.contains(it)) {
        return Shape::Gap;
    }
    let rule_like_blank = ['-', '*', '_'].into_iter().find(|&it| line.contains(it));
    let row =
        Row { number, fields, rule_like_blank, is_tabular, has_bars: line.contains('|'), follows_gap: false };
    match (count, faults) {
        (_, 0) if NEARLY_81.contains(&count) && is_evenly_cut(line) => Shape::Flat(row),
        (NARROWEST..=30, 0) | (8..=10, 1) => Shape::Row(row),
        _ => Shape::Other,
    }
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

fn field(text: &str) -> Field {
    token::read(text).ok_or_else(|| text.to_owned())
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
fn is_label(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9'] | [b'1'..=b'9' | b'A'..=b'J', b':' | b')'])
}

fn is_rule_word(word: &str) -> bool {
    word.len() > 3
        && word.chars().all(|it| RULE_CHARACTERS.contains(it))
        && word.contains(['-', '='])
        && word.contains(['+', '=', '.', '\'', '*', ':'])
}

/// A row without delimiters, whose cells are either its words or its characters.
fn spaced(line: &str) -> Vec<Field> {
    let words = words_of(without_remark(line));
    if is_a_cell_to_a_word(&words) {
        return words.into_iter().map(field).collect();
    }
    let characters = words.iter().flat_map(|word| word.chars()).filter(|&it| it != '!');
    characters.take(2 * NEARLY_81.end()).map(|it| field(it.encode_utf8(&mut [0; 4]))).collect()
}

/// Forum posts write remarks to the right of a grid's frame.
fn without_remark(line: &str) -> &str {
    match line.rsplit_once('|') {
        Some((inside, _)) if inside.matches('|').count() == 3 => inside,
        _ => line,
    }
}

/// The words of a row, without its frame and its label.
fn words_of(line: &str) -> Vec<&str> {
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
