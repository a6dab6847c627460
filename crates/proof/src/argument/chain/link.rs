//! The strong links that chains are made of.

use crate::graph::{Because, Graph, Link, LinkKind, SetRole};
use lens_grid::{CellSet, Group, Member, Position};

/// Why a strong link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Its ends are all the ways to fill this cell or house.
    Member(Member),
    /// These two or more cells are an almost locked set, which cannot spare both ends.
    Set(CellSet),
}

impl Reason {
    /// For an almost locked set of any size.
    pub fn of_cells(cells: CellSet) -> Self {
        cells.single().map_or(Self::Set(cells), |cell| Self::Member(Member::Cell(cell)))
    }

    /// The almost locked set, if it is one. A cell with two candidates is the smallest.
    pub fn set(self) -> Option<CellSet> {
        match self {
            Self::Member(Member::Cell(cell)) => Some(cell.into()),
            Self::Member(Member::House(..)) => None,
            Self::Set(cells) => Some(cells),
        }
    }
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    /// The end that a chain reaches first.
    pub from: Group,
    /// The end that it leaves by.
    pub to: Group,
    /// Why one of them is true.
    pub reason: Reason,
}

impl StrongLink {
    /// `None` unless the link's ends are all of a member's options, or two whole digits of an almost locked set.
    pub(crate) fn read(position: &Position, graph: &Graph, link: &Link) -> Option<Self> {
        let (from, to) = (graph.nodes[link.from].group()?, graph.nodes[link.to].group()?);
        let (reason, holds) = match link.because? {
            Because::Member(member) => (
                Reason::Member(member),
                graph.candidates_of([link.from, link.to]) == position.options(member),
            ),
            Because::Set(set) => {
                let (set, cells) = (&graph.sets[set], graph.sets[set].cells());
                let is_almost_locked =
                    set.role == SetRole::Als && set.houses().is_empty() && position.is_almost_locked(cells);
                let has_whole_ends = [from, to].iter().all(|end| position.group(end.digit, cells) == *end);
                (Reason::of_cells(cells), is_almost_locked && has_whole_ends)
            }
        };
        (link.kind == LinkKind::Strong && holds && !from.overlaps(to)).then_some(Self { from, to, reason })
    }

    /// The same link, read from its other end.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, reason: self.reason }
    }

    /// The cells of its ends, or of its whole set.
    pub fn cells(self) -> CellSet {
        self.reason.set().unwrap_or(self.from.cells | self.to.cells)
    }

    /// Adds the link's reason to `graph`. With `lettered`, even a single cell becomes a set.
    pub fn because(self, graph: &mut Graph, lettered: bool) -> Because {
        match self.reason {
            Reason::Member(Member::Cell(cell)) if lettered => {
                Because::Set(graph.add_lettered_set(SetRole::Als, cell.into()))
            }
            Reason::Member(member) => Because::Member(member),
            Reason::Set(cells) => Because::Set(graph.add_lettered_set(SetRole::Als, cells)),
        }
    }
}
