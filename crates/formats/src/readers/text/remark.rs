//! What people write beside a grid: a word after a row, a chain, or a whole panel of notes.

use super::fields::{self, field, is_label, is_rule_character, is_rule_word, words_of};
use super::line::has_long_run;
use crate::shared::entry::Entry;

/// A row has nine cells, two labels and a frame. Looking no further keeps a long line cheap.
const MOST_WORDS: usize = 24;
const WIDEST_ROW: usize = 200;

/// A place where a row could end.
#[derive(Clone, Copy)]
struct Break<'a> {
    row: &'a str,
    /// How many spaces follow.
    gap: usize,
    next_word: &'a str,
}

/// The row or rule that the line starts with, if a remark follows it.
pub(super) fn before(line: &str) -> Option<&str> {
    let row = inside_frame(line).or_else(|| rule_before_words(line)).or_else(|| cells_before_words(line))?;
    let remark = &line[row.len()..];
    (!remark.trim().is_empty() && !has_long_run(remark)).then_some(row)
}

/// A table's fields up to the first words, if nine or more cells come before them.
pub(super) fn before_in_table<'a>(texts: &'a [&'a str]) -> &'a [&'a str] {
    match texts.iter().position(|text| field(text).is_err()) {
        Some(first)
            if (9..MOST_WORDS).contains(&first) && !texts[first..].iter().any(|it| has_long_run(it)) =>
        {
            &texts[..first]
        }
        _ => texts,
    }
}

/// The fourth bar closes a frame, whatever follows it.
fn inside_frame(line: &str) -> Option<&str> {
    let mut bars = line.match_indices('|').map(|(at, _)| at);
    let row = &line[..=bars.nth(3)?];
    // Further bars are the remark's only if the row is whole without them.
    (bars.next().is_none() || cells_in(row) == Some(9)).then_some(row)
}

fn rule_before_words(line: &str) -> Option<&str> {
    let is_rule = |text: &str| text.chars().all(|it| is_rule_character(it) || it == ',');
    let rule = breaks(line).take_while(|it| is_rule(it.row)).last()?.row;
    // Plain dashes could be an empty row, or the start of a heading.
    let has_joints = rule.contains(['+', '|']) && (rule.contains("---") || rule.contains("==="));
    (has_joints || rule.split_whitespace().any(|word| word.len() > 9 && is_rule_word(word))).then_some(rule)
}

/// A remark may start with numbers, so the row ends at the widest gap before its first word.
fn cells_before_words(line: &str) -> Option<&str> {
    // The first few cells of a pencil-mark row may happen to have nine digits.
    let rank = |place: Break| (words_of(place.row).len() >= 8, place.gap);
    let mut widest: Option<Break> = None;
    for place in breaks(line) {
        if may_be_a_whole_row(place.row) && widest.is_none_or(|widest| rank(place) >= rank(widest)) {
            widest = Some(place);
        }
        if starts_a_remark(place) {
            return widest.map(|widest| widest.row);
        }
    }
    None
}

/// A row with a label counts. So does a short one, lest a number in its remark be taken for its last cell.
fn may_be_a_whole_row(row: &str) -> bool {
    let words = words_of(row);
    let all_have = |length: usize| words.iter().all(|word| word.len() == length);
    match cells_in(row) {
        Some(9) => words.len() == 1 || words.len() == 9 || all_have(3) || fields::table(row).is_some(),
        Some(10 | 11) => words.len() > 9,
        Some(8) => all_have(1),
        _ => false,
    }
}

fn starts_a_remark(place: Break) -> bool {
    let is_cells = |part: &str| {
        field(part).is_ok() || part.chars().all(|it| Entry::from_char(it).is_some() || ":+".contains(it))
    };
    let is_a_dash_among_dots = place.next_word == "-" && place.row.contains(['.', '0']);
    let is_first_label = is_label(place.next_word) && place.row.trim_matches([' ', '|']).is_empty();
    is_a_dash_among_dots
        || !(is_first_label || place.next_word.split(['|', '!', '/', ',', ';']).all(is_cells))
}

/// `None` if anything but cells stands in the text.
fn cells_in(row: &str) -> Option<usize> {
    let fields = match fields::table(row) {
        Some(texts) => texts.into_iter().map(field).collect(),
        None => fields::spaced(row),
    };
    fields.iter().all(Result::is_ok).then_some(fields.len())
}

/// The end of each word that another follows.
fn breaks(line: &str) -> impl Iterator<Item = Break<'_>> {
    let mut rest = line.trim_start();
    let next = move || {
        let after = &rest[rest.find([' ', '\t'])?..];
        rest = after.trim_start();
        let row = &line[..line.len() - after.len()];
        Some(Break { row, gap: after.len() - rest.len(), next_word: rest.split_whitespace().next()? })
    };
    std::iter::from_fn(next).take(MOST_WORDS).take_while(|place| place.row.len() <= WIDEST_ROW)
}
