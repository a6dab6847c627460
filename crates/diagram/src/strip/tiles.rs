//! Tiles: the stops of a run that lie in one cell or one set, with their name.

use kurbo::{Point, Rect, Vec2};
use lens_model::graph::{Because, Graph, SetRole};
use lens_model::{CandidateSet, CellSet, Position};

use super::drawing::{Drawing, Look, Sign, Spot, width_of};
use super::runs::{Side, Stop};
use crate::glyph::text_width;
use crate::pen::label_width;
use crate::plan::Plan;

pub(super) const NAME_SIZE: f64 = 19.0;
/// From the middle of a tile's digits to its top.
pub(super) const HEADROOM: f64 = 22.0;
/// From those digits to the first line under them, and from each line to the next.
const FIRST_LINE: f64 = 30.0;
const LINE: f64 = 25.0;
pub(super) const PADDING: f64 = 6.0;
/// The length of a link inside a tile, and the gap between tiles.
pub(super) const INNER_LINK: f64 = 30.0;
pub(super) const OUTER_LINK: f64 = 32.0;
/// From one side to the next above it.
pub(super) const SIDE_PITCH: f64 = 44.0;
const CHIP_HEIGHT: f64 = 38.0;
pub(super) const SIGN_WIDTH: f64 = 46.0;
/// A link in and a link out of one cell.
const MOST_STOPS: usize = 3;

pub(super) struct Tiler<'a> {
    pub graph: &'a Graph,
    pub position: &'a Position,
    pub plan: &'a Plan<'a>,
}

pub(super) struct Tile<'a> {
    pub stops: &'a [Stop],
    pub cells: CellSet,
    look: Look,
    /// What is written under the digits, each line perhaps after a sign.
    lines: Vec<(Option<Sign>, String)>,
    /// Of the digits and the links between them.
    inner_width: f64,
    pub width: f64,
}

impl Tile<'_> {
    /// From the middle of its digits to its bottom.
    pub fn depth(&self) -> f64 {
        FIRST_LINE + LINE * (self.lines.len() as f64 - 0.4)
    }
}

