//! Arrows and sight lines.

use kurbo::{BezPath, Point, Vec2};
use lens_messages::{msg, term};
use lens_model::graph::LinkKind;

use super::notes::Sample;
use super::{Artist, Shown};
use crate::Color;
use crate::focus::Light;
use crate::scene::{Stroke, Tag};

pub(super) const HEAD_LENGTH: f64 = 15.0;
const HEAD_WIDTH: f64 = 13.5;
pub(super) const SIGHT_DASH: [f64; 2] = [0.1, 6.5];
/// The band under the links of one case.
pub(super) const TRAIL_WIDTH: f64 = 15.0;
pub(super) const TRAIL_STRENGTH: u8 = 28;
/// A short link has little length to be seen by, so it is this much heavier.
const SHORT_WEIGHT: f64 = 1.25;

impl Artist<'_> {
    pub(super) fn link_stroke(&self, kind: LinkKind, light: Light) -> Stroke {
        let (color, dash) = match kind {
            LinkKind::Strong | LinkKind::Forced => (self.palette.strong, None),
            LinkKind::Weak => (self.palette.weak, Some([6.5, 8.0])),
        };
        let (strength, width) = match light {
            Light::Lit => (100, 5.0),
            Light::Full => (100, 3.8),
            Light::Past => (55, 3.2),
            Light::Faint | Light::Hidden => (18, 2.6),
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
        [base + across, base + ahead * 3.0, base - across]
            .into_iter()
            .for_each(|corner| head.line_to(corner));
        head.close_path();
        self.scene.path(head).fill(color);
    }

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
                let strength = if focus.lit_targets.contains(target) { 90 } else { 70 };
                self.scene.path(line).stroke(self.palette.removed.faded(strength), 3.0).dash(SIGHT_DASH);
                self.note(Sample::Sight, term!(legend_sees).text());
            }
        }
    }

    fn trails(&mut self, Shown { focus, plan, .. }: Shown) {
        for (index, case) in plan.cases.iter().enumerate() {
            let Some(case) = case.filter(|_| focus.links[index] > Light::Faint) else { continue };
            if let Some((line, ..)) = self.routes.links[index].drawn(1.0, 0.0) {
                let color = self.palette.set(case);
                self.scene.path(line).stroke(color.faded(TRAIL_STRENGTH), TRAIL_WIDTH);
                self.note(Sample::Trail(color), &msg!(legend_numbered_case, number = case + 1).to_string());
            }
        }
    }

    fn link(&mut self, Shown { step, plan, .. }: Shown, index: usize, light: Light) {
        let (link, route) = (&step.graph.links[index], &self.routes.links[index]);
        let meaning = match link.kind {
            LinkKind::Strong => term!(legend_strong_link).text(),
            LinkKind::Weak => term!(legend_weak_link).text(),
            LinkKind::Forced => term!(legend_joint_cause).text(),
        };
        // Colouring spreads both ways along a link, and a rectangle's links are not followed at all.
        let is_arrow = step.graph.nodes[link.to].state.is_some();
        if light == Light::Faint && self.view.sentence.is_none() {
            self.note(
                Sample::Link { kind: LinkKind::Strong, light, is_arrow },
                term!(legend_side_argument).text(),
            );
        } else {
            self.note(Sample::Link { kind: link.kind, light: Light::Full, is_arrow }, meaning);
        }

        let share = self.view.progress.filter(|_| light == Light::Lit).unwrap_or(1.0);
        let Some((line, neck, tip)) = route.drawn(share, if is_arrow { HEAD_LENGTH - 4.0 } else { 0.0 })
        else {
            return;
        };
        let Stroke { color, mut width, mut dash } = self.link_stroke(link.kind, light);
        if route.is_short() {
            width *= SHORT_WEIGHT;
            dash = dash.map(|_| [3.5, 8.0]);
        }
        // A casing lifts the line off the digits and rules that it crosses.
        if light > Light::Faint && plan.cases[index].is_none() {
            self.scene.path(line.clone()).stroke(self.palette.paper.faded(70), width + 3.5);
        }
        self.scene.path(line).stroke(color, width).dash(dash).tag(Tag::Link(index));
        if is_arrow {
            self.arrowhead(neck, tip, color);
        }
    }
}
