//! What an argument by cases branches on.

use super::{Deadly, Fish};
use crate::graph::{Graph, Set, SetRole};
use lens_grid::{CandidateSet, Member, Position};

/// Options of which one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stem {
    /// The digits of a cell, or a digit's places in a house.
    Member(Member),
    /// The guardians of a pattern that cannot stand.
    Guardians(Deadly),
    /// The fins of a fish. There is one more case, in which none is true and the fish itself holds.
    Fins(Fish),
}

impl Stem {
    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let is_plain = |rest: &[Set]| rest.iter().all(|set| set.role == SetRole::Als);
        match &graph.sets[..] {
            [deadly] if deadly.role == SetRole::Deadly => Deadly::read(position, graph).map(Self::Guardians),
            [base, ..] if base.role != SetRole::Base || graph.followed().len() < graph.nodes.len() => None,
            [base, cover] if cover.role == SetRole::Cover => {
                let fish = Fish::read(base, cover)?;
                let is_drawn = |set: &Set, houses| set.members == Member::of_houses([fish.digit], houses);
                (is_drawn(base, fish.base) && is_drawn(cover, fish.cover)).then_some(Self::Fins(fish))
            }
            [base, petals @ ..] if is_plain(petals) && base.members.len() == 1 => {
                Some(Self::Member(base.members[0]))
            }
            _ => None,
        }
    }

    /// What the cases suppose.
    pub fn options(&self, position: &Position) -> CandidateSet {
        match self {
            Self::Member(member) => position.options(*member),
            Self::Guardians(deadly) => deadly.guardians,
            Self::Fins(fish) => fish.digit.among(fish.fins(position)).into(),
        }
    }

    /// The candidates that the cases could remove between them.
    pub fn reach(&self, position: &Position) -> CandidateSet {
        match self {
            Self::Fins(fish) => position.group(fish.digit, fish.cover.cells() - fish.base.cells()).into(),
            Self::Member(_) | Self::Guardians(_) => *position.candidates(),
        }
    }

    /// Adds its sets to an empty graph.
    pub fn add_sets(&self, graph: &mut Graph) {
        match self {
            Self::Member(member) => graph.add_set(SetRole::Base, vec![*member]),
            Self::Guardians(deadly) => deadly.add_set(graph),
            Self::Fins(fish) => {
                graph.add_set(SetRole::Base, Member::of_houses([fish.digit], fish.base));
                graph.add_set(SetRole::Cover, Member::of_houses([fish.digit], fish.cover))
            }
        };
    }
}
