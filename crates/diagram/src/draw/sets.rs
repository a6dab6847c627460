//! The cells and regions of an argument: what is shaded and outlined.

use kurbo::{BezPath, Point};
use lens_messages::term;
use lens_model::CellSet;

use super::{Artist, Shown};
use crate::Pointer;
use crate::focus::Light;
use crate::pen::{Edge, Sample, THREAD_WIDTH};
use crate::plan::{Region, Thread};

/// Regions that overlap are drawn one inside the other, with paper between their outlines.
fn inset(regions: &[Region], index: usize) -> f64 {
    let cells = regions[index].cells();
    let under = regions[..index].iter().filter(|other| other.cells().meets(cells)).count();
    [3.0, 8.0, 12.5][under.min(2)]
}

impl Artist<'_> {
    pub(super) fn shade_step(&mut self, shown: Shown) {
        self.shade_cells(shown);
        self.shade_reason(shown);
        let Shown { focus, plan, .. } = shown;
        // Tints would mix into a third colour, so only the lit region, or else the first, tints a shared cell.
        let mut tinted = CellSet::EMPTY;
        for light in [Light::Lit, Light::Full, Light::Faint] {
            for region in plan.regions.iter().filter(|region| region.light(focus) == light) {
                let strength = match light {
                    Light::Lit => 18,
                    Light::Full => 10,
                    _ => 3,
                };
                if matches!(region.edge, Edge::Dashed | Edge::FinelyDashed) {
                    self.shade(region.cells() - tinted, region.color.faded(strength * 2 / 3));
                } else {
                    self.shade(region.cells() - tinted, region.color.faded(strength));
                    tinted |= region.cells();
                }
            }
        }
    }

    fn shade_cells(&mut self, Shown { step, focus, plan, .. }: Shown) {
        let palette = self.palette;
        let mut in_regions = CellSet::EMPTY;
        for region in plan.regions.iter().filter(|region| region.light(focus) > Light::Hidden) {
            in_regions |= region.cells();
        }
        let mut visited = CellSet::EMPTY;
        for (node, _) in
            step.graph.nodes.iter().zip(&focus.nodes).filter(|&(_, &light)| light > Light::Hidden)
        {
            visited |= node.candidates.cells();
        }
        let placed = (focus.targets & step.placements).cells();
        let losing = (focus.targets & step.eliminations).cells() - placed;
        self.shade(visited - in_regions - placed - losing, palette.ink.faded(5));
        self.shade(losing - in_regions, palette.removed.faded(7));
        self.shade(placed, palette.placed.faded(16));
    }

    /// The cell or house that makes the lit link hold.
    fn shade_reason(&mut self, Shown { step, focus, plan, .. }: Shown) {
        let lit = match self.view.pointer {
            Some(Pointer::Link(link)) => Some(link),
            _ if focus.targets.is_empty() => focus.links.iter().position(|&light| light == Light::Lit),
            _ => None,
        };
        let member = lit.and_then(|link| step.graph.member_behind(step.graph.links.get(link)?));
        let color = self.palette.highlight.faded(19);
        if let Some(member) = member {
            self.pen.scene.rect(self.frame.bounds(member.cells()), 0.0).fill(color);
        }
        self.shade(plan.washed, color);
        if member.is_some() || !plan.washed.is_empty() {
            self.pen.note(Sample::Wash(color), term!(legend_look_here).text());
        }
    }

    fn thread(&mut self, Thread { cells, is_closed, meaning }: &Thread) {
        let points: Vec<Point> = cells.iter().map(|&cell| self.frame.cell_rect(cell).center()).collect();
        let [first, .., last] = points[..] else { return };
        let mut line = BezPath::new();
        line.move_to(first);
        points[1..].iter().for_each(|&point| line.line_to(point));
        if *is_closed {
            line.close_path();
        } else {
            let back = (points[points.len() - 2] - last).normalize() * 30.0;
            line.move_to(last + back + back.turn_90() * 0.6);
            line.line_to(last);
            line.line_to(last + back - back.turn_90() * 0.6);
        }
        self.pen.scene.path(line).stroke(self.palette.thread(), THREAD_WIDTH);
        self.pen.note(Sample::Thread, meaning);
    }

    pub(super) fn outline_step(&mut self, Shown { focus, plan, .. }: Shown) {
        for (index, region) in plan.regions.iter().enumerate() {
            let (strength, width) = match region.light(focus) {
                Light::Lit => (100, 4.2),
                Light::Full => (100, 2.8),
                Light::Past | Light::Faint => (30, 2.0),
                Light::Hidden => continue,
            };
            for &area in &region.areas {
                for (_, outline) in self.frame.outlines(area, inset(&plan.regions, index)) {
                    let (dash, weight) =
                        (region.edge.dash(), if region.edge == Edge::Dotted { 1.4 } else { 1.0 });
                    self.pen
                        .scene
                        .path(outline)
                        .stroke(region.color.faded(strength), width * weight)
                        .dash(dash);
                }
            }
            // A region that has a label is known by that, in grey as well.
            let sample = match region.label {
                "" => Sample::Region { color: region.color, edge: region.edge },
                label => Sample::Label(label.to_owned(), region.color),
            };
            self.pen.note(sample, if region.label == region.meaning { "" } else { region.meaning });
        }
        plan.threads.iter().for_each(|thread| self.thread(thread));
    }
}
