//! OpenSudoku's XML. Each `<game data>` holds 81 digits or a saved game.

use lens_model::{Digit, DigitSet, Error, ErrorCode};
use xmlparser::{ElementEnd, Stream, TextPos, Token, Tokenizer};

use crate::shared::collection::Collection;
use crate::shared::entry::Entry;
use crate::shared::parsed::Parsed;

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

fn game(data: &str) -> Result<Parsed, Error> {
    let entries = match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved)?,
        None => Entry::from_line(data.trim())
            .ok_or_else(|| damaged("a game holds something other than digits"))?,
    };
    Parsed::new(&entries)
}

/// A version number, then each cell's fields with a bar after each.
fn saved_game(saved: &str) -> Result<Vec<Entry>, Error> {
    let saved = saved.replace("&#10;", "\n").replace("&#xA;", "\n").replace("&#xa;", "\n");
    let (version, cells) =
        saved.trim().split_once(char::is_whitespace).ok_or_else(|| damaged("a saved game is empty"))?;
    let layout = Layout::of(version)?;
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let entries: Option<Vec<Entry>> = fields.chunks(layout.width).map(|cell| layout.entry(cell)).collect();
    entries.ok_or_else(|| damaged("a saved game has a cell that cannot be read"))
}

/// How a version writes a cell: its digit first, then its notes, and last whether it may be edited.
struct Layout {
    width: usize,
    kinds_of_notes: usize,
    read_notes: fn(&str) -> Option<DigitSet>,
}

impl Layout {
    fn of(version: &str) -> Result<Self, Error> {
        match version {
            "1" => Ok(Self { width: 3, kinds_of_notes: 1, read_notes: listed_notes }),
            "2" | "3" => Ok(Self { width: 3, kinds_of_notes: 1, read_notes: masked_notes }),
            "4" => Ok(Self { width: 4, kinds_of_notes: 2, read_notes: masked_notes }),
            "5" => Ok(Self { width: 5, kinds_of_notes: 2, read_notes: masked_notes }),
            _ => Err(Error::new(
                ErrorCode::Unsupported,
                "It was saved by an OpenSudoku whose format is not known.",
            )),
        }
    }

    fn entry(&self, fields: &[&str]) -> Option<Entry> {
        let is_given = *fields.get(self.width - 1)? == "0";
        // A digit in either kind of notes is one that the player allows.
        let mut notes = DigitSet::EMPTY;
        for field in &fields[1..=self.kinds_of_notes] {
            notes |= (self.read_notes)(field)?;
        }
        Entry::played(fields[0].parse().ok()?, is_given, notes)
    }
}

fn listed_notes(field: &str) -> Option<DigitSet> {
    let digits = field.split(',').filter(|it| !matches!(*it, "" | "-"));
    digits.map(|digit| Digit::new(digit.parse().ok()?)).collect()
}

fn masked_notes(field: &str) -> Option<DigitSet> {
    DigitSet::from_mask(field.parse().ok()?)
}
