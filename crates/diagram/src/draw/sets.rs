//! The cells and regions of an argument: what is shaded and outlined.

use lens_messages::term;
use lens_model::CellSet;

use super::notes::Sample;
use super::plan::Region;
use super::{Artist, Shown};
use crate::Pointer;
use crate::focus::{Focus, Light};
use crate::geometry::bounds;
use crate::outline::outlines;

pub(super) const COVER_DASH: [f64; 2] = [12.0, 9.0];

/// Regions that overlap are drawn one inside the other, with paper between their outlines.
fn inset(regions: &[Region], index: usize) -> f64 {
    let cells = regions[index].cells();
    let under = regions[..index].iter().filter(|other| other.cells().meets(cells)).count();
    [3.0, 8.0, 12.5][under.min(2)]
}

impl Region<'_> {
    pub(super) fn light(&self, focus: &Focus) -> Light {
        self.set.map_or(Light::Full, |set| focus.sets[set])
    }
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
                if region.is_cover {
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
    fn shade_reason(&mut self, Shown { step, focus, .. }: Shown) {
        let lit = match self.view.pointer {
            Some(Pointer::Link(link)) => Some(link),
            _ if focus.targets.is_empty() => focus.links.iter().position(|&light| light == Light::Lit),
            _ => None,
        };
        if let Some(member) = lit.and_then(|link| step.graph.member_behind(step.graph.links.get(link)?)) {
            let color = self.palette.highlight.faded(19);
            self.scene.rect(bounds(member.cells()), 0.0).fill(color);
            self.note(Sample::Wash(color), term!(legend_look_here).text());
        }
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
                for (_, outline) in outlines(area, inset(&plan.regions, index)) {
                    let dash = region.is_cover.then_some(COVER_DASH);
                    self.scene.path(outline).stroke(region.color.faded(strength), width).dash(dash);
                }
            }
            self.note(Sample::Region { color: region.color, is_cover: region.is_cover }, region.meaning);
        }
    }
}
