//! Fireworks. A row and a column cross in a corner. Say that, outside the corner's box, a digit has at
//! most one place in each, its tip. If neither tip has it, the box supplies it to both lines, and only
//! the corner can do that. So the digit is in the corner or a tip.
//!
//! Three such digits with the same tips fill those three cells. Each is then in only one of them, so at
//! least one line takes it inside the box, and the box's cells on neither line cannot.

use super::Pattern;
use crate::graph::{Graph, SetRole};
use crate::{Conclusions, Proof, Technique, TechniqueSet};
use lens_grid::{Cell, CellSet, DigitSet, HouseSet, Member, Position};

/// Three digits that are confined to a corner and two tips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fireworks {
    /// Where the row and the column cross.
    pub corner: Cell,
    /// Three.
    pub digits: DigitSet,
    /// One in the row and one in the column, outside the corner's box.
    pub tips: CellSet,
}

impl Fireworks {
    /// `None` unless both lines need the digits, and have them in just one cell each outside the box.
    #[inline]
    pub fn new(position: &Position, corner: Cell, digits: DigitSet) -> Option<Self> {
        let mut tips = CellSet::EMPTY;
        for line in [corner.row(), corner.column()] {
            let places = position.select(digits, line.cells());
            tips.insert(
                (places.cells() - corner.block().cells()).single().filter(|_| places.digits() == digits)?,
            );
        }
        (digits.len() == 3 && position.open().contains(corner)).then_some(Self { corner, digits, tips })
    }

    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let base = graph.sets.first()?;
        let (row, column) = base.houses().pair()?;
        Self::new(position, (row.cells() & column.cells()).single()?, base.digits())
    }

    /// The corner's row and column.
    pub fn lines(&self) -> HouseSet {
        self.corner.houses() - HouseSet::BOXES
    }
}

impl Pattern for Fireworks {
    fn fits(&self, _: &Position) -> TechniqueSet {
        Technique::Fireworks.into()
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let others = position.select(DigitSet::ALL - self.digits, self.tips.with(self.corner));
        let in_box = position.select(self.digits, self.corner.block().cells() - self.lines().cells());
        Conclusions::removing(others | in_box)
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let base = graph.add_set(SetRole::Base, Member::of_houses(self.digits, self.lines()));
        graph.add_set(SetRole::Cover, Member::of_cells(self.tips.with(self.corner)));
        graph.add_cause(self.conclusions(position).eliminations, &[], &[base]);
        graph.into_proof(None)
    }
}
