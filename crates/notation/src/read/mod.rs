//! A move as it was written: a title, its reasoning in one of the notations, and then its claims.

mod claims;
mod cursor;
mod eureka;
mod implications;
mod marks;
mod names;
mod naming;
mod nice_loop;
mod passages;
mod patterns;
mod post_line;
mod rules;
mod setting;
mod terms;
mod wiki;

pub use marks::Marks;
pub use naming::read_naming;
pub use passages::{Excerpt, excerpts, find_chain};

use self::claims::ClaimReader;
use self::cursor::{Cursor, normalised};
use super::refusal::{Objection, Refusal};
use super::tree::{Claim, Line, Part, Reasoning, Written};
use lens_grid::{CellSet, DigitSet};
use lens_messages::{Message, msg};

/// The most text that one move may take, in bytes.
pub const LONGEST_MOVE: usize = 8000;
/// Judging a move takes time in the square of this.
const MOST_NODES: usize = 400;

/// The ways to take a piece of reasoning, or where the reading stopped.
type Readings = Result<Vec<Reasoning>, usize>;

/// What the rest of a move tells its reader.
struct Context {
    /// The digits after the last arrow, for a chain that has none.
    claimed: DigitSet,
    /// Stars mark what a chain remembers.
    has_stars: bool,
    /// It names a fish or a deadly pattern, whose fins or guardians it may branch on.
    names_a_stem: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    Pattern,
    Rules,
    Wiki,
    NiceLoop,
    Implications,
    Eureka,
}

impl Notation {
    /// Where two could start, the earlier is meant.
    const ALL: [Self; 6] =
        [Self::Pattern, Self::Rules, Self::Wiki, Self::NiceLoop, Self::Implications, Self::Eureka];

    /// The first reasoning in the text.
    fn find(text: &[char]) -> Option<(Self, Cursor<'_>)> {
        Cursor::starts(text)
            .find_map(|cursor| Some((Self::ALL.into_iter().find(|it| it.starts(cursor))?, cursor)))
    }

    fn starts(self, cursor: Cursor) -> bool {
        match self {
            Self::Pattern => patterns::starts(cursor),
            Self::Rules => rules::starts(cursor),
            Self::Wiki => wiki::starts(cursor),
            Self::NiceLoop => nice_loop::starts(cursor),
            Self::Implications => implications::starts(cursor),
            Self::Eureka => eureka::starts(cursor),
        }
    }

    fn read(self, cursor: &mut Cursor, context: &Context) -> Readings {
        match self {
            Self::Pattern => patterns::read(cursor, context),
            Self::Rules => rules::read(cursor, context),
            Self::Wiki => wiki::read(cursor, context),
            Self::NiceLoop => nice_loop::read(cursor, context),
            Self::Implications => implications::read(cursor, context),
            Self::Eureka => eureka::read(cursor, context),
        }
    }
}

/// Reads one move, in any notation that is known.
pub fn read(original: &str) -> Result<Written, Refusal> {
    let refuse = |objection: Objection, message: Message| Err(objection.because(message, CellSet::EMPTY));
    if original.len() > LONGEST_MOVE {
        return refuse(Objection::TooLong, msg!(chain_too_long));
    }
    if original.trim().is_empty() {
        return refuse(Objection::Empty, msg!(no_chain));
    }
    let text = normalised(original);
    written(&text, original.contains(['*', '^']))
        .map_err(|at| unreadable(original, Cursor { text: &text, at }))
}

/// The parts of a pattern that we wrote ourselves.
pub(super) fn parts_of(notation: &str) -> Vec<Part> {
    patterns::parts(&mut Cursor { text: &normalised(notation), at: 0 }).unwrap_or_default()
}

/// The error is where the reading stopped.
fn written(text: &[char], has_stars: bool) -> Result<Written, usize> {
    let lone_term =
        || Cursor::starts(text).find(|it| it.sees(|it| it.term(&[]))).map(|it| (Notation::Eureka, it));
    let (notation, mut cursor) = Notation::find(text).or_else(lone_term).ok_or(0_usize)?;
    let mut claims = title(&text[..cursor.at])?;
    let setting = setting::read(text);
    let names_a_stem = setting.fish.is_some() || !setting.deadly.is_empty();
    let context = Context { claimed: claimed_digits(text, &claims), has_stars, names_a_stem };
    let readings = notation.read(&mut cursor, &context)?;
    if readings.iter().any(|reading| node_count(reading) > MOST_NODES) {
        return Err(cursor.at);
    }
    claims.extend(ClaimReader::after(Some(notation)).all_in(cursor)?);
    Ok(Written { readings, setting, claims, ending: claims::ending(cursor.rest()) })
}

fn node_count(reasoning: &Reasoning) -> usize {
    match reasoning {
        Reasoning::Chain(line) | Reasoning::Whip(line) => line.nodes.len(),
        Reasoning::Cases(lines) => lines.iter().map(|line: &Line| line.nodes.len()).sum(),
        Reasoning::Pattern(_) => 0,
    }
}

fn claimed_digits(text: &[char], in_title: &[Claim]) -> DigitSet {
    let is_claim = |it: &Cursor| claims::starts_removal(*it);
    let at_end = Cursor::starts(text).find(is_claim).and_then(|it| ClaimReader::after(None).all_in(it).ok());
    at_end.iter().flatten().chain(in_title).filter(|claim| !claim.places).map(|claim| claim.digits).collect()
}

/// The claims that a title makes.
fn title(text: &[char]) -> Result<Vec<Claim>, usize> {
    let is_label = |cursor: &Cursor| {
        let mut ahead = *cursor;
        let letters = ahead.rest().iter().take_while(|it| it.is_ascii_alphabetic()).count();
        ahead.at += letters;
        ahead.take(&[":"]);
        letters > 0 && ahead.rest().iter().all(|it| it.is_whitespace())
    };
    let end = Cursor::starts(text).find(is_label).map_or(text.len(), |label| label.at);
    let before =
        text[..end].split(|&it| it == '\n').rfind(|line| line.iter().any(|&it| it != ' ')).unwrap_or(&[]);
    let leads_on =
        Cursor { text: before, at: before.len() }.last_seen().is_some_and(|last| "=-".contains(last));
    let last_word = before.split(|it| " =-".contains(*it)).rfind(|word| !word.is_empty()).unwrap_or(&[]);
    // "L3" in "L3-Wing" is too short to be one.
    let is_term = last_word.len() > 2
        && last_word.iter().any(char::is_ascii_digit)
        && last_word.iter().any(char::is_ascii_alphabetic);
    // Passing over a broken first term would silently check a different chain.
    if leads_on && is_term {
        return Err(0);
    }
    ClaimReader::TITLE.all_in(Cursor { text, at: 0 })
}

fn unreadable(original: &str, mut cursor: Cursor) -> Refusal {
    cursor.skip_spaces();
    let rest: String = original.chars().skip(cursor.at).take_while(|&it| it != '\n').take(16).collect();
    let message = match rest.trim_end() {
        "" => msg!(chain_stops_short),
        rest => msg!(chain_unreadable, rest = rest.to_owned()),
    };
    Objection::Unreadable.because(message, CellSet::EMPTY).at(cursor.at)
}
