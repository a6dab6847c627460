//! The parts of a named chain, as its lesson calls them. Words and pictures both go by these.

use super::Chain;
use crate::Technique::{self, *};
use lens_grid::{CellSet, Digit, Group, Position};

/// An XY-Wing, or one of its larger relatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WingParts {
    /// One cell, or those of the almost locked set that hold the outer wing's other digit.
    pub pivot: CellSet,
    /// All the other cells. Each sees the pivot.
    pub wings: CellSet,
    /// Z, which one of the cells must take.
    pub certain: Digit,
}

/// A digit that only one of two neighbouring sets can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RestrictedCommon {
    /// The graph's weak link between its places.
    pub link: usize,
    /// Its places in the earlier set and in the later one.
    pub places: [Group; 2],
}

impl Chain {
    /// Its pivot and wings, if `technique` has them.
    pub fn wing_parts(&self, position: &Position, technique: Technique) -> Option<WingParts> {
        let pivot = match (technique, &self.links[..]) {
            (XyWing, [_, pivot, _]) => pivot.cells(),
            (XyzWing | WxyzWing | VwxyzWing | UvwxyzWing, _) => {
                let (wing, body) = self.wing_and_body()?;
                position.group(wing.to.digit, body).cells
            }
            _ => return None,
        };
        Some(WingParts { pivot, wings: self.cells() - pivot, certain: self.start().digit })
    }

    /// Its weak links in reading order, if `technique` is a chain of almost locked sets.
    pub fn restricted_commons(&self, technique: Technique) -> Vec<RestrictedCommon> {
        if !matches!(technique, AlsXz | AlsXyWing | AlsChain) {
            return Vec::new();
        }
        let nodes = self.last_place() + 1;
        let common =
            |link: usize| RestrictedCommon { link, places: [self.node(link), self.node((link + 1) % nodes)] };
        (1..self.link_count()).step_by(2).map(common).collect()
    }
}
