//! Arrows and sight lines.

use kurbo::{BezPath, Point, Vec2};
use lens_model::graph::LinkKind;

use super::{Artist, Shown};
use crate::Color;
use crate::focus::Light;
use crate::scene::{Stroke, Tag};

pub(super) const HEAD_LENGTH: f64 = 12.5;
const HEAD_WIDTH: f64 = 12.0;
pub(super) const SIGHT_DASH: [f64; 2] = [0.1, 6.5];
/// With more links than this, they are drawn thinner.
pub(super) const MOST_AT_FULL_WEIGHT: usize = 30;

impl Artist<'_> {
    pub(super) fn link_stroke(&self, kind: LinkKind, light: Light) -> Stroke {
        let (color, dash) = match kind {
            LinkKind::Strong | LinkKind::Forced => (self.palette.strong, None),
            LinkKind::Weak => (self.palette.weak, Some([7.0, 7.0])),
        };
        let (strength, width) = match light {
            Light::Lit => (100, 4.8),
            Light::Full => (100, 3.6),
            Light::Past => (55, 3.2),
            Light::Faint | Light::Hidden => (16, 2.6),
        };
        let color =
            if light > Light::Faint { self.palette.tint(color, strength) } else { color.faded(strength) };
        Stroke { color, width: if kind == LinkKind::Forced { width * 0.62 } else { width }, dash }
    }

    pub(super) fn arrowhead(&mut self, neck: Point, tip: Point, color: Color) {
        let ahead = (tip - neck) / neck.distance(tip);
        let (base, across) = (tip - ahead * HEAD_LENGTH, Vec2::new(ahead.y, -ahead.x) * (HEAD_WIDTH / 2.0));
        let mut head = BezPath::new();
        head.move_to(tip);
        [base + across, base + ahead * 2.0, base - across]
            .into_iter()
            .for_each(|corner| head.line_to(corner));
        head.close_path();
        self.scene.path(head).fill(color);
    }

    pub(super) fn links(&mut self, Shown { step, focus }: Shown) {
        let palette = self.palette;
        for (target, route) in self.routes.sight_lines(step, focus.lit_targets) {
            if let Some((line, ..)) = route.drawn(1.0, 0.0).filter(|_| focus.targets.contains(target)) {
                let strength = if focus.lit_targets.contains(target) { 90 } else { 70 };
                self.scene.path(line).stroke(palette.removed.faded(strength), 2.8).dash(SIGHT_DASH);
            }
        }
        let weight = if step.graph.links.len() > MOST_AT_FULL_WEIGHT && self.view.sentence.is_none() {
            0.72
        } else {
            1.0
        };
        for light in [Light::Faint, Light::Past, Light::Full, Light::Lit] {
            let share = self.view.progress.filter(|_| light == Light::Lit).unwrap_or(1.0);
            for (index, link) in
                step.graph.links.iter().enumerate().filter(|&(index, _)| focus.links[index] == light)
            {
                let Some((line, neck, tip)) = self.routes.links[index].drawn(share, HEAD_LENGTH - 4.0) else {
                    continue;
                };
                let stroke = self.link_stroke(link.kind, light);
                // A casing lifts the line off the digits and rules that it crosses.
                if light > Light::Faint {
                    self.scene
                        .path(line.clone())
                        .stroke(palette.paper.faded(70), stroke.width * weight + 3.5);
                }
                let is_short = self.routes.links[index].is_short();
                let dash = stroke.dash.map(|dash| if is_short { [1.5, 6.0] } else { dash });
                self.scene
                    .path(line)
                    .stroke(stroke.color, stroke.width * weight)
                    .dash(dash)
                    .tag(Tag::Link(index));
                // Colouring spreads both ways along a link, and a rectangle's links are not followed at all.
                if [link.from, link.to].iter().any(|&node| step.graph.nodes[node].state.is_some()) {
                    self.arrowhead(neck, tip, stroke.color);
                } else {
                    self.scene.line(neck, tip).stroke(stroke.color, stroke.width * weight).dash(dash);
                }
            }
        }
    }
}
