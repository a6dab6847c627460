//! Other sites' links, and the codes that they carry.

mod coach;
mod f_puzzles;
mod packed;
mod sudokuwiki;

pub(crate) use f_puzzles::sheet as f_puzzles;
use lens_model::{Error, ErrorCode};
pub(crate) use sudokuwiki::link as sudokuwiki_link;

use crate::sheet::{Entry, Sheet};

/// The most that a link may unpack to, in bytes.
const MOST_UNPACKED: usize = 1 << 20;

fn damaged(site: &str) -> Error {
    Error::new(ErrorCode::Syntax, format!("This {site} link is damaged or cut short. Copy it again, whole."))
}

fn variant(site: &str, rule: &str) -> Error {
    let rule: String = rule.chars().take(30).collect();
    Error::new(
        ErrorCode::Unsupported,
        format!("This {site} puzzle has extra rules ({rule}). Only classic sudoku is supported."),
    )
}

fn too_large(site: &str) -> Error {
    Error::new(ErrorCode::TooLarge, format!("This {site} link holds far more than a sudoku."))
}

fn short_link(site: &str) -> Error {
    let message = format!(
        "This {site} link only names a puzzle on that site, and does not hold it. Open it there and copy the grid."
    );
    Error::new(ErrorCode::Unsupported, message)
}

/// The puzzle of each link or code in a line.
pub(crate) fn in_line(line: &str) -> impl Iterator<Item = Result<Sheet, Error>> {
    let words = line.split(|it: char| it.is_whitespace() || "<>()[]\"'".contains(it));
    words.filter(|word| word.contains(['/', 'S', 's'])).filter_map(read)
}

fn read(word: &str) -> Option<Result<Sheet, Error>> {
    let after = |marker: &str| word.split_once(marker).map(|(_, rest)| payload(rest));
    let parameter =
        |name: &str| ["?", "&", "&amp;", "#"].iter().find_map(|lead| after(&format!("{lead}{name}=")));
    let is_from = |host: &str| word.to_ascii_lowercase().contains(host);
    if let Some(code) = after("SCv7_") {
        return Some(coach::read(&code));
    }
    if word.len() > 150
        && word.starts_with(['S', 's'])
        && word.get(1..3).is_some_and(|it| it.eq_ignore_ascii_case("9b"))
    {
        return Some(sudokuwiki::read(&payload(word)));
    }
    if !word.contains('/') {
        None
    } else if is_from("sudokuwiki.org") {
        parameter("bd").map(|board| {
            if is_variant_page(word) {
                Err(variant("SudokuWiki", "not its sudoku solver"))
            } else {
                sudokuwiki::read(&board)
            }
        })
    } else if is_from("sudokuexchange.com") {
        parameter("s").map(|board| packed::read(&board, "Sudoku Exchange"))
    } else if is_from("f-puzzles.com") {
        parameter("load")
            .map(|code| f_puzzles::read(&code))
            .or_else(|| parameter("id").map(|_| Err(short_link("f-puzzles"))))
    } else if is_from("sudokupad.app") || is_from("crackingthecryptic.com") {
        let path = word
            .split_once(".app/")
            .or(word.split_once(".com/"))
            .map(|(_, path)| payload(path.trim_start_matches("sudoku/")));
        Some(sudokupad(&parameter("puzzleid").or(path).filter(|id| !id.is_empty())?))
    } else if is_from("sudoku.coach") {
        after("/s/").map(|_| Err(short_link("sudoku.coach")))
    } else {
        None
    }
}

/// The site's other solvers take the same digits, under other rules.
fn is_variant_page(link: &str) -> bool {
    let page = link.split('?').next().unwrap_or(link).to_ascii_lowercase();
    ["sudokux", "jigsaw", "killer", "windoku", "colour", "kenken", "str8ts"]
        .iter()
        .any(|name| page.contains(name))
}

fn sudokupad(id: &str) -> Result<Sheet, Error> {
    if let Some(code) = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")) {
        f_puzzles::read(code)
    } else if let Some(board) = id.strip_prefix("scf").filter(|board| board.len() > 12) {
        packed::read(board, "SudokuPad")
    } else if id.len() > 40 && (id.starts_with("scl") || id.starts_with("ctc")) {
        Err(Error::new(
            ErrorCode::Unsupported,
            "SudokuPad's scl and ctc links cannot be read. Export the puzzle as an f-puzzles link instead.",
        ))
    } else {
        Err(short_link("SudokuPad"))
    }
}

/// A parameter's value, percent-decoded. A plus stays a plus, because base 64 uses it.
fn payload(rest: &str) -> String {
    let mut value = rest.split(['&', '#', '?']).next().unwrap_or(rest);
    // A full stop after 81 cells, or after a code, ends the sentence.
    if value.len() != 81 {
        value = value.strip_suffix(['.', ',', ';', '!']).unwrap_or(value);
    }
    let mut parts = value.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escape =
            part.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = escape.unwrap_or((b'%', part));
        decoded.push(byte.into());
        decoded.push_str(rest);
    }
    decoded
}

/// A board that is written out as plain cells.
fn plain(board: &str) -> Option<Vec<Entry>> {
    board.chars().map(Entry::from_char).collect()
}
