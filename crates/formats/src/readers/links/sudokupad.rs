//! SudokuPad, whose links carry other sites' codes.

use lens_model::{Error, ErrorCode};

use super::address::{parameter, value};
use super::fault::short_link;
use super::{exchange, f_puzzles};
use crate::shared::parsed::Parsed;

const SITE: &str = "SudokuPad";

pub(super) fn read_link(link: &str) -> Option<Result<Parsed, Error>> {
    let id = parameter(link, "puzzleid").or_else(|| path(link))?;
    (!id.is_empty()).then(|| read(&id))
}

fn path(link: &str) -> Option<String> {
    let (_, path) = link.split_once(".app/").or(link.split_once(".com/"))?;
    Some(value(path.trim_start_matches("sudoku/")))
}

fn read(id: &str) -> Result<Parsed, Error> {
    if let Some(code) = id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")) {
        f_puzzles::read(code)
    } else if let Some(board) = id.strip_prefix("scf").filter(|board| board.len() > 12) {
        exchange::read(board, SITE)
    } else if id.len() > 40 && (id.starts_with("scl") || id.starts_with("ctc")) {
        Err(Error::new(
            ErrorCode::Unsupported,
            "SudokuPad's scl and ctc links cannot be read. Export the puzzle as an f-puzzles link instead.",
        ))
    } else {
        Err(short_link(SITE))
    }
}
