//! Inputs with a puzzle to a line, which are streamed and so may be of any length.

use std::io::{self, BufRead, Read};

use lens_formats::{is_no_puzzle, parse, parse_line};
use lens_messages::msg;
use lens_model::{Error, ErrorCode, MOST_BYTES, Position};

use super::Puzzles;
use super::source::unreadable;
use crate::batch::Task;

/// How many lines decide whether a text is a list.
const SAMPLE: usize = 200;

fn is_puzzle(line: &str) -> bool {
    parse_line(line).is_ok_and(|found| !found.is_empty())
}

/// The lines that are neither blank nor comments.
fn content(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && (!line.starts_with('#') || is_puzzle(line)))
}

/// A title such as `[Hard]` is not the start of JSON.
fn is_json_or_xml(text: &str) -> bool {
    let text = text.trim_start();
    let is_titled = text.strip_prefix('[').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    text.starts_with(['<', '[', '{']) && !is_titled
}

/// Whether the text has a puzzle to a line, rather than being one post, grid or file format.
pub fn is_list(text: &str) -> bool {
    if is_json_or_xml(text) {
        return false;
    }
    let lines: Vec<&str> = content(text).take(SAMPLE).collect();
    let puzzles = lines.iter().filter(|line| is_puzzle(line)).count();
    let is_one_puzzle = || lines.len() <= 9 && parse(text).is_ok_and(|found| found.len() == 1);
    lines.len() > 1 && 3 * puzzles >= lines.len() && !is_one_puzzle()
}

/// The text's only puzzle, if its last line is one. It may be the first of a list.
pub fn lone_puzzle(text: &str) -> Option<Position> {
    let may_go_on = !is_json_or_xml(text) && content(text).last().is_some_and(is_puzzle);
    let [puzzle] = parse(text).ok().filter(|_| may_go_on)?.try_into().ok()?;
    Some(puzzle)
}

/// A bad line is reported and the rest goes on.
pub fn lines(mut source: impl BufRead + Send + 'static, name: String) -> Puzzles {
    let mut has_begun = false;
    let lines = std::iter::from_fn(move || next_line(&mut source).transpose());
    Box::new(lines.zip(1_u64..).flat_map(move |(line, number)| {
        let items = match line.map_err(|error| unreadable(&name, &error)).and_then(|line| puzzles_in(&line)) {
            // Titles and column headings come before the first puzzle.
            Err(error) if !has_begun && is_no_puzzle(&error) => Vec::new(),
            Err(error) => vec![Err(error)],
            Ok(positions) => positions.into_iter().map(Ok).collect(),
        };
        has_begun |= !items.is_empty();
        let origin = format!("{name}:{number}");
        items.into_iter().map(move |item| Task { origin: origin.clone(), item })
    }))
}

/// Of a line that is too long, it keeps only enough to show that.
fn next_line(source: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > MOST_BYTES && !line.ends_with(b"\n") {
        source.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn puzzles_in(line: &str) -> Result<Vec<Position>, Error> {
    if line.len() > MOST_BYTES {
        let message = msg!(cli_line_too_long, mebibytes = MOST_BYTES >> 20);
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    parse_line(line)
}
