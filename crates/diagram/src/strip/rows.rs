//! Sets a run's tiles in rows. Each row reads from left to right, and the link to the next runs back
//! through the gap between them. Sides stand above their row, clear of each other.

use kurbo::{Point, Vec2};
use lens_model::HouseSet;
use lens_model::graph::LinkKind;

use super::drawing::{Drawing, SLOT, Spot, Wire};
use super::runs::{Side, Stop};
use super::tiles::{HEADROOM, INNER_LINK, OUTER_LINK, PADDING, SIDE_PITCH, Tile, Tiler};

pub(super) const ROW_GAP: f64 = 28.0;
/// How far beside its row a link turns.
pub(super) const TURN: f64 = 16.0;
/// A strong link between two tiles has its house's name above it.
const NAMED_LINK: f64 = 42.0;

/// A run that has been set.
pub(super) struct Rows {
    pub first: Spot,
    pub last: Spot,
    pub right: f64,
    pub bottom: f64,
}

pub(super) struct Setter<'a> {
    pub tiler: &'a Tiler<'a>,
    pub drawing: &'a mut Drawing,
}

fn sides_of<'a>(tile: &Tile<'a>) -> Option<(usize, &'a [Side])> {
    tile.stops.iter().map(|stop| &stop.sides[..]).enumerate().find(|(_, sides)| !sides.is_empty())
}

