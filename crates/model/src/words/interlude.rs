//! What a story passes over between two pages.

use super::phrases::clauses;
use super::prose::{agreeing, list, number};
use crate::grid::Position;
use crate::proof::Page;

/// A change to the grid that no page shows. It says what changed, and does not claim to prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Interlude {
    /// "Meanwhile, seven cells were filled."
    pub summary: String,
    /// Each digit and pencil mark. Empty if the grid did not move on from the page before.
    pub detail: String,
}

pub(crate) fn interlude(before: &Page, position: &Position) -> Option<Interlude> {
    // A page may go on about the same position, or offer another way from it.
    if *position == before.position {
        return None;
    }
    let Some(changes) = position.since(&before.reached()) else {
        let summary = "This grid does not continue from the page before.".into();
        return Some(Interlude { summary, detail: String::new() });
    };
    let mut parts = Vec::new();
    for (marks, noun, verb) in
        [(changes.placements, "cell", "filled"), (changes.eliminations, "pencil mark", "removed")]
    {
        let count = marks.len();
        if count > 0 {
            parts.push(format!("{} {noun}{} {verb}", number(count), agreeing(count, " was", "s were")));
        }
    }
    (!parts.is_empty()).then(|| Interlude {
        summary: format!("Meanwhile, {}.", list(parts, "and")),
        detail: format!("{}.", clauses(changes.placements, changes.eliminations)),
    })
}

impl Position {
    /// A heading for a page that has no step.
    pub fn stage_name(&self) -> &'static str {
        if self.open().is_empty() {
            "Solved"
        } else if *self == self.keeping(self.givens()) {
            "The puzzle"
        } else {
            "The position"
        }
    }
}
