//! The outline round a node of several candidates.

use super::{Artist, Shown};
use crate::focus::Light;
use crate::geometry::around;
use crate::group::{Bond, GROUP_RADIUS};
use crate::pen::Sample;
use lens_messages::term;

const RIM: f64 = 1.6;
const NECK: f64 = 8.5;

impl Artist<'_> {
    pub(super) fn groups(&mut self, Shown { step, focus, plan, .. }: Shown) {
        for (index, node) in step.graph.nodes.iter().enumerate() {
            if focus.nodes[index] <= Light::Faint {
                continue;
            }
            let bond = Bond::of(node, &step.graph, self.face, self.frame);
            // A pale copy inside a dark one leaves a single rim round all the pieces.
            for (strength, inset) in [(70, 0.0), (20, RIM)] {
                let (color, radius) =
                    (self.palette.tint(plan.nodes[index].color, strength), GROUP_RADIUS - inset);
                match bond {
                    Bond::None => break,
                    Bond::Capsule(hull) => {
                        self.pen.scene.rect(hull.inset(-inset), radius).fill(color);
                    }
                    Bond::Necks => {
                        for place in node.candidates.iter() {
                            self.pen.scene.rect(around(self.frame.mark(place), radius), radius).fill(color);
                        }
                        for tie in &self.routes.ties[index] {
                            if let Some((line, ..)) = tie.drawn(1.0, 0.0) {
                                self.pen.scene.path(line).stroke(color, NECK - 2.0 * inset);
                            }
                        }
                    }
                }
                self.pen.note(Sample::Group, term!(legend_group).text());
            }
        }
    }
}
