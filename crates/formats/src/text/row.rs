//! Decides what one line of text is, and cuts a row into cells.

use super::line::NEARLY_81;
use super::token;
use crate::sheet::Entry;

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

fn spaced(line: &str) -> Vec<Field> {
    // Forum posts write remarks to the right of a grid's frame.
    let framed = line
        .rsplit_once('|')
        .filter(|(inside, _)| inside.matches('|').count() == 3)
        .map_or(line, |(inside, _)| inside);
    let mut words: Vec<&str> =
        framed.split([' ', '\t', '|', '/']).filter(|word| !word.is_empty() && !is_rule_word(word)).collect();
    // Some grids are framed with colons, pluses or exclamation marks.
    words.retain(|word| !matches!(*word, ":" | "+" | "!"));
    if words.len() > 1 && is_label(words[0]) {
        words.remove(0);
    }
    let is_in_groups = words.len() >= 9
        && [3, 9].iter().any(|&size| words.len() * size == 81 && words.iter().all(|word| word.len() == size));
    let is_sukaku_row =
        || words.iter().all(|word| token::slots(word.as_bytes()).is_some_and(|marks| !marks.is_empty()));
    let is_nine_rows = words.len() == 9
        && words.iter().filter(|word| word.len() == 9 && token::read(word).is_none()).count() >= 6;
    if words.len() >= FEWEST_WORDS && !is_nine_rows && (!is_in_groups || is_sukaku_row()) {
        return words.into_iter().map(field).collect();
    }
    let cell = |character: char| field(character.encode_utf8(&mut [0; 4]));
    words
        .iter()
        .flat_map(|word| word.chars())
        .filter(|&it| it != '!')
        .take(2 * NEARLY_81.end())
        .map(cell)
        .collect()
}
