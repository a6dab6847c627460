//! Other sites' links, and the codes that they carry.

mod address;
pub(crate) mod coach;
mod exchange;
pub(crate) mod f_puzzles;
mod sudokupad;
pub(crate) mod sudokuwiki;

use lens_model::Error;

use self::address::{after, is_from, parameter, value};
use super::rare::Rare;
use crate::shared::collection::Collection;
use crate::shared::parsed::Parsed;
use crate::shared::refusal::short_link;

/// The puzzles of the links and codes in a line.
pub(crate) fn in_line(line: &str) -> Result<Collection, Error> {
    let mut puzzles = Collection::default();
    for word in words(line).filter(|word| word.contains(|it: char| it.is_ascii_alphabetic())) {
        if let Some(found) = read(word) {
            puzzles.append(found?);
        }
    }
    Ok(puzzles)
}

/// Round brackets and apostrophes end a link, except in a title, which a variant's flag may follow.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| it.is_whitespace() || "<>[]\"".contains(it)).flat_map(|piece| {
        let is_titled = sudokupad::has_title(piece);
        piece.trim_matches(['(', ')', '\'']).split(move |it: char| !is_titled && "()'".contains(it))
    })
}

/// `None` if the word is neither a link to a puzzle nor a code.
fn read(word: &str) -> Option<Result<Collection, Error>> {
    if sudokupad::is_link(word) {
        return sudokupad::read_link(word);
    }
    let found = read_link(word).or_else(|| read_code(word));
    found
        .map(|parsed| parsed.map(Collection::from))
        .or_else(|| sudokupad::read_bare(word))
        .or_else(|| solo(word))
}

fn read_link(word: &str) -> Option<Result<Parsed, Error>> {
    if is_from(word, "sudokuwiki.org") {
        sudokuwiki::read_link(word)
    } else if is_from(word, "sudokuexchange.com") {
        Some(exchange::read(&parameter(word, "s")?))
    } else if is_from(word, "f-puzzles.com") {
        f_puzzles::read_link(word)
    } else if is_from(word, "sudoku.coach") && word.contains("/s/") && !word.contains("SCv7_") {
        Some(Err(short_link("sudoku.coach")))
    } else {
        None
    }
}

fn read_code(word: &str) -> Option<Result<Parsed, Error>> {
    if let Some(code) = after(word, "SCv7_") {
        return Some(coach::read(&code));
    }
    let code = value(word);
    if coach::is_history(&code) {
        Some(coach::read(&code))
    } else if sudokuwiki::is_code(&code) {
        Some(sudokuwiki::read(&code))
    } else {
        f_puzzles::is_code(&code).then(|| f_puzzles::read(&code))
    }
}

/// A game of Solo stands bare, or after `#` in a link. Its sister games' links look the same.
fn solo(word: &str) -> Option<Result<Collection, Error>> {
    let id = match word.split_once('#') {
        Some((page, id)) if is_from(page, "solo") => id,
        _ => word,
    };
    let id = address::decoded(id.trim_end_matches(['.', ',', ';', '!']));
    Rare::solo(&id).map(Rare::read)
}
