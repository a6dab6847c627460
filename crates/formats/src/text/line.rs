//! Puzzles written as one run of characters: 81 cells, or the 729 slots of a sukaku.

use std::ops::RangeInclusive;

use lens_model::{Error, ErrorCode};

use super::token::slots;
use crate::sheet::{Entry, Sheet, other_size, wrong_count};

/// A run of this length was meant to be a puzzle.
pub(super) const NEARLY_81: RangeInclusive<usize> = 54..=110;
const NEARLY_729: RangeInclusive<usize> = 680..=780;

fn is_cell(character: char) -> bool {
    Entry::from_char(character).is_some()
}

fn plain(run: &str) -> Result<Sheet, Error> {
    Sheet::new(&run.chars().filter_map(Entry::from_char).collect::<Vec<_>>())
}

fn sukaku(run: &str) -> Option<Result<Sheet, Error>> {
    let entries: Option<Vec<Entry>> =
        run.as_bytes().chunks(9).map(|cell| slots(cell).map(Entry::Marks)).collect();
    Some(Sheet::new(&entries?))
}

/// A run without digits is a rule, unless it is an empty grid.
fn is_rule(run: &str) -> bool {
    !run.contains(|it: char| ('1'..='9').contains(&it))
        && !run.bytes().all(|it| it == b'.')
        && !run.bytes().all(|it| it == b'0')
}

/// Takes off Markdown's `**` or `_`, where the run is not using that character for blanks.
fn without_emphasis(run: &str) -> &str {
    let inner = run.trim_matches(['*', '_']);
    if inner.len() == 81 && !inner.contains(['*', '_']) { inner } else { run }
}

/// The puzzles that stand in a line among other words.
pub(super) fn runs(line: &str, number: usize) -> Result<Vec<Sheet>, Error> {
    let line = if line.trim_start().starts_with('#') { "" } else { line.split(" #").next().unwrap_or(line) };
    let (mut sheets, mut near_miss, mut column) = (Vec::new(), None, 1);
    for whole in line.split(|it: char| !is_cell(it)) {
        let (run, at) = (without_emphasis(whole), |error: Error| error.at(number, column));
        match run.len() {
            _ if is_rule(run) => {}
            81 => sheets.push(plain(run).map_err(at)?),
            729 => sheets.push(sukaku(run).unwrap_or_else(|| Err(not_a_sukaku())).map_err(at)?),
            length if NEARLY_81.contains(&length) => {
                near_miss = near_miss.or(Some(at(wrong_count("This line", length))))
            }
            length if NEARLY_729.contains(&length) => {
                let message =
                    format!("This looks like a sukaku, but it has {length} characters instead of 729.");
                near_miss = near_miss.or(Some(at(Error::new(ErrorCode::CellCount, message))));
            }
            _ => {}
        }
        column += whole.len() + 1;
    }
    match stray_character(line, number).or(near_miss) {
        Some(error) if sheets.is_empty() => Err(error),
        _ => Ok(sheets),
    }
}

fn not_a_sukaku() -> Error {
    Error::new(
        ErrorCode::Syntax,
        "This has the 729 characters of a sukaku, but its digits are not each in their own slot.",
    )
}

/// A word that would be a puzzle but for a few characters, such as a letter O typed for a zero.
fn stray_character(line: &str, number: usize) -> Option<Error> {
    let mut column = 1;
    line.split(' ').find_map(|word| {
        let (start, length) = (column, word.chars().count());
        column += length + 1;
        let (offset, stray) =
            word.chars().enumerate().find(|&(_, it)| !is_cell(it)).filter(|_| length == 81)?;
        let digits = word.chars().filter(|it| ('1'..='9').contains(it)).count();
        let is_alone = word.chars().all(|it| is_cell(it) || it == stray);
        (digits >= 8 && is_alone).then(|| {
            crate::sheet::stray(&stray.to_string(), offset / 9, offset % 9).at(number, start + offset)
        })
    })
}

/// A puzzle that mail or a narrow column has broken over several lines, with how many it takes.
pub(super) fn wrapped(lines: &[&str]) -> Option<(Result<Sheet, Error>, usize)> {
    let width = lines.first()?.trim().len();
    let mut joined = String::new();
    for (index, line) in lines.iter().map(|line| line.trim()).enumerate().take(37) {
        if width < 20
            || line.is_empty()
            || line.len() > width
            || !line.chars().all(is_cell)
            || (index == 0 && is_rule(line))
        {
            return None;
        }
        // Nine ordinary puzzles are 729 characters too, so only the slots can tell.
        if width >= 81
            && index == 0
            && !line.as_bytes().chunks_exact(9).all(|cell| slots(cell).is_some_and(|it| !it.is_empty()))
        {
            return None;
        }
        joined.push_str(line);
        match joined.len() {
            81 if index > 0
                && !lines
                    .get(index + 1)
                    .is_some_and(|next| next.trim().len() == width && sukaku(&joined).is_some()) =>
            {
                return Some((plain(&joined), index + 1));
            }
            729 if index > 0 => return Some((sukaku(&joined)?, index + 1)),
            _ if line.len() < width => return None,
            _ => {}
        }
    }
    None
}

/// Recognises the sizes that are written with letters, or as one short line.
pub(super) fn other_size_in(lines: &[&str]) -> Option<Error> {
    let is_symbol = |it: &char| is_cell(*it) || it.is_ascii_alphanumeric();
    let is_grid_text = |line: &&&str| {
        line.contains(['.', '0']) && line.chars().all(|it| is_symbol(&it) || " |\t".contains(it))
    };
    let widths: Vec<usize> =
        lines.iter().filter(is_grid_text).map(|line| line.chars().filter(is_symbol).count()).collect();
    let is_one_word = lines.iter().flat_map(|line| line.split_whitespace()).count() == 1;
    let fits = |&side: &usize| {
        widths.iter().filter(|&&width| width == side).count() == side
            || (is_one_word && widths == [side * side])
    };
    [4, 6, 12, 16, 25].into_iter().find(fits).map(other_size)
}
