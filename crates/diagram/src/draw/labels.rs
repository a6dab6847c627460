//! The letters and words on the board. Each takes the emptiest spot near what it names.

use kurbo::{Point, Rect, Vec2};
use lens_model::CellSet;

use super::{Artist, Shown};
use crate::focus::Light;
use crate::frame::Frame;
use crate::geometry::CELL;
use crate::pen::{LABEL_HEIGHT, Sample, label_rect, label_width};
use crate::plan::Anchor;

/// To be weighed against the terrain's costs.
const OVER_A_LABEL: u32 = 20_000;
const ASTRAY: u32 = 150;
/// How far a long word must jut out of its cell to clear a mark in the same line.
const OVERHANG: f64 = 13.0;

/// The eight ways out from a point.
const AROUND: [(f64, f64); 8] =
    [(-1.0, -1.0), (0.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (0.0, 1.0), (1.0, 1.0), (-1.0, 0.0), (1.0, 0.0)];

/// Where a label could go, each with how much it would stray from what it names.
#[derive(Default)]
struct Spots(Vec<(Point, u32)>);

impl Spots {
    fn around(&mut self, centre: Point, reach: Vec2, astray: u32) {
        for (x, y) in AROUND {
            self.0.push((centre + Vec2::new(x * reach.x, y * reach.y), astray));
        }
    }

    /// Against the inside of a cell's edge, where it cannot be taken for a neighbour's. Failing that, on the edge.
    fn in_cells(&mut self, frame: &Frame, cells: CellSet, width: f64) {
        for cell in cells {
            let inside = Vec2::new(CELL - width - 5.0, CELL - LABEL_HEIGHT - 5.0) / 2.0;
            let centre = frame.cell_rect(cell).center();
            self.around(centre, inside, 0);
            self.around(centre, Vec2::new(inside.x, CELL / 2.0 - 3.0), 4 * ASTRAY);
            self.around(centre, Vec2::new(inside.x + OVERHANG, inside.y), 4 * ASTRAY);
            self.around(centre, Vec2::new(inside.x, CELL / 2.0 + 3.0), 5 * ASTRAY);
        }
    }

    fn beside(&mut self, point: Point, gap: f64, width: f64, astray: u32) {
        self.around(point, Vec2::new(gap + width / 2.0, gap + LABEL_HEIGHT / 2.0), astray);
    }
}

impl Artist<'_> {
    /// Hidden labels keep their spots, so that none moves during a walk-through.
    pub(super) fn labels(&mut self, Shown { step, focus, plan, .. }: Shown) {
        let mut taken = Vec::new();
        for region in plan.regions.iter().filter(|region| !region.label.is_empty()) {
            let (width, light) = (label_width(region.label), region.light(focus));
            for (piece, _) in self.frame.outlines(region.cells(), 0.0) {
                let mut spots = Spots::default();
                spots.in_cells(self.frame, piece & self.frame.cells, width);
                let spot = self.emptiest(&spots, width, &mut taken);
                if light > Light::Hidden {
                    let strength = if light > Light::Faint { 100 } else { 45 };
                    self.pen.letter(region.label, spot, self.palette.tint(region.color, strength));
                }
            }
        }
        for caption in &plan.captions {
            let (width, mut spots) = (label_width(&caption.text), Spots::default());
            let light = match caption.anchor {
                Anchor::Node(node) => {
                    for place in step.graph.nodes[node].candidates.iter() {
                        spots.beside(self.frame.mark(place), 12.0, width, 0);
                    }
                    focus.nodes[node]
                }
                Anchor::Link(link) => {
                    self.along_link(link, width, &mut spots);
                    focus.links[link]
                }
            };
            let spot = self.emptiest(&spots, width, &mut taken);
            if light > Light::Faint {
                self.pen.letter(&caption.text, spot, caption.color);
                self.pen.note(Sample::Label(caption.text.clone(), caption.color), caption.meaning);
            }
        }
    }

    /// On the line if it is long enough to show on both sides, or else beside it.
    fn along_link(&self, link: usize, width: f64, spots: &mut Spots) {
        let route = &self.routes.links[link];
        for (share, astray) in [(0.5, 0), (0.4, 20), (0.6, 20), (0.3, 40), (0.7, 40), (0.2, 60)] {
            let point = route.at(share);
            if route.length() > 1.5 * width + 45.0 {
                spots.0.push((point, astray));
            }
            spots.beside(point, 3.0, width, 3 * ASTRAY + astray);
        }
    }

    fn emptiest(&self, spots: &Spots, width: f64, taken: &mut Vec<Rect>) -> Point {
        let mut best = (u32::MAX, Point::ZERO);
        for &(spot, astray) in &spots.0 {
            let rect = label_rect(spot, width);
            let overlaps = taken.iter().any(|other| other.overlaps(rect));
            let cost = astray + self.routes.crowding(rect) + if overlaps { OVER_A_LABEL } else { 0 };
            if cost < best.0 {
                best = (cost, spot);
            }
        }
        taken.push(label_rect(best.1, width));
        best.1
    }
}
