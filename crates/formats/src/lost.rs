//! Text in which characters were lost, because its file was not in Unicode.
//!
//! An old Windows file may have `…` for three blanks, `–` or `·` for one, or no-break spaces between cells.
//! All of them arrive as U+FFFD. A sudoku has exactly 81 cells, so the count tells which it was: `53..7�.`
//! is a row of nine only if the lost character was an ellipsis.

use lens_model::{CellSet, Error, ErrorCode, Position};

use crate::detect;
use crate::readers::text::{has_faulty_run, is_row, wrapped_height};

pub(crate) const LOST: char = char::REPLACEMENT_CHARACTER;

/// What the lost characters stood for.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Space,
    Dot,
    Dash,
    Ellipsis,
    Bar,
    /// Blanks with a no-break space after every cell, so that the two take turns.
    SpacedDot,
}

const MEANINGS: [Meaning; 6] =
    [Meaning::Space, Meaning::Dot, Meaning::Dash, Meaning::Ellipsis, Meaning::Bar, Meaning::SpacedDot];

impl Meaning {
    fn restore(self, text: &str) -> String {
        let mut restored = String::with_capacity(text.len());
        for character in text.chars() {
            if character == LOST {
                let before = restored.chars().next_back().unwrap_or('\n');
                restored.push_str(self.after(before));
            } else {
                restored.push(character);
            }
        }
        restored
    }

    fn after(self, before: char) -> &'static str {
        // An accent, or the space after a word or a label. An x may be a blank.
        let follows_a_word = before.is_alphabetic() && !matches!(before, 'x' | 'X');
        match self {
            _ if follows_a_word => " ",
            Self::Space => " ",
            Self::Dot => ".",
            Self::Dash => "-",
            Self::Ellipsis => "...",
            Self::Bar => "|",
            Self::SpacedDot if before.is_whitespace() => ".",
            Self::SpacedDot => " ",
        }
    }
}

/// The puzzles that one meaning gives.
#[derive(Clone)]
struct Attempt {
    meaning: Meaning,
    puzzles: Vec<Position>,
}

impl Attempt {
    fn digits(&self) -> usize {
        self.puzzles.iter().map(|puzzle| 81 - puzzle.open().len()).sum()
    }

    /// Spaces taken for blanks stretch one grid into two that stand side by side.
    fn stretches(&self, other: &Self) -> bool {
        self.puzzles.len() > other.puzzles.len() && self.digits() == other.digits()
    }
}

/// Every puzzle in cleaned text. A line that is a puzzle has a meaning of its own; the rest share one.
pub(crate) fn read(text: &str) -> Result<Vec<Position>, Error> {
    let settled = settle_lines(text)?;
    if !settled.contains(LOST) {
        return detect::read(&settled);
    }
    let (attempts, errors) = try_meanings(&settled);
    match best(attempts, &settled) {
        Ok(Some(attempt)) => Ok(attempt.puzzles),
        Ok(None) => Err(plainest(errors).unwrap_or_else(|| at_first_loss(unreadable(), &settled))),
        Err(Ambiguous) => Err(at_first_loss(ambiguous(), &settled)),
    }
}

/// Restores the lines that need no others to tell their meaning.
fn settle_lines(text: &str) -> Result<String, Error> {
    let dotted = Meaning::Dot.restore(text);
    let dotted: Vec<&str> = dotted.lines().collect();
    let mut settled = String::with_capacity(text.len());
    let mut wrap_end = 0;
    for (index, line) in text.lines().enumerate() {
        // Part of a wrapped puzzle could pass for a whole one with ellipses.
        if index >= wrap_end {
            wrap_end = index + wrapped_height(&dotted[index..]).unwrap_or(0);
        }
        let meaning = if index < wrap_end { Ok(Some(Meaning::Dot)) } else { own_meaning(line) };
        match meaning.map_err(|Ambiguous| ambiguous().at(index + 1, column_of_loss(line)))? {
            Some(meaning) => settled.push_str(&meaning.restore(line)),
            None => settled.push_str(line),
        }
        settled.push('\n');
    }
    Ok(settled)
}

