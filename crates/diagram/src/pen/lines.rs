//! How each kind of line looks.

use kurbo::{BezPath, Point, Vec2};
use lens_messages::term;
use lens_model::graph::LinkKind;

use super::Pen;
use super::notes::Sample;
use crate::Color;
use crate::focus::Light;
use crate::scene::Stroke;

pub(crate) const HEAD_LENGTH: f64 = 15.0;
const HEAD_WIDTH: f64 = 13.5;
pub(crate) const SIGHT_DASH: [f64; 2] = [0.1, 6.5];
pub(crate) const REPEAT_DASH: [f64; 2] = [3.0, 5.0];
pub(crate) const THREAD_WIDTH: f64 = 11.0;
/// The band under the links of one case.
pub(crate) const TRAIL_WIDTH: f64 = 15.0;
pub(crate) const TRAIL_STRENGTH: u8 = 28;

impl Pen<'_> {
    pub(crate) fn link_stroke(&self, kind: LinkKind, light: Light) -> Stroke {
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

    pub(crate) fn arrowhead(&mut self, neck: Point, tip: Point, color: Color) {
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

    pub(crate) fn note_link(&mut self, kind: LinkKind, is_arrow: bool) {
        let meaning = match kind {
            LinkKind::Strong => term!(legend_strong_link),
            LinkKind::Weak => term!(legend_weak_link),
            LinkKind::Forced => term!(legend_joint_cause),
        };
        self.note(Sample::Link { kind, light: Light::Full, is_arrow }, meaning.text());
    }

    pub(crate) fn sight_line(&mut self, line: BezPath, strength: u8) {
        self.scene.path(line).stroke(self.palette.removed.faded(strength), 3.0).dash(SIGHT_DASH);
        self.note(Sample::Sight, term!(legend_sees).text());
    }
}
