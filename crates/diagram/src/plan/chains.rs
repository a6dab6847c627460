//! Chains and loops: their named parts, and the order to read them in.

use lens_messages::term;
use lens_model::Technique;
use lens_model::argument::Chain;

use super::{Anchor, Plan, Region, nodes};
use crate::pen::Badge;
use crate::pen::Edge;

/// A chain with more strong links than this has them lettered in order.
const MOST_UNLETTERED: usize = 3;

impl Plan<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        let (technique, ink) = (self.step.technique, self.palette.grey(80));
        let is_wing = self.pivot_and_wings(chain);
        let is_chain_of_sets = self.restricted_commons(chain);
        if is_wing || matches!(technique, Technique::AlsXz | Technique::AlsXyWing) {
            for end in [0, chain.link_count()] {
                self.caption(Anchor::Node(end), "Z", ink, term!(legend_one_z_is_true).text());
            }
        }
        if technique == Technique::WWing {
            self.caption(Anchor::Link(2), term!(legend_bridge).text(), self.palette.strong, "");
        }
        // The letters of a chain's sets already give their order.
        if chain.links().len() > MOST_UNLETTERED && !is_chain_of_sets {
            self.letter_in_order(0..chain.link_count() + 1, None);
        }
    }

    /// Outlines the set's cells, and not its whole house.
    pub(super) fn hidden_chain(&mut self) {
        let digits = self.step.graph.sets[0].candidates(self.position);
        self.regions[0].areas = vec![digits.cells()];
        self.pattern.push((digits, Badge::soft(self.palette.set(0), term!(legend_its_digits).text())));
        if self.nodes.len() > 2 * MOST_UNLETTERED {
            self.letter_in_order(0..self.nodes.len(), None);
        }
    }

    /// A loop can be entered anywhere, so nothing marks a start or an end.
    pub(super) fn ring(&mut self, chain: &Chain) {
        self.pivot_and_wings(chain);
        self.restricted_commons(chain);
        for (badge, node) in self.nodes.iter_mut().zip(&self.step.graph.nodes) {
            *badge = nodes::plain(node, self.palette);
        }
    }

    /// Outlines them instead of the graph's sets, and says whether the chain has them.
    fn pivot_and_wings(&mut self, chain: &Chain) -> bool {
        let Some(parts) = chain.wing_parts(self.position, self.step.technique) else { return false };
        self.regions.clear();
        for (cells, color, label) in [
            (parts.pivot, self.palette.strong, term!(legend_pivot).text()),
            (parts.wings, self.palette.set(0), term!(legend_wing).text()),
        ] {
            self.regions.push(Region {
                areas: vec![cells],
                color,
                edge: Edge::Solid,
                label,
                meaning: label,
                set: None,
            });
        }
        true
    }

    /// Names them, and says whether the chain has any.
    fn restricted_commons(&mut self, chain: &Chain) -> bool {
        let commons = chain.restricted_commons(self.step.technique);
        let is_named = !chain.is_loop() && self.step.technique != Technique::AlsChain;
        for (index, common) in commons.iter().enumerate() {
            let text = match index {
                0 if is_named => "X",
                1 if is_named => "Y",
                _ => term!(legend_rc).text(),
            };
            self.caption(
                Anchor::Link(common.link),
                text,
                self.palette.weak,
                term!(legend_restricted_common).text(),
            );
        }
        !commons.is_empty()
    }
}
