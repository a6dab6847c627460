//! SudokuPad, whose links carry its own codes and other sites'. A code's first letters say which.

use lens_messages::term;
use lens_model::Error;

use super::address::{is_from, parameter, value};
use super::{exchange, f_puzzles};
use crate::readers::rare::Rare;
use crate::shared::collection::Collection;
use crate::shared::packed::is_base64;
use crate::shared::parsed::Parsed;
use crate::shared::refusal::{damaged, short_link, variant};
use crate::shared::variants::variant_in_title;

const SITE: &str = "SudokuPad";
const HOSTS: [&str; 4] =
    ["sudokupad.app", "sudokupad.svencodes.com", "crackingthecryptic.com", "cracking-the-cryptic.web.app"];
/// A short link's id may start like a code by chance, but is not as long as these.
const SHORTEST_BOARD: usize = 13;
const SHORTEST_COMPRESSED: usize = 38;

pub(super) fn is_link(word: &str) -> bool {
    HOSTS.iter().any(|host| is_from(word, host))
}

pub(super) fn has_title(word: &str) -> bool {
    word.split_once("scf").is_some_and(|(_, code)| code.contains("*t") || code.contains("*a"))
}

pub(super) fn read_link(link: &str) -> Option<Result<Collection, Error>> {
    let id = parameter(link, "puzzleid").or_else(|| path(link)).filter(|id| !id.is_empty())?;
    Some(read(&id).unwrap_or_else(|| Err(short_link(SITE))))
}

/// A code without its link. It has digits and capitals, unlike a long word or a path.
pub(super) fn read_bare(word: &str) -> Option<Result<Collection, Error>> {
    let id = value(word);
    let code = id.split('*').next()?;
    let is_random = code.contains(|it: char| it.is_ascii_digit()) && code.contains(char::is_uppercase);
    let is_plain_board = code.len() >= 81 && code.starts_with("scf");
    (is_base64(code) && code.len() > 20 && (is_random || is_plain_board)).then(|| read(&id))?
}

fn path(link: &str) -> Option<String> {
    let (_, path) = link.split_once(".app/").or(link.split_once(".com/"))?;
    Some(value(path.trim_start_matches("sudoku/")))
}

/// `None` if the id is no code.
fn read(id: &str) -> Option<Result<Collection, Error>> {
    if let Some(code) = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")) {
        Some(f_puzzles::read(code).map(Collection::from))
    } else if let Some(code) = id.strip_prefix("scf") {
        (code.len() >= SHORTEST_BOARD).then(|| read_classic(code).map(Collection::from))
    } else {
        let code = id.strip_prefix("scl").or(id.strip_prefix("ctc"))?;
        (code.len() >= SHORTEST_COMPRESSED).then(|| Rare::SudokuPadCode(code).read())
    }
}

/// A packed board, and then flags.
fn read_classic(code: &str) -> Result<Parsed, Error> {
    let (entries, mut flags) = exchange::unpack(code).ok_or_else(|| damaged(SITE))?;
    while let Some((flag, rest)) = flags.split_at_checked(1) {
        flags = match flag {
            "*" => rest,
            "a" => after_text(rest),
            "t" => match variant_in_title(&rest[..rest.len() - after_text(rest).len()]) {
                Some(name) => return Err(variant(SITE, name)),
                None => after_text(rest),
            },
            "w" => return Err(variant(SITE, term!(rule_windoku).text())),
            "x" => return Err(variant(SITE, term!(rule_diagonals).text())),
            _ => break,
        };
    }
    if flags.is_empty() { Parsed::new(&entries) } else { Err(damaged(SITE)) }
}

/// A title or an author runs to the next single star. Two stand for a star in the text.
fn after_text(mut text: &str) -> &str {
    while let Some((_, rest)) = text.split_once('*') {
        match rest.strip_prefix('*') {
            Some(more) => text = more,
            None => return rest,
        }
    }
    ""
}
