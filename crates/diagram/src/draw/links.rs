//! Arrows and sight lines.

use lens_messages::{msg, term};
use lens_model::graph::{LinkKind, NodeRole};

use super::{Artist, Shown};
use crate::focus::Light;
use crate::pen::{HEAD_LENGTH, Sample, TRAIL_STRENGTH, TRAIL_WIDTH};
use crate::scene::{Stroke, Tag};

/// A short link has little length to be seen by, so it is this much heavier.
const SHORT_WEIGHT: f64 = 1.25;

impl Artist<'_> {
    pub(super) fn links(&mut self, shown: Shown) {
        self.sight_lines(shown);
        self.trails(shown);
        for light in [Light::Faint, Light::Past, Light::Full, Light::Lit] {
            for index in (0..shown.focus.links.len()).filter(|&index| shown.focus.links[index] == light) {
                self.link(shown, index, light);
            }
        }
    }

    fn sight_lines(&mut self, Shown { step, focus, .. }: Shown) {
        for (target, route) in self.routes.sight_lines(step, focus.lit_targets) {
            if let Some((line, ..)) = route.drawn(1.0, 0.0).filter(|_| focus.targets.contains(target)) {
                self.pen.sight_line(line, if focus.lit_targets.contains(target) { 90 } else { 70 });
            }
        }
    }

    fn trails(&mut self, Shown { step, focus, plan, .. }: Shown) {
        for (index, case) in plan.cases.iter().enumerate() {
            let Some(case) = case.filter(|_| focus.links[index] > Light::Faint) else { continue };
            if let Some((line, ..)) = self.routes.links[index].drawn(1.0, 0.0) {
                self.pen.scene.path(line).stroke(self.palette.set(case).faded(TRAIL_STRENGTH), TRAIL_WIDTH);
            }
        }
        // The number stands in the key, since the colours are alike in grey, and a case may have no link.
        for (case, start) in step.graph.nodes_with(NodeRole::Case).enumerate() {
            if focus.nodes[start] > Light::Faint {
                let meaning = msg!(legend_numbered_case, number = case + 1).to_string();
                self.pen.note(Sample::Trail(case), &meaning);
            }
        }
    }

    fn link(&mut self, Shown { step, plan, .. }: Shown, index: usize, light: Light) {
        let (link, route) = (&step.graph.links[index], &self.routes.links[index]);
        // Colouring spreads both ways along a link, and a rectangle's links are not followed at all.
        let is_arrow = step.graph.nodes[link.to].state.is_some();
        if light == Light::Faint && self.view.sentence.is_none() {
            self.pen.note(
                Sample::Link { kind: LinkKind::Strong, light, is_arrow },
                term!(legend_side_argument).text(),
            );
        } else {
            self.pen.note_link(link.kind, is_arrow);
        }

        let share = self.view.progress.filter(|_| light == Light::Lit).unwrap_or(1.0);
        let Some((line, neck, tip)) = route.drawn(share, if is_arrow { HEAD_LENGTH - 4.0 } else { 0.0 })
        else {
            return;
        };
        let Stroke { color, mut width, mut dash } = self.pen.link_stroke(link.kind, light);
        if route.is_short() {
            width *= SHORT_WEIGHT;
            dash = dash.map(|_| [3.5, 8.0]);
        }
        // A casing lifts the line off the digits and rules that it crosses.
        if light > Light::Faint && plan.cases[index].is_none() {
            self.pen.scene.path(line.clone()).stroke(self.palette.paper.faded(70), width + 3.5);
        }
        self.pen.scene.path(line).stroke(color, width).dash(dash).tag(Tag::Link(index));
        if is_arrow {
            self.pen.arrowhead(neck, tip, color);
        }
    }
}
