//! Stacks a strip's sections, and leads their runs round the outside to what they conclude.

use kurbo::{Point, Rect, Vec2};
use lens_model::graph::{Because, SetRole};
use lens_model::{Candidate, CandidateSet};

use super::drawing::{Drawing, Look, Sign, Spot, Wire};
use super::outcomes::{Meeting, Section};
use super::rows::{ROW_GAP, Rows, Setter, TURN};
use super::runs::{Run, Stop};
use super::tiles::{HEADROOM, NAME_SIZE, OUTER_LINK, PADDING, Tiler};
use crate::glyph::text_width;

/// From the edge to the outermost line, and from that to the tiles.
const MARGIN: f64 = 6.0;
const RAIL: f64 = TURN + 10.0;
const LEFT: f64 = MARGIN + RAIL;
const HEADING_WIDTH: f64 = 34.0;
const INDENT: f64 = 30.0;
/// The room of one conclusion, with its name.
const TARGET: Vec2 = Vec2::new(58.0, 66.0);
/// A pattern of more cells is seen better on the board than by its name.
const LONGEST_NAME: usize = 28;

struct Page<'a> {
    setter: Setter<'a>,
    /// Where tiles must end.
    right: f64,
    /// Where the next thing goes.
    top: f64,
    /// The right end of a Kraken's cover, which stands for the case that no fin is true.
    cover: Option<Point>,
}

/// The drawing is wider than `width` only if a tile is.
pub(super) fn set(tiler: &Tiler, sections: &[Section], width: f64) -> Drawing {
    let mut drawing = Drawing::default();
    let mut page = Page {
        setter: Setter { tiler, drawing: &mut drawing },
        right: width - LEFT + 4.0,
        top: 12.0,
        cover: None,
    };
    page.premises();
    sections.iter().for_each(|section| page.section(section));
    drawing.height = page.top - ROW_GAP / 2.0;
    let ends = drawing.wires.iter().flat_map(|(points, _)| points).map(|point| point.x + MARGIN);
    let used = drawing.tiles.iter().map(|(rect, _)| rect.x1 + RAIL).chain(ends).fold(0.0, f64::max);
    drawing.width = width.max(used);
    drawing.indent = (drawing.width - used) / 2.0;
    drawing
}

