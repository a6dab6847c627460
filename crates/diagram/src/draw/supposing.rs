//! The layers of a supposition that is being followed, and of the links that could come next in a chain.

use lens_messages::{Term, term};
use lens_model::graph::LinkKind;
use lens_model::{ArrowKind, CandidateSet};

use super::Artist;
use crate::Color;
use crate::focus::Light;
use crate::pen::{Badge, Fill, Form, HEAD_LENGTH, Sample};
use crate::sketch::Sketch;

static PAIR: [Term; 2] = [term!(legend_true_in_first_case), term!(legend_true_in_second_case)];

impl Artist<'_> {
    fn case_color(&self, case: usize) -> Color {
        if case == 0 { self.palette.strong } else { self.palette.weak }
    }

    pub(super) fn consequence_arrows(&mut self, sketch: &Sketch) {
        self.shade(sketch.clash.1, self.palette.odd.faded(12));
        for (route, &(case, is_lit)) in self.routes.arrows.iter().zip(&sketch.owners) {
            let Some((line, neck, tip)) = route.drawn(1.0, HEAD_LENGTH - 4.0) else { continue };
            let (strength, width) = if is_lit { (100, 2.6) } else { (30, 2.0) };
            let color = self.palette.tint(self.case_color(case), strength);
            self.pen.scene.path(line).stroke(color, width);
            self.pen.arrowhead(neck, tip, color);
            let sample = Sample::Link { kind: LinkKind::Forced, light: Light::Full, is_arrow: true };
            self.pen.note(sample, term!(legend_leads_to).text());
        }
    }

    /// Every badge of the supposition. Later ones win.
    pub(super) fn consequence_badges(&mut self, sketch: &Sketch) -> Vec<(CandidateSet, Badge)> {
        let palette = self.palette;
        let (on, off, supposed) = (Badge::on(palette), Badge::off(palette), term!(legend_supposed).text());
        let mut badges = Vec::new();
        if let [case] = &sketch.cases[..] {
            let start =
                Badge { form: Form::Square, meaning: supposed, ..if case.is_true { on } else { off } };
            let gone = Badge { fill: Fill::Faded, color: palette.grey(42), ..off };
            badges.extend([(case.false_marks, gone), (case.true_marks, on), (case.supposed.into(), start)]);
        } else {
            for (index, case) in sketch.cases.iter().enumerate() {
                badges.push((case.true_marks, Badge::shade(index, palette, PAIR[index % 2].text())));
            }
            let both = Badge { meaning: term!(legend_true_either_way).text(), ..Badge::placed(palette) };
            let in_both = sketch.cases.iter().fold(self.face.marks, |all, case| all & case.true_marks);
            badges.push((in_both, both));
        }
        let meaning = term!(legend_contradiction).text();
        badges.push((
            sketch.clash.0,
            Badge { form: Form::Burst, fill: Fill::Solid, color: palette.odd, meaning },
        ));
        for mark in sketch.fresh.iter() {
            self.pen.glow(self.frame.mark(mark), palette.highlight.over(palette.weak, 70));
        }
        badges
    }

    pub(super) fn offered_links(&mut self) {
        for arrow in &self.activity.offered {
            let kind = if arrow.kind == ArrowKind::Strong { LinkKind::Strong } else { LinkKind::Weak };
            let is_shown = [arrow.from, arrow.to].iter().all(|end| self.frame.cells.contains(end.cell));
            if let Some((line, ..)) =
                is_shown.then(|| self.routes.between([arrow.from, arrow.to]).drawn(1.0, 0.0)).flatten()
            {
                let stroke = self.pen.link_stroke(kind, Light::Past);
                self.pen.scene.path(line).stroke(stroke.color, 2.2).dash(stroke.dash);
                self.pen.note(
                    Sample::Link { kind, light: Light::Past, is_arrow: false },
                    term!(legend_could_come_next).text(),
                );
            }
        }
    }
}
