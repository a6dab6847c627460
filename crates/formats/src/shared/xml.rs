//! XML, for the formats that are written in it.

use lens_messages::{Term, msg, term};
use lens_model::{Error, ErrorCode};
use xmlparser::{ElementEnd, Stream, TextPos, Token, Tokenizer};

const DEEPEST: usize = 32;

/// An attribute of an element, or with no `attribute`, the text inside it.
pub(crate) struct Item<'a, 'w> {
    pub element: &'a str,
    pub attribute: Option<&'a str>,
    pub value: &'a str,
    place: &'w dyn Fn(Error) -> Error,
}

impl Item<'_, '_> {
    /// The error with this item's place in the text.
    pub fn placed(&self, error: Error) -> Error {
        (self.place)(error)
    }
}

pub(crate) fn damaged(app: &'static str, fault: Term) -> Error {
    Error::new(ErrorCode::Syntax, msg!(damaged_file, app, fault))
}

/// Shows `visit` each item of an `app`'s file in order. Its errors get the item's place.
pub(crate) fn walk<'a>(
    text: &'a str,
    app: &'static str,
    visit: &mut dyn FnMut(Item<'a, '_>) -> Result<(), Error>,
) -> Result<(), Error> {
    // XML allows nothing before its declaration, but a paste often starts with blank lines.
    let (blank, xml) = text.trim_end().split_at(text.len() - text.trim_start().len());
    let placed =
        |error: Error, at: TextPos| error.at(blank.matches('\n').count() + at.row as usize, at.col as usize);
    let at_byte = |error: Error, byte: usize| placed(error, Stream::from(xml).gen_text_pos_from(byte));

    let mut open = Vec::new();
    for token in Tokenizer::from(xml) {
        let token = token.map_err(|error| placed(damaged(app, term!(file_not_xml)), error.pos()))?;
        let (attribute, value) = match token {
            Token::Attribute { local, value, .. } => (Some(local.as_str()), value),
            Token::Text { text } => (None, text),
            _ => {
                follow(token, &mut open).map_err(|what| at_byte(damaged(app, what), token.span().start()))?;
                continue;
            }
        };
        let (element, place) =
            (open.last().copied().unwrap_or_default(), |error| at_byte(error, value.start()));
        visit(Item { element, attribute, value: value.as_str(), place: &place }).map_err(place)?;
    }
    if open.is_empty() { Ok(()) } else { Err(at_byte(damaged(app, term!(file_cut_short)), xml.len())) }
}

/// Keeps the list of open elements, or says what is wrong with it.
fn follow<'a>(token: Token<'a>, open: &mut Vec<&'a str>) -> Result<(), Term> {
    match token {
        Token::ElementStart { .. } if open.len() == DEEPEST => return Err(term!(file_too_deep)),
        Token::ElementStart { local, .. } => open.push(local.as_str()),
        Token::ElementEnd { end: ElementEnd::Empty, .. } => drop(open.pop()),
        Token::ElementEnd { end: ElementEnd::Close(_, name), .. } if open.pop() != Some(name.as_str()) => {
            return Err(term!(file_tags_differ));
        }
        _ => {}
    }
    Ok(())
}
