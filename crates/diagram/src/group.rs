//! How the places of a group are shown to belong together.

use kurbo::Rect;
use lens_model::graph::{Graph, Node, SetRole};

use crate::face::Face;
use crate::frame::Frame;
use crate::geometry::{CELL, DISC, around};

/// From a place to the outline of its group.
pub(crate) const GROUP_RADIUS: f64 = DISC + 3.5;

pub(crate) enum Bond {
    /// It is one candidate, or all of a digit in an almost locked set, whose outline says enough.
    None,
    /// One rounded outline, which takes in nothing else.
    Capsule(Rect),
    /// An outline that narrows between its places, to pass the marks that are not in it.
    Necks,
}

impl Bond {
    pub fn of(node: &Node, graph: &Graph, face: &Face, frame: &Frame) -> Self {
        let Some(group) = node.group().filter(|it| node.state.is_some() && it.cells.len() > 1) else {
            return Self::None;
        };
        if graph.sets.iter().any(|set| set.role == SetRole::Als && group.cells.is_subset(set.cells())) {
            return Self::None;
        }
        let mut hull: Option<Rect> = None;
        for place in group.candidates() {
            let disc = around(frame.mark(place), GROUP_RADIUS);
            hull = Some(hull.map_or(disc, |hull| hull.union(disc)));
        }
        let hull = hull.unwrap_or_default();
        let is_unbroken = hull.width() + hull.height() < CELL * group.cells.len() as f64;
        let takes_in_others =
            frame.among(face.marks - node.candidates).iter().any(|other| hull.contains(frame.mark(other)));
        if group.cells.is_aligned() && is_unbroken && !takes_in_others {
            Self::Capsule(hull)
        } else {
            Self::Necks
        }
    }
}
