//! OpenSudoku's XML. Each `<game data>` holds 81 digits or a saved game.

use lens_model::{Digit, DigitSet, Error, ErrorCode};
use xmlparser::{ElementEnd, Stream, TextPos, Token, Tokenizer};

use crate::collection::Collection;
use crate::sheet::{Entry, Sheet};

const DEEPEST: usize = 32;

pub(crate) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with("<?xml") || text.contains("<opensudoku")
}

fn damaged(what: &str) -> Error {
    Error::new(ErrorCode::Syntax, format!("This OpenSudoku file is damaged: {what}."))
}

pub(crate) fn read(text: &str) -> Result<Collection, Error> {
    if !text.contains("<opensudoku") {
        return Err(Error::new(
            ErrorCode::Unsupported,
            "This is XML, but not OpenSudoku's, which is the only kind that can be read.",
        ));
    }
    // XML allows nothing before its declaration, but a paste often starts with blank lines.
    let (blank, xml) = text.trim_end().split_at(text.len() - text.trim_start().len());
    let placed =
        |error: Error, at: TextPos| error.at(blank.matches('\n').count() + at.row as usize, at.col as usize);
    let at_byte = |error: Error, byte: usize| placed(error, Stream::from(xml).gen_text_pos_from(byte));

    let (mut puzzles, mut open, mut games) = (Collection::default(), Vec::new(), 0);
    for token in Tokenizer::from(xml) {
        match token.map_err(|error| placed(damaged("it is not well-formed XML"), error.pos()))? {
            Token::ElementStart { span, .. } if open.len() == DEEPEST => {
                return Err(at_byte(damaged("it is nested too deeply"), span.start()));
            }
            Token::ElementStart { local, .. } => open.push(local.as_str()),
            Token::ElementEnd { end: ElementEnd::Empty, .. } => drop(open.pop()),
            Token::ElementEnd { end: ElementEnd::Close(_, name), span }
                if open.pop() != Some(name.as_str()) =>
            {
                return Err(at_byte(damaged("its tags do not match"), span.start()));
            }
            Token::Attribute { local, value, .. }
                if open.last() == Some(&"game") && local.as_str() == "data" =>
            {
                games += 1;
                let numbered = |error: Error| {
                    at_byte(Error { message: format!("Game {games}: {error}"), ..error }, value.start())
                };
                puzzles.add(game(value.as_str()).map_err(numbered)?);
            }
            _ => {}
        }
    }
    if open.is_empty() { Ok(puzzles) } else { Err(at_byte(damaged("it is cut short"), xml.len())) }
}

fn game(data: &str) -> Result<Sheet, Error> {
    let Some(saved) = data.trim().strip_prefix("version:") else {
        let entries: Option<Vec<Entry>> = data.trim().chars().map(Entry::from_char).collect();
        return Sheet::new(&entries.ok_or_else(|| damaged("a game holds something other than digits"))?);
    };
    let saved = saved.replace("&#10;", "\n").replace("&#xA;", "\n").replace("&#xa;", "\n");
    let (version, cells) =
        saved.trim().split_once(char::is_whitespace).ok_or_else(|| damaged("a saved game is empty"))?;
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            return Err(Error::new(
                ErrorCode::Unsupported,
                "It was saved by an OpenSudoku whose format is not known.",
            ));
        }
    };
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let notes = |field: &str| match version {
        "1" => field
            .split(',')
            .filter(|it| !matches!(*it, "" | "-"))
            .map(|it| Digit::new(it.parse().ok()?))
            .collect(),
        _ => DigitSet::from_mask(field.parse().ok()?),
    };
    let entry = |cell: &[&str]| {
        // Version 4 and later have two kinds of notes. A digit in either is one that the player allows.
        let marks: Option<DigitSet> =
            cell.get(1..width.min(4) - 1)?.iter().map(|field| notes(field)).collect();
        Entry::played(cell[0].parse().ok()?, *cell.get(width - 1)? == "0", marks?)
    };
    Sheet::new(
        &fields
            .chunks(width)
            .map(entry)
            .collect::<Option<Vec<Entry>>>()
            .ok_or_else(|| damaged("a saved game has a cell that cannot be read"))?,
    )
}
