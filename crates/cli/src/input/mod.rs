//! Puzzles from an argument, a file or standard input, as text or as a picture.

mod head;
mod list;
mod source;

use std::ffi::OsStr;
use std::io::{self, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;
use lens_formats::{Listing, decode_text, parse_listing};
use lens_messages::msg;
use lens_model::{Error, ErrorCode, MOST_BYTES, Position};

use self::head::Head;
use self::source::{Source, unreadable};
use crate::batch::Task;
use crate::scan;

/// UTF-16 takes two bytes for each character, and two for its mark.
const MOST_DOCUMENT_BYTES: usize = 2 * MOST_BYTES + 2;

type Entry = Result<Position, Error>;
type Puzzles = Box<dyn Iterator<Item = Task<Position>> + Send>;

/// `argument` is the `index`th input: "-", a file's name, or a puzzle itself.
pub fn puzzles(argument: &OsStr, index: usize) -> Puzzles {
    let origin = msg!(cli_argument, number = index + 1).to_string();
    match Source::open(argument) {
        Ok(Source::Stream { bytes, name }) => read(Head::new(bytes), name),
        Ok(Source::Text(text)) => document(entries(&text).into_iter().map(unplaced).collect(), origin),
        Err(error) => document(vec![Err(error)], origin),
    }
}

/// All of one input's text. For a picture, that is its position written out.
pub fn text(argument: impl AsRef<OsStr>) -> Result<String, Error> {
    let (mut rest, name) = match Source::open(argument.as_ref())? {
        Source::Stream { bytes, name } => (bytes, name),
        Source::Text(text) => return Ok(text),
    };
    let bytes = document_bytes(&mut rest).map_err(|error| unreadable(&name, &error))?;
    if scan::is_picture(&bytes) {
        return Ok(scan::position(Cursor::new(bytes).chain(rest), &name)?.to_string());
    }
    document_text(&bytes)
}

/// One byte more than a document may have, if there are that many.
fn document_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn document_text(bytes: &[u8]) -> Result<String, Error> {
    let text = decode_text(bytes)?;
    if bytes.len() > MOST_DOCUMENT_BYTES || text.len() > MOST_BYTES {
        let message = msg!(cli_too_much_text, mebibytes = MOST_BYTES >> 20);
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    Ok(text)
}

/// Each puzzle of a text that is read whole, and then each of its bad entries.
fn entries(text: &str) -> Vec<Entry> {
    let Listing { puzzles, skipped, games } = match parse_listing(text) {
        Ok(listing) => listing,
        Err(error) => return vec![Err(error)],
    };
    let mut entries: Vec<Entry> = puzzles.into_iter().map(Ok).chain(skipped.into_iter().map(Err)).collect();
    for game in games {
        game.fault.into_iter().for_each(|fault| entries[game.index] = Err(fault));
    }
    entries
}

fn unplaced(entry: Entry) -> Entry {
    entry.map_err(|error| Error { at: None, ..error })
}

fn document(entries: Vec<Entry>, name: String) -> Puzzles {
    let is_alone = entries.len() == 1;
    Box::new(entries.into_iter().zip(1_usize..).map(move |(item, number)| {
        let origin = match &item {
            Ok(_) if !is_alone => msg!(cli_numbered_puzzle, number, name = &name).to_string(),
            Err(Error { at: Some(at), .. }) => format!("{name}:{}", at.line),
            _ => name.clone(),
        };
        Task { origin, item }
    }))
}

/// A slow pipe's first puzzle is answered before it is known whether a list or a post follows.
fn read(mut head: Head, name: String) -> Puzzles {
    while head.fill() {
        let text = head.whole_lines();
        if list::is_list(&text) {
            return stream(head, name);
        }
        if let Some(first) = list::lone_puzzle(&text) {
            let early = Task { origin: name.clone(), item: Ok(first.clone()) };
            let is_repeat =
                move |index, task: &Task<Position>| index == 0 && task.item.as_ref() == Ok(&first);
            let all = std::iter::once_with(|| read_on(head, name)).flatten();
            let later = all.enumerate().filter(move |(index, task)| !is_repeat(*index, task));
            return Box::new(std::iter::once(early).chain(later.map(|(_, task)| task)));
        }
    }
    read_on(head, name)
}

fn read_on(mut head: Head, name: String) -> Puzzles {
    loop {
        let may_grow = head.fill();
        if list::is_list(&head.whole_lines()) {
            return stream(head, name);
        }
        if !may_grow {
            return read_whole(head, name);
        }
    }
}

fn stream(head: Head, name: String) -> Puzzles {
    list::lines(BufReader::new(DecodeReaderBytes::new(head.into_reader())), name)
}

fn read_whole(head: Head, name: String) -> Puzzles {
    if scan::is_picture(head.bytes()) {
        return document(vec![scan::position(head.into_reader(), &name)], name);
    }
    let mut rest = head.into_reader();
    let bytes = match document_bytes(&mut rest) {
        Ok(bytes) => bytes,
        Err(error) => return document(vec![Err(unreadable(&name, &error))], name),
    };
    // A list may start with more comments than the head holds.
    if decode_text(&bytes).is_ok_and(|text| list::is_list(&text)) {
        return list::lines(BufReader::new(DecodeReaderBytes::new(Cursor::new(bytes).chain(rest))), name);
    }
    document(document_text(&bytes).map_or_else(|error| vec![Err(error)], |text| entries(&text)), name)
}
