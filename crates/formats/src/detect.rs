//! Chooses the reader for a text.

use lens_messages::msg;
use lens_model::{Error, ErrorCode, MOST_BYTES};

use crate::prepare::prepare;
use crate::readers::{json, text, xml};
use crate::shared::collection::Collection;
use crate::shared::fault::no_puzzle;
use crate::undecoded;

/// Every puzzle in the text. There is at least one.
pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::too_large());
    }
    // Cleaning would take the quotation marks in a title for JSON's or XML's own.
    match read_structured(text.trim_start_matches('\u{feff}')).map(with_a_puzzle) {
        Some(Err(error)) if error.code == ErrorCode::Syntax => {}
        Some(found) => return found,
        None => {}
    }
    let text = prepare(text)?;
    if text.trim().is_empty() {
        let message = msg!(nothing_to_read);
        return Err(Error::new(ErrorCode::Empty, message));
    }
    let found = if json::is_json(&text) {
        json::read(&text)
    } else if xml::is_xml(&text) {
        xml::read(&text)
    } else {
        undecoded::blamed(&text, json::quoted::as_links(&text).and_then(|plain| text::read(&plain)))
    };
    with_a_puzzle(found)
}

fn read_structured(text: &str) -> Option<Result<Collection, Error>> {
    if json::is_json(text) {
        Some(json::read_strictly(text))
    } else {
        (text.trim_start().starts_with('<') && xml::is_xml(text)).then(|| xml::read(text))
    }
}

fn with_a_puzzle(found: Result<Collection, Error>) -> Result<Collection, Error> {
    Some(found?.unless_all_bad()?).filter(|puzzles| !puzzles.is_empty()).ok_or_else(no_puzzle)
}
