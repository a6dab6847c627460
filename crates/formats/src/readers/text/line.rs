//! Puzzles written as one run of characters: 81 cells, or the 729 slots of a sukaku.

use std::ops::RangeInclusive;

use lens_messages::msg;
use lens_model::{Error, ErrorCode};

use super::token::{is_slots, slots};
use crate::shared::entry::Entry;
use crate::shared::fault::{other_size, stray, wrong_count};
use crate::shared::parsed::Parsed;

/// A run of this length was meant to be a puzzle.
pub(super) const NEARLY_81: RangeInclusive<usize> = 54..=110;
const NEARLY_729: RangeInclusive<usize> = 680..=780;
/// No mail program or column is narrower.
const NARROWEST_WRAP: usize = 20;

fn is_cell(character: char) -> bool {
    Entry::from_char(character).is_some()
}

fn plain(run: &str) -> Result<Parsed, Error> {
    Parsed::new(&run.chars().filter_map(Entry::from_char).collect::<Vec<_>>())
}

fn sukaku(run: &str) -> Option<Result<Parsed, Error>> {
    let entries: Option<Vec<Entry>> =
        run.as_bytes().chunks(9).map(|cell| slots(cell).map(Entry::Marks)).collect();
    Some(Parsed::new(&entries?))
}

/// A run without digits is a rule, unless it is an empty grid.
fn is_rule(run: &str) -> bool {
    !run.contains(|it: char| ('1'..='9').contains(&it))
        && !run.bytes().all(|it| it == b'.')
        && !run.bytes().all(|it| it == b'0')
}

/// Takes off Markdown's `**` or `_` and a question's mark, where the run does not use them for blanks.
fn without_emphasis(run: &str) -> &str {
    let unasked = run.trim_matches('?');
    let is_a_question = !unasked.contains('?') && unasked.contains(['.', '0', '_', '-', '*', 'x', 'X']);
    let run = if is_a_question { unasked } else { run };
    let inner = run.trim_matches(['*', '_']);
    if inner.len() == 81 && !inner.contains(['*', '_']) { inner } else { run }
}

fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with('#') { "" } else { line.split(" #").next().unwrap_or(line) }
}

/// The puzzles that stand in a line among other words.
pub(super) fn runs(line: &str, number: usize) -> Result<Vec<Parsed>, Error> {
    let line = without_comment(line);
    let mut found = Vec::new();
    let mut near_miss = None;
    let mut column = 1;
    for whole in line.split(|it: char| !is_cell(it)) {
        let run = without_emphasis(whole);
        let placed = |error: Error| error.at(number, column);
        match run.len() {
            _ if is_rule(run) => {}
            81 => found.push(plain(run).map_err(placed)?),
            729 => found.push(sukaku(run).unwrap_or_else(|| Err(not_a_sukaku())).map_err(placed)?),
            length => near_miss = near_miss.or_else(|| wrong_length(length).map(placed)),
        }
        column += whole.len() + 1;
    }
    match stray_character(line, number).or(near_miss) {
        Some(error) if found.is_empty() => Err(error),
        _ => Ok(found),
    }
}

/// Whether the text has a run of cells that is long enough to be meant as a puzzle.
pub(super) fn has_long_run(text: &str) -> bool {
    text.split(|it: char| !is_cell(it)).any(|run| run.len() >= *NEARLY_81.start() && !is_rule(run))
}

/// The error for a run that is nearly as long as a puzzle.
fn wrong_length(length: usize) -> Option<Error> {
    if NEARLY_81.contains(&length) {
        Some(wrong_count("line", length))
    } else if NEARLY_729.contains(&length) {
        let message = msg!(sukaku_length, length);
        Some(Error::new(ErrorCode::CellCount, message))
    } else {
        None
    }
}

fn not_a_sukaku() -> Error {
    Error::new(ErrorCode::Syntax, msg!(sukaku_slots))
}

fn stray_character(line: &str, number: usize) -> Option<Error> {
    let mut column = 1;
    for word in line.split(' ') {
        if let Some((offset, character)) = intruder(word) {
            return Some(stray(&character.to_string(), offset / 9, offset % 9).at(number, column + offset));
        }
        column += word.chars().count() + 1;
    }
    None
}

/// The one character that keeps a word from being a puzzle, such as a letter O typed for a zero, and its place.
fn intruder(word: &str) -> Option<(usize, char)> {
    let digits = word.chars().filter(|it| ('1'..='9').contains(it)).count();
    if word.chars().count() != 81 || digits < 8 {
        return None;
    }
    let (offset, intruder) = word.chars().enumerate().find(|&(_, it)| !is_cell(it))?;
    word.chars().all(|it| is_cell(it) || it == intruder).then_some((offset, intruder))
}

/// A puzzle that mail or a narrow column has broken over several lines, with how many it takes.
pub(super) fn wrapped(lines: &[&str]) -> Option<(Result<Parsed, Error>, usize)> {
    let first = lines.first()?.trim();
    if !may_start_a_wrap(first) {
        return None;
    }
    let width = first.len();
    let mut joined = first.to_owned();
    for (line, used) in lines[1..].iter().zip(2..=729_usize.div_ceil(NARROWEST_WRAP)) {
        let line = line.trim();
        if line.is_empty() || line.len() > width || !line.chars().all(is_cell) {
            return None;
        }
        joined.push_str(line);
        let goes_on = lines.get(used).is_some_and(|next| next.trim().len() == width);
        match joined.len() {
            81 if !(goes_on && sukaku(&joined).is_some()) => return Some((plain(&joined), used)),
            729 => return Some((sukaku(&joined)?, used)),
            _ if line.len() < width => return None,
            _ => {}
        }
    }
    None
}

fn may_start_a_wrap(line: &str) -> bool {
    if line.len() < NARROWEST_WRAP || !line.chars().all(is_cell) || is_rule(line) {
        return false;
    }
    // Nine ordinary puzzles are 729 characters too, so only the slots can tell.
    line.len() < 81 || line.as_bytes().chunks_exact(9).all(is_slots)
}

/// Recognises the sizes that are written with letters, or as one short line.
pub(super) fn other_size_in(lines: &[&str]) -> Option<Error> {
    let widths: Vec<usize> = lines.iter().filter_map(|line| width_in_symbols(line)).collect();
    let is_one_word = lines.iter().flat_map(|line| line.split_whitespace()).count() == 1;
    for side in [4, 6, 12, 16, 25] {
        let is_square = widths.iter().filter(|&&width| width == side).count() == side;
        if is_square || (is_one_word && widths == [side * side]) {
            return Some(other_size(side));
        }
    }
    None
}

/// `None` unless the line could be part of a grid of some size.
fn width_in_symbols(line: &str) -> Option<usize> {
    let is_symbol = |it: char| is_cell(it) || it.is_ascii_alphanumeric();
    let is_grid_text =
        line.contains(['.', '0']) && line.chars().all(|it| is_symbol(it) || " |\t".contains(it));
    is_grid_text.then(|| line.chars().filter(|&it| is_symbol(it)).count())
}
