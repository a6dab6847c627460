use super::{Candidate, Cell, CellSet, Group};

/// A way in which digits or a change to them break the rules of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    /// Some house has two of these placed digits.
    Repeated(Group),
    /// These open cells have no pencil mark left.
    Bare(CellSet),
    /// A given cannot be changed.
    Given(Cell),
    /// The digits in `by` rule out the pencil mark.
    Blocked { mark: Candidate, by: CellSet },
}
