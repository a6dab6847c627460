//! A grid that is no position, read as its writer left it.

use lens_model::{CandidateSet, Cell, Sheet};

use crate::clean::clean;
use crate::readers::text::first_entries;
use crate::shared::entry::Entry;

/// The first line or grid of plain text as a sheet, for when [`parse`](crate::parse) finds a conflict.
///
/// In a grid with pencil marks, a lone digit that clashes or that a peer lists is taken for a note. In
/// any other, the clash stands.
pub fn parse_as_written(text: &str) -> Option<Sheet> {
    let entries = first_entries(&clean(text))?;
    let listed = |cell: Cell| entries[cell.index()].listed();
    let has_notes = Cell::all().any(|cell| listed(cell).len() > 1);
    let (mut givens, mut placed, mut notes) = (CandidateSet::EMPTY, CandidateSet::EMPTY, CandidateSet::EMPTY);
    for cell in Cell::all() {
        let is_shared = cell.peers().iter().any(|peer| listed(peer).meets(listed(cell)));
        let layer = match entries[cell.index()] {
            Entry::Given(_) => &mut givens,
            Entry::Placed(_) => &mut placed,
            _ if listed(cell).len() > 1 || (has_notes && is_shared) => &mut notes,
            _ => &mut givens,
        };
        *layer |= CandidateSet::product(listed(cell), cell.into());
    }
    Some(Sheet::written(givens, placed, notes))
}
