//! Chooses the reader for XML.

use lens_messages::msg;
use lens_model::{Error, ErrorCode};

use super::opensudoku;
use super::rare::Rare;
use crate::shared::collection::Collection;

pub(crate) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with("<?xml") || text.contains("<opensudoku") || text.contains("<ksudoku")
}

pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    if text.contains("<opensudoku") {
        opensudoku::read(text)
    } else if text.contains("<ksudoku") {
        Rare::KSudoku(text).read()
    } else {
        let message = msg!(unknown_xml);
        Err(Error::new(ErrorCode::Unsupported, message))
    }
}
