//! Turns a strip's drawing into a scene, lit as far as the walk-through has come.

use kurbo::{BezPath, Point, Rect, Vec2};
use lens_messages::term;
use lens_model::{Candidate, CandidateSet, Step};

use super::drawing::{Drawing, Look, Sign, Spot, Wire};
use super::runs::{Branch, Heading};
use super::tiles::NAME_SIZE;
use crate::focus::{Focus, Light};
use crate::geometry::round_corner;
use crate::palette::Palette;
use crate::pen::{BADGED_SIZE, Badge, Fill, HEAD_LENGTH, Key, Pen, REPEAT_DASH, Sample};
use crate::plan::Plan;
use crate::scene::{Scene, Tag};

const TILE_RADIUS: f64 = 10.0;
const CORNER: f64 = 9.0;
const KEY_MARGIN: f64 = 10.0;

struct Painter<'a> {
    step: &'a Step,
    plan: &'a Plan<'a>,
    focus: &'a Focus,
    pen: Pen<'a>,
    /// What is drawn more than once has its tag the first time.
    tagged_marks: CandidateSet,
    tagged_links: Vec<usize>,
}

pub(super) fn paint(drawing: &Drawing, step: &Step, plan: &Plan, focus: &Focus, palette: &Palette) -> Scene {
    let pen = Pen::new(palette, drawing.width, Point::ZERO);
    let mut painter =
        Painter { step, plan, focus, pen, tagged_marks: CandidateSet::EMPTY, tagged_links: Vec::new() };
    drawing.tiles.iter().for_each(|&(rect, look)| painter.tile(rect, look));
    drawing.wires.iter().for_each(|(points, wire)| painter.wire(points, *wire));
    drawing.spots.iter().for_each(|spot| painter.spot(spot));
    drawing.targets.iter().for_each(|&(target, centre)| painter.target(target, centre));
    drawing.signs.iter().for_each(|&(sign, centre)| painter.sign(sign, centre));
    let mut pen = painter.pen;
    for (name, centre) in &drawing.names {
        pen.scene.centred_text(name, *centre, NAME_SIZE, palette.grey(78));
    }
    pen.scene.enlarge(1.0, Vec2::new(drawing.indent, 0.0));
    let corner = Point::new(KEY_MARGIN, drawing.height);
    let height = pen.legend(Key { corner, width: drawing.width - 2.0 * KEY_MARGIN, text_size: NAME_SIZE });
    pen.finish(drawing.height + height + KEY_MARGIN / 2.0)
}

fn rounded(points: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    points.first().into_iter().for_each(|&start| path.move_to(start));
    points.windows(3).for_each(|turn| round_corner(&mut path, [turn[0], turn[1], turn[2]], CORNER));
    points.last().into_iter().for_each(|&end| path.line_to(end));
    path
}

/// "a" to "z", then "aa".
fn letters(place: usize) -> String {
    let last = char::from(b'a' + (place % 26) as u8);
    if place < 26 { last.into() } else { format!("{}{last}", letters(place / 26 - 1)) }
}