impl Tiler<'_> {
    pub fn candidates(&self, stop: &Stop) -> CandidateSet {
        self.graph.nodes[stop.node].candidates
    }

    /// The almost locked set that the link into `stop` lies in.
    fn set_before(&self, stop: &Stop) -> Option<usize> {
        let set = self.graph.links[stop.via?].because.and_then(Because::set)?;
        (self.graph.sets[set].role == SetRole::Als).then_some(set)
    }

    pub fn tiles<'s>(&self, mut stops: &'s [Stop]) -> Vec<Tile<'s>> {
        let mut tiles = Vec::new();
        while !stops.is_empty() {
            let set = stops.get(1).and_then(|second| self.set_before(second));
            let (own, rest) = stops.split_at(if set.is_some() { 2 } else { self.in_one_cell(stops) });
            tiles.push(self.tile(own, set));
            stops = rest;
        }
        tiles
    }

    /// How many of the first stops share a cell, short of one that opens a set or has sides of its own.
    fn in_one_cell(&self, stops: &[Stop]) -> usize {
        let cell = self.candidates(&stops[0]).cells().single();
        let joins = |&place: &usize| {
            let opens_set = stops.get(place + 1).is_some_and(|next| self.set_before(next).is_some());
            let is_crowded =
                !stops[place].sides.is_empty() && stops[..place].iter().any(|it| !it.sides.is_empty());
            let is_apart = stops[place].is_repeat && place > 0 && stops[place].branch.is_some();
            cell.is_some()
                && self.candidates(&stops[place]).cells().single() == cell
                && !(opens_set || is_crowded || is_apart)
        };
        1 + (1..stops.len().min(MOST_STOPS)).take_while(joins).count()
    }

    fn tile<'s>(&self, stops: &'s [Stop], set: Option<usize>) -> Tile<'s> {
        let cells = set.map_or(self.candidates(&stops[0]).cells(), |set| self.graph.sets[set].cells());
        // A wing's regions stand for no set, and go by their cells.
        let region = self.plan.regions.iter().position(|region| match region.set {
            Some(_) => region.set == set,
            None => stops.len() > 1 && cells.is_subset(region.cells()),
        });
        let label = region.filter(|&region| !self.plan.regions[region].label.is_empty()).map(Sign::Region);
        let mut lines = vec![(None, cells.to_string())];
        if cells.len() > 1 && set.is_some() {
            lines.push((label, self.position.marks_in(cells).to_string()));
        } else if label.is_some() {
            lines.push((label, String::new()));
        }
        for stop in stops {
            lines.extend(stop.branch.map(|branch| (Some(Sign::Branch(branch, stop.node)), String::new())));
        }
        let inner_width =
            stops.iter().map(|stop| width_of(self.candidates(stop)) + INNER_LINK).sum::<f64>() - INNER_LINK;
        let widest =
            lines.iter().map(|(sign, text)| self.line_width(*sign, text)).fold(inner_width, f64::max);
        let plain = if stops.iter().all(|stop| stop.is_repeat) { Look::Repeat } else { Look::Plain };
        Tile {
            stops,
            cells,
            look: region.map_or(plain, Look::Region),
            lines,
            inner_width,
            width: widest + 2.0 * PADDING,
        }
    }

    fn sign_width(&self, sign: Option<Sign>) -> f64 {
        match sign {
            Some(Sign::Region(region)) => label_width(self.plan.regions[region].label),
            Some(_) => SIGN_WIDTH,
            None => 0.0,
        }
    }

    fn line_width(&self, sign: Option<Sign>, text: &str) -> f64 {
        let gap = if sign.is_some() && !text.is_empty() { PADDING } else { 0.0 };
        self.sign_width(sign) + gap + text_width(text, NAME_SIZE)
    }

    /// Where its nodes are, if the middle of its digits' line starts at `left`.
    pub fn spots(&self, tile: &Tile, left: Point) -> Vec<Spot> {
        let mut left = left + Vec2::new((tile.width - tile.inner_width) / 2.0, 0.0);
        let mut spots = Vec::new();
        for stop in tile.stops {
            let spot = Spot { node: stop.node, candidates: self.candidates(stop), left };
            left = spot.right() + Vec2::new(INNER_LINK, 0.0);
            spots.push(spot);
        }
        spots
    }

    /// Its box and its name. It reaches `rise` higher, to take in sides of its own cell.
    pub fn draw(&self, drawing: &mut Drawing, tile: &Tile, left: Point, rise: f64) {
        let rect = Rect::new(left.x, left.y - HEADROOM - rise, left.x + tile.width, left.y + tile.depth());
        drawing.tiles.push((rect, tile.look));
        for (line, (sign, text)) in tile.lines.iter().enumerate() {
            let (y, half) = (left.y + FIRST_LINE + LINE * line as f64, self.line_width(*sign, text) / 2.0);
            let middle = rect.center().x;
            drawing
                .signs
                .extend(sign.map(|it| (it, Point::new(middle - half + self.sign_width(*sign) / 2.0, y))));
            drawing
                .names
                .push((text.clone(), Point::new(middle + half - text_width(text, NAME_SIZE) / 2.0, y)));
        }
    }

    /// A side's stop is a tile of one line: any sign, its name and its digits.
    pub fn chip_width(&self, stop: &Stop) -> f64 {
        let (sign, candidates) = (stop.branch.map_or(0.0, |_| SIGN_WIDTH), self.candidates(stop));
        3.0 * PADDING + sign + text_width(&candidates.cells().to_string(), NAME_SIZE) + width_of(candidates)
    }

    /// `right` is half way down the chip's right edge.
    pub fn draw_chip(&self, drawing: &mut Drawing, stop: &Stop, right: Point) -> (Rect, Spot) {
        let (candidates, width) = (self.candidates(stop), self.chip_width(stop));
        let rect = Rect::from_center_size(right - Vec2::new(width / 2.0, 0.0), (width, CHIP_HEIGHT));
        let spot = Spot {
            node: stop.node,
            candidates,
            left: right - Vec2::new(PADDING + width_of(candidates), 0.0),
        };
        let name = candidates.cells().to_string();
        let centre = spot.left - Vec2::new(PADDING + text_width(&name, NAME_SIZE) / 2.0, 0.0);
        let sign = Point::new(rect.x0 + (PADDING + SIGN_WIDTH) / 2.0, right.y);
        drawing.tiles.push((rect, if stop.is_repeat { Look::Repeat } else { Look::Plain }));
        drawing.names.push((name, centre));
        drawing.signs.extend(stop.branch.map(|branch| (Sign::Branch(branch, stop.node), sign)));
        (rect, spot)
    }

    /// Whether the tile can grow upwards round the false ends of its sides, which then need no name.
    pub fn takes_in(&self, tile: &Tile, sides: &[Side]) -> bool {
        let fits = |stop: &Stop| {
            let candidates = self.candidates(stop);
            candidates.len() == 1 && candidates.cells() == tile.cells && stop.branch.is_none()
        };
        tile.stops[0].sides.is_empty() && sides.iter().all(|side| side.stops.last().is_some_and(fits))
    }
}
