//! A story in the stored form. Never change version 1, add another.

use super::bits::{Reader, Writer};
use super::{Stored, VERSION, reader};
use crate::{Conclusions, Flaw, Page, Story, StoryFault};
use lens_grid::sheet::Markup;
use lens_grid::{Digit, Position};
use lens_messages::msg;

/// The first five bits. No position or sheet starts with them, so no word is taken for another kind.
const STORY: usize = 31;
const KINDS: usize = 32;
/// A longer list of marks takes more room than the whole position.
const MOST_LISTED: usize = 40;
/// ASCII is stored by its place here, commonest first, and a small number takes fewer bits.
const COMMON: &[u8] = b" etaoinsrhldcumfpgwybvkxjqz.,'-?:\n0123456789ABCDEFILNORSTWXYZ";

impl Story {
    /// The most characters in the stored form.
    pub const LONGEST_STORED: usize = 100_000;

    /// One URL-safe word that holds all of it. It fails if a step does not hold, or a limit is passed.
    pub fn encode(&self) -> Result<String, StoryFault> {
        self.check()?;
        let stored = self.pack();
        let (count, most) = (stored.len(), Self::LONGEST_STORED);
        let too_long = || msg!(story_too_long, most, count);
        if count <= most { Ok(stored) } else { Err(StoryFault::TooLarge(too_long())) }
    }

    /// Reads what [`encode`](Self::encode) wrote, and verifies every step.
    pub fn decode(stored: &str) -> Result<Self, StoryFault> {
        let story = reader(stored).and_then(|mut input| Self::read(&mut input).ok_or(Flaw::DamagedText));
        let story = story.map_err(StoryFault::Unreadable)?;
        story.verify().map(|()| story)
    }

    fn pack(&self) -> String {
        let mut out = Writer::default();
        out.choice(STORY, KINDS);
        write_text(&self.title, &mut out);
        out.count(self.pages.len());
        let mut reached = Position::empty();
        for page in &self.pages {
            write_position(&page.position, &reached, &mut out);
            page.step.write(&mut out);
            write_text(&page.text, &mut out);
            let is_marked_up = page.markup != Markup::default();
            is_marked_up.then(|| page.markup.clone()).write(&mut out);
            out.flag(page.is_question);
            reached = page.reached();
        }
        format!("{VERSION}{}", out.finish())
    }

    fn read(input: &mut Reader) -> Option<Self> {
        input.choice(KINDS).filter(|&kind| kind == STORY)?;
        let mut story = Self { title: read_text(input)?, pages: Vec::new() };
        let mut reached = Position::empty();
        for _ in 0..input.count().filter(|&pages| pages <= Self::MOST_PAGES)? {
            let page = Page {
                position: read_position(reached, input)?,
                step: Stored::read(input)?,
                text: read_text(input)?,
                markup: Option::read(input)?.unwrap_or_default(),
                is_question: input.flag()?,
            };
            reached = page.reached();
            story.pages.push(page);
        }
        Some(story)
    }
}

/// As a change from `reached` if it is one: a digit or none for each open cell, and the marks that go.
fn write_position(position: &Position, reached: &Position, out: &mut Writer) {
    let changes = position.since(reached).filter(|changes| changes.eliminations.len() <= MOST_LISTED);
    out.flag(changes.is_some());
    let Some(changes) = changes else { return position.write(out) };
    out.flag(!changes.placements.is_empty());
    for cell in reached.open().iter().filter(|_| !changes.placements.is_empty()) {
        position.digit(cell).write(out);
    }
    changes.eliminations.write(out);
}

fn read_position(mut reached: Position, input: &mut Reader) -> Option<Position> {
    if !input.flag()? {
        return Position::read(input);
    }
    let has_digits = input.flag()?;
    for cell in reached.open().iter().filter(|_| has_digits) {
        if let Some(digit) = Option::<Digit>::read(input)? {
            reached.place(digit.at(cell));
        }
    }
    reached.apply(&Conclusions { eliminations: Stored::read(input)?, ..Conclusions::default() });
    reached.require_candidates().ok()
}

fn write_text(text: &str, out: &mut Writer) {
    out.flag(text.is_ascii());
    if !text.is_ascii() {
        return text.to_owned().write(out);
    }
    let rank =
        |byte: u8| COMMON.iter().position(|&it| it == byte).unwrap_or(COMMON.len() + usize::from(byte));
    text.bytes().map(rank).collect::<Vec<_>>().write(out);
}

fn read_text(input: &mut Reader) -> Option<String> {
    if !input.flag()? {
        return String::read(input);
    }
    let mut text = String::new();
    for rank in Vec::<usize>::read(input)? {
        text.push(COMMON.get(rank).copied().or_else(|| u8::try_from(rank - COMMON.len()).ok())?.into());
    }
    Some(text)
}
