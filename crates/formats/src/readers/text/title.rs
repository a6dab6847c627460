//! The words around a puzzle, where they say that it is a variant.

use lens_model::Error;

use crate::shared::refusal::variant_by_title;
use crate::shared::variants::{variant_in_rules, variant_in_title};

/// A longer line is a sentence, which may only mention a variant.
const MOST_WORDS: usize = 8;

/// The refusal that the line calls for, if it is a variant's title or rules.
pub(super) fn refusal(line: &str) -> Option<Error> {
    let words = line.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    // Most lines of a long list have no word, or only a rating's letters.
    if !words.clone().any(|word| word.len() > 3) {
        return None;
    }
    let is_rules = words.clone().next().is_some_and(|first| first.eq_ignore_ascii_case("rules"));
    let named = if is_rules {
        variant_in_rules(line)
    } else {
        Some(line).filter(|_| words.count() <= MOST_WORDS).and_then(variant_in_title)
    };
    named.map(variant_by_title)
}
