//! A strip with every coordinate settled. It is painted, and asked what lies under a pointer.

use kurbo::{Line, ParamCurveNearest, Point, Rect, Vec2};
use lens_model::{Candidate, CandidateSet, Digit};

use super::runs::{Branch, Heading};
use crate::Hit;
use crate::geometry::{DISC, around};

/// From one digit of a node to the next.
pub(super) const SLOT: f64 = 30.0;
/// How near a pointer must be to a link.
const LINK_REACH: f64 = 14.0;

#[derive(Default)]
pub(super) struct Drawing {
    pub width: f64,
    /// Without the legend.
    pub height: f64,
    /// How far right everything moves, to be in the middle.
    pub indent: f64,
    pub tiles: Vec<(Rect, Look)>,
    pub spots: Vec<Spot>,
    pub targets: Vec<(Candidate, Point)>,
    pub wires: Vec<(Vec<Point>, Wire)>,
    pub names: Vec<(String, Point)>,
    pub signs: Vec<(Sign, Point)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Repeat,
    /// That of the plan's region with this index.
    Region(usize),
    Conclusion,
}

/// A node's digits, side by side.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub node: usize,
    pub candidates: CandidateSet,
    /// Half way down its left edge.
    pub left: Point,
}

#[derive(Clone, Copy)]
pub(super) enum Wire {
    /// Its points run the way that the link does.
    Link(usize),
    /// From a node to what it removes.
    Sight,
    /// From a run down to one of its branches.
    Twig,
}

#[derive(Clone, Copy)]
pub(super) enum Sign {
    Heading(Heading),
    /// At the node that the branch leads to.
    Branch(Branch, usize),
    /// The label of the plan's region with this index.
    Region(usize),
}

pub(super) fn width_of(candidates: CandidateSet) -> f64 {
    SLOT * candidates.digits().len() as f64
}

impl Spot {
    pub fn right(&self) -> Point {
        self.left + Vec2::new(width_of(self.candidates), 0.0)
    }

    pub fn top(&self) -> Point {
        self.left.midpoint(self.right()) - Vec2::new(0.0, SLOT / 2.0)
    }

    pub fn digits(&self) -> impl Iterator<Item = (Digit, Point)> {
        let left = self.left;
        let centre = move |place: usize| left + Vec2::new((place as f64 + 0.5) * SLOT, 0.0);
        self.candidates.digits().iter().enumerate().map(move |(place, digit)| (digit, centre(place)))
    }

    fn contains(&self, point: Point) -> bool {
        Rect::from_points(self.left, self.right()).inflate(2.0, SLOT).contains(point - Vec2::new(0.0, 10.0))
    }
}

impl Drawing {
    pub fn hit(&self, point: Point) -> Hit {
        let point = point - Vec2::new(self.indent, 0.0);
        let is_near = |centre: Point| around(centre, DISC + 8.0).contains(point);
        let branch =
            self.signs.iter().filter(|(_, centre)| is_near(*centre)).find_map(|(sign, _)| match *sign {
                Sign::Branch(_, node) | Sign::Heading(Heading::Branch { node, .. }) => Some(node),
                Sign::Heading(Heading::Case(_)) | Sign::Region(_) => None,
            });
        let candidate = self.targets.iter().find(|(_, centre)| is_near(*centre)).map(|&(target, _)| target);
        let node = self.spots.iter().find(|spot| spot.contains(point)).map(|spot| spot.node);
        let is_on = |piece: &[Point]| {
            Line::new(piece[0], piece[1]).nearest(point, 0.0).distance_sq < LINK_REACH * LINK_REACH
        };
        let link = self.wires.iter().find_map(|(points, wire)| match *wire {
            Wire::Link(link) if node.is_none() && points.windows(2).any(is_on) => Some(link),
            _ => None,
        });
        Hit { cell: None, candidate, link, node, branch }
    }
}