impl Setter<'_> {
    /// How far the tile's sides reach out to its left.
    fn overhang(&self, tile: &Tile) -> f64 {
        let Some((place, sides)) = sides_of(tile) else { return 0.0 };
        let is_taken_in = self.tiler.takes_in(tile, sides);
        let reach = |side: &Side| {
            let mut widths: Vec<f64> = side.stops.iter().map(|stop| self.tiler.chip_width(stop)).collect();
            if let Some(last) = widths.last_mut().filter(|_| is_taken_in) {
                *last = SLOT + 2.0 * PADDING;
            }
            widths.iter().map(|width| width + OUTER_LINK).sum::<f64>() - OUTER_LINK + INNER_LINK - PADDING
        };
        let forced = self.tiler.spots(tile, Point::ZERO)[place].left.x;
        (sides.iter().map(reach).fold(0.0, f64::max) - forced).max(0.0)
    }

    fn gap_before(&self, tile: &Tile) -> f64 {
        let is_weak =
            tile.stops[0].via.is_none_or(|link| self.tiler.graph.links[link].kind == LinkKind::Weak);
        if is_weak { OUTER_LINK } else { NAMED_LINK }
    }

    /// Where each of the tiles that fit in the next row starts. One tile always does.
    fn fill_row(&self, tiles: &[Tile], [left, right]: [f64; 2]) -> Vec<f64> {
        let (mut starts, mut free, mut free_above) = (Vec::new(), left, left);
        for tile in tiles {
            let mut start = if starts.is_empty() { left } else { free + self.gap_before(tile) };
            if sides_of(tile).is_some() {
                start = start.max(free_above + self.overhang(tile));
                free_above = start + tile.width + 2.0 * PADDING;
            }
            free = start + tile.width;
            if free > right && !starts.is_empty() {
                break;
            }
            starts.push(start);
        }
        starts
    }

    /// The first row is indented by `lead`, to make room for a heading.
    pub fn set(&mut self, stops: &[Stop], [left, right]: [f64; 2], lead: f64, mut top: f64) -> Option<Rows> {
        let all = self.tiler.tiles(stops);
        let (mut tiles, mut set) = (&all[..], None::<Rows>);
        while !tiles.is_empty() {
            let starts = self.fill_row(tiles, [if set.is_none() { left + lead } else { left }, right]);
            let (row, rest) = tiles.split_at(starts.len());
            let most_sides = row.iter().filter_map(sides_of).map(|(_, sides)| sides.len()).max().unwrap_or(0);
            let y = top + HEADROOM + SIDE_PITCH * most_sides as f64;
            for (tile, &start) in row.iter().zip(&starts) {
                let spots = self.place(tile, Point::new(start, y));
                let (first, last) = (*spots.first()?, *spots.last()?);
                let rows = set.get_or_insert(Rows { first, last, right: 0.0, bottom: 0.0 });
                let from = rows.last.right();
                let mut points = vec![from, first.left];
                if from.y < y {
                    let (turn, lane) = (self.row_end(from.y) + TURN * 0.75, top - ROW_GAP / 2.0);
                    let back = [(turn, from.y), (turn, lane), (left - TURN, lane), (left - TURN, y)];
                    points.splice(1..1, back.map(Point::from));
                }
                self.join(&tile.stops[0], points);
                rows.last = last;
                rows.right = rows.right.max(start + tile.width);
                rows.bottom = rows.bottom.max(y + tile.depth());
            }
            (tiles, top) = (rest, set.as_ref()?.bottom + ROW_GAP);
        }
        set
    }

    /// The right edge of the row whose digits are at `y`.
    pub fn row_end(&self, y: f64) -> f64 {
        let in_row = self.drawing.tiles.iter().filter(|(rect, _)| (rect.y0..rect.y1).contains(&y));
        in_row.map(|(rect, _)| rect.x1).fold(0.0, f64::max)
    }

    fn place(&mut self, tile: &Tile, left: Point) -> Vec<Spot> {
        let spots = self.tiler.spots(tile, left);
        for (pair, stop) in spots.windows(2).zip(&tile.stops[1..]) {
            self.join(stop, vec![pair[0].right(), pair[1].left]);
        }
        let mut rise = 0.0;
        if let Some((place, sides)) = sides_of(tile) {
            let is_taken_in = self.tiler.takes_in(tile, sides);
            for (level, side) in sides.iter().rev().enumerate() {
                self.place_side(side, spots[place], SIDE_PITCH * (level + 1) as f64, is_taken_in);
            }
            rise = if is_taken_in { SIDE_PITCH * sides.len() as f64 } else { 0.0 };
        }
        self.tiler.draw(self.drawing, tile, left, rise);
        self.drawing.spots.extend(&spots);
        spots
    }

    fn place_side(&mut self, side: &Side, forced: Spot, height: f64, is_taken_in: bool) {
        let Some((last, before)) = side.stops.split_last() else { return };
        let right = forced.left - Vec2::new(INNER_LINK, height);
        let (entry, spot) = if is_taken_in {
            let left = right - Vec2::new(SLOT, 0.0);
            (left, Spot { node: last.node, candidates: self.tiler.candidates(last), left })
        } else {
            let (rect, spot) = self.tiler.draw_chip(self.drawing, last, right + Vec2::new(PADDING, 0.0));
            (Point::new(rect.x0, right.y), spot)
        };
        self.drawing.spots.push(spot);
        let corner = Point::new(forced.top().x, right.y);
        self.drawing.wires.push((vec![right, corner, forced.top()], Wire::Link(side.link)));
        if let Some(excluder) = before.last() {
            let gap = OUTER_LINK + if is_taken_in { PADDING } else { 0.0 };
            let (_, source) = self.tiler.draw_chip(self.drawing, excluder, entry - Vec2::new(gap, 0.0));
            self.drawing.spots.push(source);
            self.join(last, vec![source.right(), entry]);
        }
    }

    /// Adds the link that leads to `stop`, along points that run towards it.
    pub fn join(&mut self, stop: &Stop, mut points: Vec<Point>) {
        let Some(index) = stop.via else { return };
        let link = &self.tiler.graph.links[index];
        let house = link.because.and_then(|because| because.member()?.house());
        if let (Some(house), &[from, to]) = (house, &points[..]) {
            self.drawing
                .names
                .push((HouseSet::from(house).to_string(), from.midpoint(to) - Vec2::new(0.0, 16.0)));
        }
        if link.to != stop.node {
            points.reverse();
        }
        self.drawing.wires.push((points, Wire::Link(index)));
    }
}
