//! Where links run. Each takes the calmest of a few dozen curves that stays off the pencil marks,
//! away from earlier links and, where it can, off the large digits.

mod curves;
mod terrain;

use itertools::Itertools;
use kurbo::{BezPath, ParamCurve, PathSeg, Point, Rect};
use lens_model::graph::{Link, LinkKind};
use lens_model::{Arrow, Candidate, CandidateSet, Step};

use self::terrain::Terrain;
use crate::face::Face;
use crate::frame::Frame;
use crate::geometry::DISC;
use crate::group::Bond;

/// How far apart the points are that a curve is judged by.
const SAMPLE_STEP: f64 = 4.0;
/// A line starts and ends this far from the centre of its candidate.
const CLEARANCE: f64 = DISC + 1.0;
/// Any less, and a link is little more than its arrowhead. Between near marks it has to arc.
const SHORTEST: f64 = 43.0;
/// Past this many, sight lines are drawn only for the candidate that is pointed at.
const MOST_SIGHT_LINES: usize = 4;
/// Past this many, links are seen a few at a time, so they need not keep apart.
const MOST_KEPT_APART: usize = 60;

#[derive(Clone, Copy)]
struct Sample {
    point: Point,
    segment: usize,
    along: f64,
}

fn samples(curve: &BezPath) -> impl Iterator<Item = Sample> {
    curve.segments().enumerate().flat_map(|(segment, piece)| {
        let [start, middle, end] = [0.0, 0.5, 1.0].map(|along| piece.eval(along));
        let count = ((start.distance(middle) + middle.distance(end)) / SAMPLE_STEP) as usize + 3;
        let alongs = (0..count).map(move |index| index as f64 / count as f64);
        alongs.map(move |along| Sample { point: piece.eval(along), segment, along })
    })
}

/// A curve from the edge of one candidate's disc to the edge of another's.
#[derive(Clone, Default)]
pub(crate) struct Route {
    segments: Vec<PathSeg>,
    samples: Vec<Sample>,
}

impl Route {
    /// The part of a centre-to-centre curve that lies outside both discs.
    fn trimmed(curve: &BezPath, ends: [Point; 2]) -> Self {
        let segments: Vec<PathSeg> = curve.segments().collect();
        let mut samples: Vec<Sample> = samples(curve).collect();
        let is_clear =
            |sample: &Sample, end: Point| sample.point.distance_squared(end) >= CLEARANCE * CLEARANCE;
        samples.truncate(
            samples.iter().rposition(|sample| is_clear(sample, ends[1])).map_or(0, |last| last + 1),
        );
        samples.drain(..samples.iter().position(|sample| is_clear(sample, ends[0])).unwrap_or(samples.len()));
        Self { segments, samples }
    }

    fn points(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.samples.iter().map(|sample| sample.point)
    }

    pub fn length(&self) -> f64 {
        self.samples.windows(2).map(|pair| pair[0].point.distance(pair[1].point)).sum()
    }

    /// Too short for more than a few ordinary dashes.
    pub fn is_short(&self) -> bool {
        self.length() < 1.5 * SHORTEST
    }

    /// The point that is that `share` of the way along.
    pub fn at(&self, share: f64) -> Point {
        self.samples
            .get((self.samples.len() as f64 * share) as usize)
            .map_or(Point::ZERO, |sample| sample.point)
    }

    pub fn distance(&self, point: Point) -> f64 {
        self.points().map(|own| own.distance(point)).fold(f64::INFINITY, f64::min)
    }

    /// The first `share` of the route, less `held_back` at its tip: the line, where it ends, and the tip.
    pub fn drawn(&self, share: f64, held_back: f64) -> Option<(BezPath, Point, Point)> {
        let shown = &self.samples[..((self.samples.len() as f64 * share) as usize).min(self.samples.len())];
        let (first, tip) = (shown.first()?, shown.last()?.point);
        let last = shown.iter().rfind(|sample| sample.point.distance(tip) >= held_back)?;
        let pieces = (first.segment..=last.segment).map(|segment| {
            let from = if segment == first.segment { first.along } else { 0.0 };
            self.segments[segment].subsegment(from..if segment == last.segment { last.along } else { 1.0 })
        });
        let mut line = BezPath::new();
        line.move_to(first.point);
        line.extend(pieces.map(|piece| piece.as_path_el()));
        Some((line, last.point, tip))
    }
}

pub(crate) struct Routes {
    /// One for each of the step's links.
    pub links: Vec<Route>,
    /// From each conclusion to what brings it about, unless there are too many.
    sight_lines: Option<Vec<(Candidate, Route)>>,
    /// For each node that is drawn with necks, the lines that they follow.
    pub ties: Vec<Vec<Route>>,
    /// For each of the markup's arrows.
    pub arrows: Vec<Route>,
    terrain: Terrain,
}

