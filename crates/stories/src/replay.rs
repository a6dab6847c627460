//! Plays a story from its first page, to see whether each page follows from those before it.
//!
//! A page remembers the position that it was made in. Once pages are dropped or reordered, its reader
//! may never get there, so its move is tried where the reader does get to.

use lens_messages::{Term, term};
use lens_model::{CandidateSet, Finish, Page, Position, Story};
use lens_solver::exhaust;
use serde::Serialize;

/// A page as its reader would come to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Replayed {
    /// Where to show it. The page's step holds there.
    #[cfg_attr(feature = "typescript", ts(as = "lens_model::support::PositionRecord"))]
    pub position: Position,
    /// Why it does not follow from the pages before it. It then keeps its own position.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub warning: Option<String>,
}

static UNPREPARED: Term = term!(page_unprepared);
static SPENT: Term = term!(page_spent);
static LEAP: Term = term!(page_leaps);

/// One for each page. The steps must hold in their own pages' positions.
pub fn replay(story: &Story) -> Vec<Replayed> {
    let mut replayed: Vec<Replayed> = Vec::new();
    let mut known = Position::empty();
    for page in &story.pages {
        let before = replayed.last().map(|before| &before.position);
        let is_same_puzzle = before.is_some_and(|before| givens(before) == givens(&page.position));
        let is_another_way = before == Some(&page.position);
        let placed = if is_same_puzzle && !is_another_way { place(page, &known) } else { Ok(None) };
        let warning = placed.as_ref().err().map(|warning| warning.text().to_owned());
        let position = placed.ok().flatten().unwrap_or_else(|| page.position.clone());
        known = if is_same_puzzle { both(&known, &position) } else { position.clone() };
        page.step.iter().for_each(|step| known.apply(&step.conclusions()));
        replayed.push(Replayed { position, warning });
    }
    replayed
}

/// The position to move the page to, if its own will not do.
fn place(page: &Page, known: &Position) -> Result<Option<Position>, Term> {
    let furthest = exhaust(known, Finish::Basics);
    let is_ahead = !standing(&furthest).is_subset(&standing(&page.position));
    let is_behind = !standing(&page.position).is_subset(&standing(known));
    let Some(step) = page.step.as_ref().filter(|_| is_ahead || is_behind) else {
        return if is_ahead { Err(LEAP) } else { Ok(None) };
    };
    let stages = match is_ahead {
        true => vec![furthest, exhaust(known, Finish::Singles), known.clone()],
        false => vec![both(known, &page.position)],
    };
    let holding = stages.into_iter().find(|stage| step.verify(stage).is_ok());
    holding.map(Some).ok_or(if is_ahead { UNPREPARED } else { SPENT })
}

fn givens(position: &Position) -> String {
    position.line(position.givens())
}

/// Every digit that is placed or still possible.
fn standing(position: &Position) -> CandidateSet {
    *position.candidates() | position.placed()
}

/// All that two positions of one puzzle have found between them.
fn both(first: &Position, second: &Position) -> Position {
    let mut position = first.clone();
    position.catch_up(second);
    position
}