impl Painter<'_> {
    fn tile(&mut self, rect: Rect, look: Look) {
        let palette = self.pen.palette;
        let (color, strength, width, dash) = match look {
            Look::Plain => (palette.grey(34), 12, 1.5, None),
            Look::Repeat => (palette.grey(50), 0, 1.5, Some(REPEAT_DASH)),
            Look::Region(region) => {
                let region = &self.plan.regions[region];
                let is_lit = region.light(self.focus) == Light::Lit;
                (region.color, if is_lit { 18 } else { 8 }, 2.2, region.edge.dash())
            }
            Look::Conclusion if self.step.eliminations.is_empty() => (palette.placed, 10, 1.5, None),
            Look::Conclusion => (palette.removed, 7, 1.5, None),
        };
        let tile = self.pen.scene.rect(rect, TILE_RADIUS).fill(palette.tint(color, strength));
        tile.stroke(color, width).dash(dash).tag(Tag::Tile);
        if look == Look::Repeat {
            self.pen.note(Sample::Repeat, term!(legend_met_before).text());
        }
    }

    fn wire(&mut self, points: &[Point], wire: Wire) {
        match wire {
            Wire::Link(link) => self.link(points, link),
            Wire::Sight => {
                self.pen.sight_line(rounded(points), if self.focus.targets.is_empty() { 20 } else { 80 })
            }
            Wire::Twig => drop(self.pen.scene.path(rounded(points)).stroke(self.pen.palette.grey(34), 2.0)),
        }
    }

    fn link(&mut self, points: &[Point], index: usize) {
        let link = &self.step.graph.links[index];
        let is_arrow = self.step.graph.nodes[link.to].state.is_some();
        let stroke = self.pen.link_stroke(link.kind, self.focus.links[index]);
        let mut points = points.to_vec();
        let [.., neck, tip] = &mut points[..] else { return };
        if is_arrow {
            self.pen.arrowhead(*neck, *tip, stroke.color);
            *tip -= (*tip - *neck) / neck.distance(*tip) * (HEAD_LENGTH - 4.0);
        }
        let is_first = !self.tagged_links.contains(&index);
        self.tagged_links.push(index);
        let line = self.pen.scene.path(rounded(&points)).stroke(stroke.color, stroke.width);
        line.dash(stroke.dash.map(|_| [3.5, 7.5])).tag(is_first.then_some(Tag::Link(index)));
        self.pen.note_link(link.kind, is_arrow);
    }

    /// Without a badge it has not been reached yet.
    fn digit(&mut self, candidates: CandidateSet, centre: Point, badge: Option<Badge>) {
        let palette = self.pen.palette;
        let color = badge.map_or(palette.grey(70), |badge| badge.ink(palette));
        let untagged = (candidates - self.tagged_marks).iter().next().filter(|_| candidates.len() == 1);
        untagged.into_iter().for_each(|mark| self.tagged_marks.insert(mark));
        let Some(digit) = candidates.digits().first() else { return };
        if let Some(glyph) = self.pen.scene.symbol(digit.to_char(), centre, BADGED_SIZE, color) {
            glyph.tag(untagged.map(Tag::Mark));
        }
    }

    fn spot(&mut self, spot: &Spot) {
        let (badge, light) = (self.plan.nodes[spot.node], self.focus.nodes[spot.node]);
        // The legend is whole from the start, so that the strip keeps its height.
        self.pen.note_badge(badge);
        for (digit, centre) in spot.digits() {
            if light == Light::Lit {
                self.pen.glow(centre, badge.color);
            }
            let badge = Some(badge).filter(|_| light > Light::Faint);
            badge.into_iter().for_each(|badge| self.pen.badge(badge, centre));
            self.digit(digit.among(spot.candidates[digit]).into(), centre, badge);
        }
    }

    fn target(&mut self, target: Candidate, centre: Point) {
        let (palette, is_removed) = (self.pen.palette, self.step.eliminations.contains(target));
        let badge = if is_removed { Badge::removed(palette) } else { Badge::placed(palette) };
        self.pen.note_badge(badge);
        // A colour that is false has to be seen to be that colour.
        let mut nodes = self.step.graph.nodes.iter().zip(&self.plan.nodes);
        let shade = nodes.find(|(node, worn)| node.candidates.contains(target) && worn.fill == Fill::Shade);
        let badge = shade.map_or(badge, |(_, &worn)| worn);
        let is_reached = self.focus.targets.contains(target);
        if self.focus.lit_targets.contains(target) {
            self.pen.glow(centre, badge.color);
        }
        if is_reached {
            self.pen.badge(badge, centre);
        }
        if is_reached && is_removed {
            self.pen.strike(centre, Some(Tag::Eliminated(target)));
        }
        self.digit(target.into(), centre, is_reached.then_some(badge));
    }

    fn sign(&mut self, sign: Sign, centre: Point) {
        let (palette, grey) = (self.pen.palette, self.pen.palette.grey(64));
        let (text, color, meaning) = match sign {
            Sign::Region(region) => {
                let region = &self.plan.regions[region];
                (
                    region.label.to_owned(),
                    region.color,
                    if region.label == region.meaning { "" } else { region.meaning },
                )
            }
            Sign::Heading(Heading::Case(case)) => {
                ((case + 1).to_string(), palette.set(case), term!(legend_case_number).text())
            }
            Sign::Heading(Heading::Branch { place, .. }) | Sign::Branch(Branch::Open(place), _) => {
                (letters(place), grey, term!(legend_side_branch).text())
            }
            Sign::Branch(Branch::Folded(links), _) => {
                (format!("+{links}"), grey, term!(legend_folded_links).text())
            }
        };
        self.pen.letter(&text, centre, color);
        self.pen.note(Sample::Label(text, color), meaning);
    }
}