/// The nearest two different candidates, one from each set.
fn nearest(frame: &Frame, from: CandidateSet, to: CandidateSet) -> Option<[Candidate; 2]> {
    let pairs = from.iter().flat_map(|a| to.iter().filter(move |&b| a != b).map(move |b| [a, b]));
    pairs.min_by_key(|&pair| span(frame, pair))
}

fn span(frame: &Frame, [from, to]: [Candidate; 2]) -> u32 {
    frame.mark(from).distance_squared(frame.mark(to)) as u32
}

/// Each elimination paired with the candidates in other cells that remove it.
fn sights(step: &Step) -> impl Iterator<Item = [Candidate; 2]> {
    step.graph.causes.iter().filter(|cause| step.eliminations.contains(cause.target)).flat_map(|cause| {
        let seen = cause.nodes.iter().flat_map(|&node| step.graph.nodes[node].candidates.iter());
        seen.filter(|end| end.cell.sees(cause.target.cell) && end.digit == cause.target.digit)
            .map(|end| [end, cause.target])
    })
}

impl Routes {
    pub fn new(frame: Frame, face: &Face, step: Option<&Step>) -> Self {
        let mut routes = Self {
            links: Vec::new(),
            sight_lines: None,
            ties: Vec::new(),
            arrows: Vec::new(),
            terrain: Terrain::new(frame, face, step),
        };
        let Some(step) = step else { return routes };
        let graph = &step.graph;
        let key = |link: &Link| {
            let ends = nearest(&frame, graph.nodes[link.from].candidates, graph.nodes[link.to].candidates)?;
            Some((span(&frame, ends), ends, link.kind == LinkKind::Weak))
        };
        // Short links have the fewest choices, so they choose first. A net may use one link many times.
        let mut wanted = Vec::new();
        for key in graph.links.iter().filter_map(key).sorted_by_cached_key(|&(span, ..)| span as usize) {
            wanted.extend((!wanted.contains(&key)).then_some(key));
        }
        let keep_apart = wanted.len() <= MOST_KEPT_APART;
        let laid: Vec<Route> = wanted.iter().map(|&(_, ends, _)| routes.lay(ends, keep_apart)).collect();
        let route_of = |link| key(link).and_then(|key| wanted.iter().position(|&it| it == key));
        routes.links = graph
            .links
            .iter()
            .map(|link| route_of(link).map_or_else(Route::default, |it| laid[it].clone()))
            .collect();
        for node in &graph.nodes {
            let has_necks = matches!(Bond::of(node, graph, face, &frame), Bond::Necks);
            let ties = if has_necks { routes.tie(node.candidates, keep_apart) } else { Vec::new() };
            routes.ties.push(ties);
        }
        if sights(step).nth(MOST_SIGHT_LINES).is_none() {
            routes.sight_lines = Some(sights(step).map(|ends| (ends[1], routes.between(ends))).collect());
        }
        routes
    }

    pub fn with_arrows(mut self, arrows: &[Arrow]) -> Self {
        self.arrows = arrows.iter().map(|arrow| self.lay([arrow.from, arrow.to], true)).collect();
        self
    }

    /// Joins each place to the nearest one before it.
    fn tie(&mut self, places: CandidateSet, keep_apart: bool) -> Vec<Route> {
        let (mut joined, mut ties) = (CandidateSet::EMPTY, Vec::new());
        for place in places.iter() {
            if let Some(ends) = nearest(&self.terrain.frame, joined, place.into()) {
                ties.push(self.lay(ends, keep_apart));
            }
            joined.insert(place);
        }
        ties
    }

    /// How much a label there would cover.
    pub fn crowding(&self, rect: Rect) -> u32 {
        self.terrain.crowding(rect)
    }

    fn lay(&mut self, ends: [Candidate; 2], keep_apart: bool) -> Route {
        let route = self.between(ends);
        if keep_apart {
            self.terrain.add_route(&route);
        }
        route
    }

    pub fn between(&self, ends: [Candidate; 2]) -> Route {
        let ends = ends.map(|end| self.terrain.frame.mark(end));
        let mut best = (f64::INFINITY, Route::default());
        for (fuss, curve) in curves::calmest_first(&self.terrain.frame, ends) {
            if fuss >= best.0 {
                break;
            }
            let path = curve.path(ends);
            if self.terrain.costs_at_least(best.0 - fuss, samples(&path).map(|sample| sample.point), ends) {
                continue;
            }
            let route = Route::trimmed(&path, ends);
            let cost = fuss + self.terrain.cost(&route, ends);
            if cost < best.0 && route.length() >= SHORTEST {
                best = (cost, route);
            }
        }
        best.1
    }

    /// The sight lines that are always shown, or else those of the candidate that is `pointed` at.
    pub fn sight_lines(&self, step: &Step, pointed: CandidateSet) -> Vec<(Candidate, Route)> {
        let on_demand = || {
            sights(step)
                .filter(|ends| pointed.contains(ends[1]))
                .take(MOST_KEPT_APART)
                .map(|ends| (ends[1], self.between(ends)))
                .collect()
        };
        self.sight_lines.clone().unwrap_or_else(on_demand)
    }
}
