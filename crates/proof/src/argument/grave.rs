//! BUG+1. If every open cell had two candidates and every digit two places or none in each house,
//! swapping all the pairs would turn one solution into another. So the one candidate too many is true.

use super::Pattern;
use crate::graph::{Graph, NodeRole, SetRole};
use crate::{Conclusions, Proof, Technique, TechniqueSet};
use lens_grid::{Candidate, Group, House, Member, Position};

/// A bivalue universal grave, but for one candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grave {
    /// The candidate too many.
    pub guardian: Candidate,
}

impl Grave {
    /// The position as a grave with one guardian, if it is one.
    pub fn find(position: &Position) -> Option<Self> {
        let odd_cell = (position.open() - position.cells_with(2)).single()?;
        let options = Some(position.options(Member::Cell(odd_cell))).filter(|options| options.len() == 3)?;
        let is_paired =
            |group: Group| House::all().all(|house| matches!((group.cells & house.cells()).len(), 0 | 2));
        let leaves_only_pairs =
            |&guardian: &Candidate| (*position.candidates() - guardian.into()).groups().all(is_paired);
        options.iter().find(leaves_only_pairs).map(|guardian| Self { guardian })
    }
}

impl Pattern for Grave {
    fn fits(&self, _: &Position) -> TechniqueSet {
        Technique::Bug.into()
    }

    fn conclusions(&self, _: &Position) -> Conclusions {
        Conclusions::placing(self.guardian)
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let deadly = graph.add_set(SetRole::Deadly, Member::of_cells(position.open()));
        let node = graph.add_node(self.guardian, None, NodeRole::Extra);
        graph.add_cause(self.guardian, &[node], &[deadly]);
        graph.into_proof(None)
    }
}