/// The meaning under which a line is a puzzle by itself, or nearly one.
fn own_meaning(line: &str) -> Result<Option<Meaning>, Ambiguous> {
    let spaced = Meaning::Space.restore(line);
    if !may_have_lost_cells(line) || is_row(&spaced) {
        return Ok(None);
    }
    let (attempts, _) = try_meanings(line);
    if let Some(attempt) = best(attempts, line)? {
        return Ok(Some(attempt.meaning));
    }
    if has_faulty_run(&spaced) {
        return Ok(None);
    }
    // Spaces would tear a faulty puzzle into scraps, and it would be passed over without a word.
    Ok([Meaning::Ellipsis, Meaning::Dot].into_iter().find(|meaning| has_faulty_run(&meaning.restore(line))))
}

fn may_have_lost_cells(line: &str) -> bool {
    line.contains(LOST) && line.contains(|it: char| it.is_ascii_digit())
}

fn try_meanings(text: &str) -> (Vec<Attempt>, Vec<Error>) {
    let (mut attempts, mut errors) = (Vec::new(), Vec::new());
    for meaning in MEANINGS {
        match detect::read(&meaning.restore(text)) {
            // A rule of 27 or 81 dashes is no empty grid.
            Ok(puzzles)
                if meaning != Meaning::Space && puzzles.iter().any(|it| it.open() == CellSet::ALL) => {}
            Ok(puzzles) => attempts.push(Attempt { meaning, puzzles }),
            Err(error) => errors.push(error),
        }
    }
    (attempts, errors)
}

/// Two meanings give different puzzles.
struct Ambiguous;

/// The attempt that reads the most. A wrong meaning can succeed too, by passing over the lines that it spoils.
fn best(mut attempts: Vec<Attempt>, text: &str) -> Result<Option<Attempt>, Ambiguous> {
    if let Some(spaced) = attempts.iter().find(|attempt| attempt.meaning == Meaning::Space).cloned() {
        attempts.retain(|attempt| !attempt.stretches(&spaced));
    }
    let most = attempts.iter().map(|attempt| attempt.puzzles.len()).max();
    attempts.retain(|attempt| Some(attempt.puzzles.len()) == most);
    if !agree(&attempts) {
        let from_whole_lines = detect::read(&without_damaged_lines(text)).unwrap_or_default();
        attempts.retain(|attempt| attempt.puzzles != from_whole_lines);
    }
    if agree(&attempts) { Ok(attempts.into_iter().next()) } else { Err(Ambiguous) }
}

fn agree(attempts: &[Attempt]) -> bool {
    attempts.windows(2).all(|pair| pair[0].puzzles == pair[1].puzzles)
}

fn without_damaged_lines(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.contains(LOST)).collect()
}

/// The error that owes nothing to the lost characters, or that of a meaning which made a whole grid.
fn plainest(errors: Vec<Error>) -> Option<Error> {
    let is_unanimous = errors.windows(2).all(|pair| pair[0].message == pair[1].message);
    let is_of_a_whole_grid =
        |error: &Error| matches!(error.code, ErrorCode::Conflict | ErrorCode::NoCandidates);
    errors.into_iter().find(|error| is_unanimous || is_of_a_whole_grid(error))
}

fn ambiguous() -> Error {
    refusal("they could stand for blanks or spaces in more than one way")
}

fn unreadable() -> Error {
    refusal("neither blanks nor spaces in their place make a whole grid")
}

fn refusal(reason: &str) -> Error {
    let message = format!(
        "Some characters ({LOST}) could not be read, and {reason}. Save the file as UTF-8, or paste its text."
    );
    Error::new(ErrorCode::Syntax, message)
}

fn at_first_loss(error: Error, text: &str) -> Error {
    match text.lines().zip(1..).find(|(line, _)| may_have_lost_cells(line)) {
        Some((line, number)) => error.at(number, column_of_loss(line)),
        None => error,
    }
}

fn column_of_loss(line: &str) -> usize {
    line.chars().take_while(|&it| it != LOST).count() + 1
}
