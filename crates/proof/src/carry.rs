//! Trying one position's argument in another.

use super::argument::{Argument, Outline};
use super::graph::SetRole;
use super::verify::{is_whole, verify};
use super::{Deduction, TechniqueSet};
use lens_grid::Position;

impl Deduction {
    /// The same argument in another position of its puzzle, with all that it concludes there, if it
    /// still holds and fits one of `techniques`. The deduction must have held where it came from.
    pub fn carried_to(&self, position: &Position, techniques: TechniqueSet) -> Option<Self> {
        let argument = Argument::read(position, self)?;
        let carried = match argument.outline(self.technique) {
            Outline::Free { .. } => self.clone(),
            Outline::Pattern(pattern) => {
                let fits = pattern.fits(position);
                let technique = (fits & techniques).first()?;
                let proof = pattern.proof(position, technique);
                let redrawn = Self::new(technique, pattern.conclusions(position), proof);
                // A part may have lost its use, as an excluder does that no longer strikes anything.
                Argument::read(position, &redrawn)?;
                Self { also: fits.without(technique), ..redrawn }
            }
        };
        // Reading a graph has checked its links against the board, but not that the digits have one solution.
        let holds = match carried.graph.set_with(SetRole::Deadly).is_some() {
            true => verify(position, &carried).is_ok(),
            false => is_whole(position, &carried),
        };
        (holds && !carried.conclusions().is_empty()).then_some(carried)
    }
}
