//! What a story passes over between two pages.

use super::phrases::clauses;
use lens_grid::Position;
use lens_messages::{msg, term};
use lens_proof::Story;

/// A change to the grid that no page shows. It says what changed, and does not claim to prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Interlude {
    /// "Meanwhile, seven cells were filled."
    pub summary: String,
    /// Each digit and pencil mark. Empty if the grid did not move on from the page before.
    pub detail: String,
}

/// What happens to the grid between the page at `index` and the one before it, if anything does.
pub fn interlude(story: &Story, index: usize) -> Option<Interlude> {
    let (before, position) = (story.pages.get(index.checked_sub(1)?)?, &story.pages.get(index)?.position);
    // A page may go on about the same position, or offer another way from it.
    if *position == before.position {
        return None;
    }
    let Some(changes) = position.since(&before.reached()) else {
        return Some(Interlude { summary: msg!(interlude_break).sentence(), detail: String::new() });
    };
    let summary = match (changes.placements.len(), changes.eliminations.len()) {
        (0, 0) => return None,
        (cells, 0) => msg!(interlude_filled, cells),
        (0, marks) => msg!(interlude_removed, marks),
        (cells, marks) => msg!(interlude_both, cells, marks),
    };
    let detail = msg!(statement, claim = clauses(changes.placements, changes.eliminations));
    Some(Interlude { summary: summary.sentence(), detail: detail.sentence() })
}

/// A heading for a page that has no step.
pub fn stage_name(position: &Position) -> &'static str {
    let name = if position.open().is_empty() {
        term!(stage_solved)
    } else if *position == position.keeping(position.givens()) {
        term!(stage_puzzle)
    } else {
        term!(stage_position)
    };
    name.text()
}
