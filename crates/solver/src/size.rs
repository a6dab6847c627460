//! How much a proof asks of its reader, for choosing between proofs of one technique.

use lens_model::CellSet;
use lens_model::argument::Chain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    pub links: usize,
    pub extent: Extent,
}

/// What tells two proofs with as many links apart. Each technique keeps to one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extent {
    Cells(usize),
    /// The smaller fish wins, however many places it has.
    Fish {
        houses: usize,
        places: usize,
    },
    Cases(usize),
    /// Boxes are where people look first.
    Single {
        is_outside_box: bool,
    },
}

impl Size {
    pub const LARGEST: Self = Self { links: usize::MAX, extent: Extent::Cells(0) };

    pub fn new(links: usize, cells: CellSet) -> Self {
        Self { links, extent: Extent::Cells(cells.len()) }
    }

    pub fn of_cells(cells: CellSet) -> Self {
        Self::new(0, cells)
    }

    pub fn of_chain(chain: &Chain) -> Self {
        Self::new(chain.link_count(), chain.cells())
    }
}

impl From<Extent> for Size {
    fn from(extent: Extent) -> Self {
        Self { links: 0, extent }
    }
}
