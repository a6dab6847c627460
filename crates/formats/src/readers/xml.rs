//! Chooses the reader for XML.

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
        let message = "This is XML, but not OpenSudoku's or KSudoku's, which are the kinds that can be read.";
        Err(Error::new(ErrorCode::Unsupported, message))
    }
}
