//! Patterns with guardians: a loop's cells in order, and which of a tridagon's boxes rise.

use lens_messages::term;
use lens_model::argument::{Deadly, Shape, rises};
use lens_model::graph::{NodeRole, SetRole};
use lens_model::{CellSet, HouseSet};

use super::{Plan, Thread};
use crate::pen::Edge;

const IN_ORDER: &str = "ABCDEFGHIJKLMN";

impl Plan<'_> {
    pub(super) fn deadly(&mut self, deadly: &Deadly) {
        let graph = &self.step.graph;
        let Some(set) = graph.sets.iter().position(|set| set.role == SetRole::Deadly) else { return };
        for (badge, node) in self.nodes.iter_mut().zip(&graph.nodes) {
            match node.role {
                Some(NodeRole::Deadly) if !deadly.shape.is_ambiguous() => {
                    badge.meaning = term!(legend_pattern_digit).text()
                }
                Some(NodeRole::Extra) => badge.meaning = term!(legend_guardian).text(),
                _ => {}
            }
        }
        self.pattern.push((deadly.guardians, super::nodes::odd(self.palette, term!(legend_guardian).text())));
        match deadly.shape {
            Shape::Oddagon | Shape::BrokenWing(_) => {
                self.letter_loop(deadly, set, term!(legend_odd_loop).text())
            }
            Shape::UniqueLoop => self.letter_loop(deadly, set, term!(legend_deadly_loop).text()),
            Shape::Tridagon => {
                let in_boxes = HouseSet::BOXES.iter().map(|block| deadly.cells & block.cells());
                let rising: CellSet = in_boxes.filter(|&cells| rises(cells)).collect();
                self.regions[set].areas = vec![deadly.cells - rising];
                self.regions[set].meaning = term!(legend_falling_cells).text();
                self.outline(rising, self.palette.set(4), term!(legend_rising_cells).text(), set).edge =
                    Edge::FinelyDashed;
            }
            Shape::Rectangle | Shape::ExtendedRectangle | Shape::Grave => {}
        }
    }

    /// Outlines the cells one by one, in place of the whole set.
    fn letter_loop(&mut self, deadly: &Deadly, set: usize, meaning: &'static str) {
        let color = self.regions[set].color;
        self.threads.push(Thread { cells: deadly.ring(), is_closed: true, meaning });
        for (index, cell) in deadly.ring().into_iter().enumerate() {
            self.regions[set].areas.clear();
            self.regions[set].meaning = "";
            let region = self.outline(cell.into(), color, "", set);
            (region.label, region.edge) = (IN_ORDER.get(index..=index).unwrap_or(""), Edge::Dotted);
        }
    }
}
