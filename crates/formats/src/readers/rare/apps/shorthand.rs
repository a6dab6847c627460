//! SudokuPad's shorthand, written out as JSON. Plain JSON passes through with the same meaning.
//!
//! Keys and colours are bare, strings have single quotes, `t` and `f` are booleans, and an empty slot in a
//! list is an empty object, even after the last comma.

use std::str::Chars;

const PUNCTUATION: [char; 8] = ['{', '}', '[', ']', ':', ',', '\'', '"'];

/// `None` if a string is never closed. Other damage is left for the JSON parser to find.
pub(super) fn to_json(shorthand: &str) -> Option<String> {
    let mut json = String::with_capacity(2 * shorthand.len());
    let mut rest = shorthand.trim_start();
    while !rest.is_empty() {
        let mut characters = rest.chars();
        match characters.next()? {
            quote @ ('\'' | '"') => push_string(&mut json, &mut characters, quote)?,
            mark if PUNCTUATION.contains(&mark) => push_punctuation(&mut json, mark),
            _ => {
                let (word, after) = rest.split_at(rest.find(PUNCTUATION).unwrap_or(rest.len()));
                push_word(&mut json, word.trim_end(), after.starts_with(':'));
                characters = after.chars();
            }
        }
        rest = characters.as_str().trim_start();
    }
    Some(json)
}

fn push_punctuation(json: &mut String, mark: char) {
    if matches!((json.chars().next_back(), mark), (Some('[' | ','), ',') | (Some(','), ']')) {
        json.push_str("{}");
    }
    json.push(mark);
}

/// Numbers are quoted like colours, from which they cannot always be told.
fn push_word(json: &mut String, word: &str, is_key: bool) {
    match word {
        "t" | "true" if !is_key => json.push_str("true"),
        "f" | "false" if !is_key => json.push_str("false"),
        "null" if !is_key => json.push_str("null"),
        _ => json.extend(["\"", word, "\""]),
    }
}

fn push_string(json: &mut String, characters: &mut Chars, quote: char) -> Option<()> {
    json.push('"');
    loop {
        match characters.next()? {
            character if character == quote => break,
            '\\' => match characters.next()? {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            '"' => json.push_str("\\\""),
            character if character.is_control() => json.push(' '),
            character => json.push(character),
        }
    }
    json.push('"');
    Some(())
}
