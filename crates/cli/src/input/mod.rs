//! Puzzles from an argument, a file or standard input, as text or as a picture.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use lens_formats::{decode_text, parse, parse_line};
use lens_model::{Error, ErrorCode, MOST_BYTES, Position};

use crate::batch::Task;
use crate::scan;

/// How much of a file is looked at to tell a list of lines from a document.
const HEAD_BYTES: u64 = 64 << 10;

type Puzzles = Box<dyn Iterator<Item = Task<Position>>>;

/// `name` is the `index`th input: "-", a file's name, or a puzzle itself.
pub fn puzzles(name: &str, index: usize) -> Puzzles {
    let opened = match name {
        "-" => read(io::stdin(), "stdin"),
        _ if Path::new(name).exists() => File::open(name).and_then(|file| read(file, name)),
        _ => {
            let missing = |error: Error| match error.code {
                ErrorCode::Syntax if !name.contains(char::is_whitespace) && name.len() < 60 => {
                    Error::new(error.code, format!("\"{name}\" is neither a file nor a puzzle."))
                }
                _ => Error { at: None, ..error },
            };
            Ok(document(parse(name).map_err(missing), format!("argument {}", index + 1)))
        }
    };
    opened.unwrap_or_else(|error| document(Err(unreadable(&error)), name.to_owned()))
}

/// All of one input's text. For a picture, that is its position written out.
pub fn text(name: &str) -> Result<String, Error> {
    let mut source: Box<dyn Read> = match name {
        "-" => Box::new(io::stdin()),
        _ if Path::new(name).exists() => Box::new(File::open(name).map_err(|error| unreadable(&error))?),
        _ => return Ok(name.to_owned()),
    };
    let mut bytes = Vec::new();
    let most = 2 * MOST_BYTES as u64 + 4;
    source.by_ref().take(most).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
    if scan::is_picture(&bytes) {
        let name = if name == "-" { "stdin" } else { name };
        return Ok(scan::position(Cursor::new(bytes).chain(source), name)?.to_string());
    }
    decode_text(&bytes)
}

fn unreadable(error: &io::Error) -> Error {
    Error::new(ErrorCode::Option, format!("It cannot be read: {error}."))
}

fn document(parsed: Result<Vec<Position>, Error>, name: String) -> Puzzles {
    match parsed {
        Ok(positions) if positions.len() == 1 => {
            Box::new(positions.into_iter().map(move |it| Task { origin: name.clone(), item: Ok(it) }))
        }
        Ok(positions) => {
            let task = move |(position, number)| Task {
                origin: format!("{name}, puzzle {number}"),
                item: Ok(position),
            };
            Box::new(positions.into_iter().zip(1..).map(task))
        }
        Err(error) => {
            let origin = error.at.map_or_else(|| name.clone(), |at| format!("{name}:{}", at.line));
            Box::new(std::iter::once(Task { origin, item: Err(error) }))
        }
    }
}

fn read(mut source: impl Read + 'static, name: &str) -> io::Result<Puzzles> {
    let mut head = Vec::new();
    source.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    if scan::is_picture(&head) {
        let position = scan::position(Cursor::new(head).chain(source), name);
        return Ok(document(position.map(|it| vec![it]), name.to_owned()));
    }
    if decode_text(&head).is_ok_and(|text| is_list(&text)) {
        let decoded = DecodeReaderBytes::new(Cursor::new(head).chain(source));
        return Ok(lines(BufReader::new(decoded), name.to_owned()));
    }
    // UTF-16 takes two bytes for each character.
    source.take(2 * MOST_BYTES as u64).read_to_end(&mut head)?;
    Ok(match decode_text(&head) {
        Ok(text) if is_list(&text) && text.len() <= MOST_BYTES => lines(Cursor::new(text), name.to_owned()),
        text => document(text.and_then(|text| parse(&text)), name.to_owned()),
    })
}

/// Whether the text has a puzzle to a line, rather than being one post, grid or file format.
fn is_list(text: &str) -> bool {
    let lines: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .take(200)
        .collect();
    let puzzles =
        lines.iter().filter(|line| matches!(parse_line(line), Ok(found) if !found.is_empty())).count();
    let is_one_puzzle = lines.len() <= 9 && parse(text).is_ok_and(|found| found.len() == 1);
    !text.trim_start().starts_with(['<', '[', '{'])
        && lines.len() > 1
        && 3 * puzzles >= lines.len()
        && !is_one_puzzle
}

/// Streams, so a list may be of any length. A bad line is reported and the rest goes on.
fn lines(mut source: impl BufRead + 'static, name: String) -> Puzzles {
    let mut failed = false;
    let next_line = move || {
        let mut line = Vec::new();
        let read = (&mut source).take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line);
        let read =
            read.and_then(|length| if length > MOST_BYTES { source.skip_until(b'\n') } else { Ok(length) });
        match read {
            Ok(_) if line.is_empty() => None,
            Ok(_) => Some(Ok(String::from_utf8_lossy(&line).into_owned())),
            Err(error) => (!std::mem::replace(&mut failed, true)).then(|| Err(unreadable(&error))),
        }
    };
    let mut has_begun = false;
    Box::new(std::iter::from_fn(next_line).zip(1_u64..).flat_map(move |(line, number)| {
        let items = match line.and_then(|line| parse_line(&line)) {
            // Titles and column headings come before the first puzzle.
            Err(error) if !has_begun && error == lens_formats::no_puzzle() => Vec::new(),
            Err(error) => vec![Err(error)],
            Ok(positions) => positions.into_iter().map(Ok).collect(),
        };
        has_begun |= !items.is_empty();
        let origin = format!("{name}:{number}");
        items.into_iter().map(move |item| Task { origin: origin.clone(), item })
    }))
}
