//! Chooses the reader for a text.

use lens_model::{Error, Position};

use crate::readers::{json, text, xml};

/// Every puzzle in cleaned text. There is at least one.
pub(crate) fn read(text: &str) -> Result<Vec<Position>, Error> {
    let puzzles = if json::is_json(text) {
        json::read(text)
    } else if xml::is_xml(text) {
        xml::read(text)
    } else {
        text::read(&json::quoted::as_links(text)?)
    };
    puzzles?.into_positions()
}
