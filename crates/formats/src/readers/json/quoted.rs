//! JSON objects among other text: under a comment, in a post, or one to a line.
//!
//! Read as plain text, such an object would give up its digits and lose its notes and its rules.

use lens_model::Error;
use serde_json::{Deserializer, Value};

use super::read_value;
use crate::readers::links::sudokuwiki;
use crate::shared::json::parse;

/// The text with a link in place of each puzzle of its objects. A link holds a whole position in one word,
/// so the lines keep their numbers.
pub(crate) fn as_links(text: &str) -> Result<String, Error> {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, object)) = first_object(rest) {
        plain.push_str(before);
        let found = parse(object).and_then(|value| read_value(&value));
        let found = found.map_err(|error| error.at(plain.matches('\n').count() + 1, 1))?;
        let (puzzles, faults) = found.into_parts();
        if let Some(fault) = faults.into_iter().next() {
            return Err(fault.at(plain.matches('\n').count() + 1, 1));
        }
        for parsed in puzzles {
            let link = match parsed.game {
                Some(game) => sudokuwiki::link_to_game(&game.entries),
                None => sudokuwiki::link(&parsed.position),
            };
            plain.extend([" ", &link, " "]);
        }
        plain.extend(object.matches('\n'));
        rest = &rest[before.len() + object.len()..];
    }
    Ok(plain + rest)
}

/// What precedes the first object, and the object. `None` if there is none, or if it is damaged.
pub(super) fn first_object(text: &str) -> Option<(&str, &str)> {
    let mut braces = text.match_indices('{').map(|(at, _)| at);
    let (before, rest) = text.split_at(braces.find(|&at| text[at + 1..].trim_start().starts_with('"'))?);
    let mut values = Deserializer::from_str(rest).into_iter::<Value>();
    values.next()?.ok()?;
    Some((before, &rest[..values.byte_offset()]))
}
