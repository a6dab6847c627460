//! Sets, groups and the cells of an argument: what is shaded and outlined.

use kurbo::{Point, Rect};
use lens_model::CellSet;
use lens_model::graph::{Graph, Set, SetRole};

use super::badge::Badge;
use super::{Artist, Shown};
use crate::focus::Light;
use crate::geometry::{DISC, around, bounds, cell_rect, mark};
use crate::glyph::text_width;
use crate::outline::outlines;
use crate::{Color, Pointer};

pub(super) const COVER_DASH: [f64; 2] = [12.0, 9.0];
const LETTER_SIZE: f64 = 21.0;

/// Each house as a band, and the cells as one region.
fn regions(set: &Set) -> impl Iterator<Item = CellSet> {
    set.houses().iter().map(|house| house.cells()).chain([set.cells()])
}

/// Sets that overlap are drawn one inside the other.
fn inset(graph: &Graph, index: usize) -> f64 {
    let area = |set: &Set| regions(set).collect::<CellSet>();
    let under =
        graph.sets[..index].iter().filter(|other| area(other).meets(area(&graph.sets[index]))).count();
    3.5 + 3.5 * under.min(2) as f64
}

impl Artist<'_> {
    pub(super) fn set_color(&self, graph: &Graph, index: usize) -> Color {
        let set = &graph.sets[index];
        let lettered = |sets: &[Set]| sets.iter().filter(|set| !set.label.is_empty()).count();
        match set.role {
            _ if !set.label.is_empty() => self.palette.set(lettered(&graph.sets[..index])),
            SetRole::Cover if lettered(&graph.sets) > 0 => self.palette.grey(60),
            SetRole::Cover | SetRole::Deadly => self.palette.set(0),
            _ if lettered(&graph.sets) > 0 => self.palette.strong,
            _ => self.palette.set(1),
        }
    }

    pub(super) fn shade_step(&mut self, Shown { step, focus }: Shown) {
        let (graph, palette) = (&step.graph, self.palette);
        let in_sets: CellSet = graph.sets.iter().flat_map(regions).collect();
        let visible = graph.nodes.iter().zip(&focus.nodes).filter(|&(_, &light)| light > Light::Hidden);
        let visited: CellSet = visible.map(|(node, _)| node.candidates.cells()).collect();
        let placed = (focus.targets & step.placements).cells();
        let losing = (focus.targets & step.eliminations).cells() - placed;
        self.shade(visited - in_sets - placed - losing, palette.strong.faded(7));
        self.shade(losing - in_sets, palette.removed.faded(7));
        self.shade(placed, palette.placed.faded(16));

        let lit_link = match self.view.pointer {
            Some(Pointer::Link(link)) => graph.links.get(link),
            _ => focus
                .links
                .iter()
                .position(|&light| light == Light::Lit)
                .filter(|_| focus.targets.is_empty())
                .map(|link| &graph.links[link]),
        };
        if let Some(member) = lit_link.and_then(|link| graph.member_behind(link)) {
            self.scene.rect(bounds(member.cells()), 0.0).fill(palette.highlight.faded(19));
        }
        for (index, set) in graph.sets.iter().enumerate() {
            let strength = match (focus.sets[index], set.role) {
                (Light::Lit, SetRole::Cover) => 9,
                (Light::Full, SetRole::Cover) => 6,
                (Light::Lit, _) => 20,
                (Light::Full, _) => 11,
                _ => 3,
            };
            let color = self.set_color(graph, index).faded(strength);
            for (_, outline) in regions(set).flat_map(|cells| outlines(cells, inset(graph, index))) {
                self.scene.path(outline).fill(color);
            }
        }
    }

    pub(super) fn outline_step(&mut self, Shown { step, focus }: Shown) {
        let graph = &step.graph;
        for (index, set) in graph.sets.iter().enumerate() {
            let (strength, width) = match focus.sets[index] {
                Light::Lit => (100, 4.0),
                Light::Full => (90, 2.6),
                _ => (30, 2.0),
            };
            let (color, dash) = (
                self.set_color(graph, index).faded(strength),
                (set.role == SetRole::Cover).then_some(COVER_DASH),
            );
            for (_, outline) in regions(set).flat_map(|cells| outlines(cells, inset(graph, index))) {
                self.scene.path(outline).stroke(color, width).dash(dash);
            }
        }
        for (index, node) in
            graph.nodes.iter().enumerate().filter(|&(index, _)| focus.nodes[index] > Light::Faint)
        {
            let color = Badge::of(node, self.palette).color;
            if let Some(group) =
                node.group().filter(|it| node.state.is_some() && it.cells.len() > 1 && it.cells.is_aligned())
            {
                let discs = group.candidates().map(|place| around(mark(place), DISC + 2.5));
                let hull = discs.reduce(|all, disc| all.union(disc)).unwrap_or_default();
                self.scene.rect(hull, DISC + 2.5).fill(color.faded(13)).stroke(color.faded(75), 1.8);
            }
            // An outline round scattered places would take in half the house, so a ribbon joins them.
            for (line, ..) in self.routes.ties[index].iter().filter_map(|tie| tie.drawn(1.0, 0.0)) {
                self.scene.path(line).stroke(color.faded(24), 8.0);
            }
        }
    }

    pub(super) fn set_letters(&mut self, Shown { step, focus }: Shown) {
        let graph = &step.graph;
        let mut taken: Vec<Point> = Vec::new();
        for (index, set) in graph.sets.iter().enumerate().filter(|(_, set)| !set.label.is_empty()) {
            let color = self
                .palette
                .tint(self.set_color(graph, index), if focus.sets[index] > Light::Faint { 100 } else { 45 });
            for (cell, _) in outlines(set.cells(), 0.0) {
                let Rect { x0, y0, x1, y1 } = cell_rect(cell).inset(-2.0);
                let spots = [(x0, y0), (x1, y0), (x0, y1), (x1, y1)].map(Point::from);
                let crowding = |spot: &Point| {
                    let near = |reach: f64, distance: f64| u32::from(distance < reach);
                    let letters: u32 =
                        taken.iter().map(|other| 100 * near(26.0, other.distance(*spot))).sum();
                    let links: u32 =
                        self.routes.links.iter().map(|route| 10 * near(15.0, route.distance(*spot))).sum();
                    let others = graph.sets.iter().flat_map(|other| other.cells() - set.cells());
                    letters
                        + links
                        + others.map(|cell| near(80.0, cell_rect(cell).center().distance(*spot))).sum::<u32>()
                };
                let spot = spots.into_iter().min_by_key(crowding).unwrap_or_default();
                taken.push(spot);
                self.letter(&set.label, spot, color);
            }
        }
    }

    pub(super) fn letter(&mut self, label: &str, centre: Point, color: Color) {
        let width = text_width(label, LETTER_SIZE);
        let tag = Rect::from_center_size(centre, (width.max(14.0) + 10.0, 24.0));
        self.scene.rect(tag, 6.0).fill(color).stroke(self.palette.paper, 1.5);
        self.scene.text(label, Point::new(centre.x - width / 2.0, centre.y), LETTER_SIZE, self.palette.paper);
    }
}