impl Page<'_> {
    /// A line for each part of the pattern that no tile stands for, such as a stem or a fish.
    fn premises(&mut self) {
        let Tiler { graph, plan, .. } = self.setter.tiler;
        for (index, set) in graph.sets.iter().enumerate() {
            let is_tile = set.role == SetRole::Als
                && graph.links.iter().any(|it| it.because == Some(Because::Set(index)));
            let Some(region) = plan.regions.iter().position(|it| it.set == Some(index)).filter(|_| !is_tile)
            else {
                continue;
            };
            let name = match set.houses().is_empty() {
                true => set.cells().to_string(),
                false => format!("{}{}", set.digits(), set.houses()),
            };
            let name = if name.len() > LONGEST_NAME { "" } else { &name };
            let text = format!("{}  {name}", plan.regions[region].meaning);
            let size = (text_width(text.trim(), NAME_SIZE) + 4.0 * PADDING, 34.0);
            let rect = Rect::from_origin_size((LEFT, self.top), size);
            self.setter.drawing.tiles.push((rect, Look::Region(region)));
            self.setter.drawing.names.push((text.trim().to_owned(), rect.center()));
            if set.role == SetRole::Cover {
                self.cover = Some(Point::new(rect.x1, rect.center().y));
            }
            self.top = rect.y1 + 2.0 * PADDING;
        }
    }

    fn section(&mut self, Section { runs, targets, meeting }: &Section) {
        let (mut ends, mut right) = (Vec::new(), LEFT);
        // Where the latest run of each depth ends, which its branches hang from.
        let mut bottoms: Vec<f64> = Vec::new();
        for run in runs {
            bottoms.truncate(run.depth);
            let Some(rows) = self.run(run, bottoms.last().copied()) else { continue };
            bottoms.push(rows.bottom);
            right = right.max(rows.right);
            ends.extend((run.depth == 0).then_some((rows.first, rows.last)));
        }
        match meeting {
            _ if targets.is_empty() => {}
            Meeting::Beside(nodes) => self.beside(nodes, *targets),
            Meeting::BothEnds | Meeting::EveryEnd => {
                self.meet(&ends, right, *targets, *meeting == Meeting::BothEnds)
            }
        }
    }

    fn run(&mut self, run: &Run, parent: Option<f64>) -> Option<Rows> {
        let left = LEFT + INDENT * run.depth as f64;
        let lead = run.heading.map_or(0.0, |_| HEADING_WIDTH);
        let rows = self.setter.set(&run.stops, [left, self.right], lead, self.top)?;
        let y = rows.first.left.y;
        let drawing = &mut self.setter.drawing;
        drawing.signs.extend(run.heading.map(|it| (Sign::Heading(it), Point::new(left + 12.0, y))));
        if let Some(parent) = parent {
            let x = left - INDENT + 4.0;
            drawing
                .wires
                .push(([(x, parent + 6.0), (x, y), (left, y)].map(Point::from).to_vec(), Wire::Twig));
        }
        self.top = rows.bottom + ROW_GAP * 0.75;
        if run.closing.is_some() {
            self.close(run, &rows);
        }
        Some(rows)
    }

    /// The loop's last link runs back under the run and up its left side.
    fn close(&mut self, run: &Run, &Rows { first, last, bottom, .. }: &Rows) {
        let (from, to) = (last.right(), first.left);
        let (turn, lane) = (self.setter.row_end(from.y) + TURN * 0.75, bottom + ROW_GAP / 2.0);
        let points = [
            from,
            (turn, from.y).into(),
            (turn, lane).into(),
            (MARGIN, lane).into(),
            (MARGIN, to.y).into(),
            to,
        ];
        self.setter.join(&Stop::new(first.node, run.closing), points.to_vec());
        self.top = lane + ROW_GAP * 0.75;
    }

    /// The box of the targets, no wider than `room` unless one is. It is yet to be placed.
    fn measure(targets: CandidateSet, room: f64) -> Rect {
        let across = (((room - PADDING) / TARGET.x) as usize).clamp(1, targets.len().max(1));
        let down = targets.len().div_ceil(across);
        let across = targets.len().div_ceil(down.max(1));
        Rect::new(0.0, 0.0, across as f64 * TARGET.x + PADDING, down as f64 * TARGET.y + 2.0)
    }

    fn conclude(&mut self, targets: CandidateSet, rect: Rect) {
        let across = (rect.width() / TARGET.x) as usize;
        let first = rect.origin() + Vec2::new((TARGET.x + PADDING) / 2.0, HEADROOM + 1.0);
        for (place, target @ Candidate { cell, .. }) in targets.iter().enumerate() {
            let centre =
                first + Vec2::new((place % across) as f64 * TARGET.x, (place / across) as f64 * TARGET.y);
            self.setter.drawing.targets.push((target, centre));
            self.setter.drawing.names.push((cell.to_string(), centre + Vec2::new(0.0, 30.0)));
        }
        self.setter.drawing.tiles.push((rect, Look::Conclusion));
        self.top = self.top.max(rect.y1 + ROW_GAP * 0.75);
    }

    fn sight(&mut self, points: &[Point]) {
        self.setter.drawing.wires.push((points.to_vec(), Wire::Sight));
    }

    /// Each run's end leads down the right side to the targets, and with `from_start` its start down the left.
    fn meet(&mut self, ends: &[(Spot, Spot)], right: f64, targets: CandidateSet, from_start: bool) {
        let size = Self::measure(targets, self.right - LEFT);
        let cover = self.cover.filter(|_| !from_start);
        let right = right.max(LEFT + size.width()).max(cover.map_or(0.0, |end| end.x));
        let rect = size + Vec2::new((LEFT + right - size.width()) / 2.0, self.top);
        let (rail, y) = (right + RAIL - 4.0, rect.y0 + HEADROOM);
        for start in ends.iter().filter(|_| from_start).map(|(first, _)| first.left) {
            self.sight(&[start, (MARGIN, start.y).into(), (MARGIN, y).into(), (rect.x0, y).into()]);
        }
        for (place, end) in cover.into_iter().chain(ends.iter().map(|(_, last)| last.right())).enumerate() {
            // Dots that lay over each other would blur, so later ends only join the first one's line.
            let whole = [end, (rail, end.y).into(), (rail, y).into(), (rect.x1, y).into()];
            self.sight(if place == 0 { &whole } else { &whole[..2] });
        }
        self.conclude(targets, rect);
    }

    /// The targets, between repeats of the one or two nodes that they see.
    fn beside(&mut self, nodes: &[usize], targets: CandidateSet) {
        let tiler = self.setter.tiler;
        let stops: Vec<[Stop; 1]> = nodes.iter().map(|&node| [Stop::repeat(node, None)]).collect();
        let tiles: Vec<_> = stops.iter().flat_map(|stop| tiler.tiles(stop)).collect();
        let taken: f64 = tiles.iter().map(|tile| tile.width + OUTER_LINK).sum();
        let before = tiles.first().map_or(0.0, |tile| tile.width + OUTER_LINK);
        let rect = Self::measure(targets, self.right - LEFT - taken) + Vec2::new(LEFT + before, self.top);
        let y = self.top + HEADROOM;
        for (tile, left) in tiles.iter().zip([LEFT, rect.x1 + OUTER_LINK]) {
            let left = Point::new(left, y);
            tiler.draw(self.setter.drawing, tile, left, 0.0);
            for spot in tiler.spots(tile, left) {
                self.setter.drawing.spots.push(spot);
                self.sight(&if left.x < rect.x0 {
                    [spot.right(), (rect.x0, y).into()]
                } else {
                    [spot.left, (rect.x1, y).into()]
                });
            }
        }
        self.conclude(targets, rect);
    }
}
