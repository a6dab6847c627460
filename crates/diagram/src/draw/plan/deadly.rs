//! Patterns with guardians: an odd loop's cells in order, and which of a tridagon's boxes rise.

use lens_model::argument::{Deadly, LONGEST_ODD_LOOP, Shape, rises};
use lens_model::graph::{NodeRole, SetRole};
use lens_model::{CellSet, HouseSet};

use super::Plan;

const IN_ORDER: [&str; LONGEST_ODD_LOOP] = ["A", "B", "C", "D", "E", "F", "G"];

impl Plan<'_> {
    pub(super) fn deadly(&mut self, deadly: &Deadly) {
        let graph = &self.step.graph;
        let Some(set) = graph.sets.iter().position(|set| set.role == SetRole::Deadly) else { return };
        for (badge, node) in self.nodes.iter_mut().zip(&graph.nodes) {
            match node.role {
                Some(NodeRole::Deadly) if !deadly.shape.is_ambiguous() => badge.meaning = "pattern digit",
                Some(NodeRole::Extra) => badge.meaning = "guardian",
                _ => {}
            }
        }
        self.pattern.push((deadly.guardians, super::nodes::odd(self.palette, "guardian")));
        let color = self.regions[set].color;
        match deadly.shape {
            Shape::Oddagon | Shape::BrokenWing(_) => {
                self.regions[set].areas.clear();
                self.regions[set].meaning = "odd loop";
                for (cell, letter) in deadly.ring().into_iter().zip(IN_ORDER) {
                    self.outline(cell.into(), color, "odd loop", set).label = letter;
                }
            }
            Shape::Tridagon => {
                let in_boxes = HouseSet::BOXES.iter().map(|block| deadly.cells & block.cells());
                let rising: CellSet = in_boxes.filter(|&cells| rises(cells)).collect();
                self.regions[set].areas = vec![deadly.cells - rising];
                self.regions[set].meaning = "falling cells";
                self.outline(rising, self.palette.set(4), "rising cells", set).is_cover = true;
            }
            Shape::Rectangle | Shape::UniqueLoop | Shape::ExtendedRectangle | Shape::Grave => {}
        }
    }
}
