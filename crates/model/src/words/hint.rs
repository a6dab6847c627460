//! The gentlest hint: where to look, without saying what is there.

use serde::Serialize;

use crate::graph::SetRole;
use crate::support::prose::{houses, list};
use crate::{CandidateSet, Cell, CellSet, Deduction, Family, HouseSet, Position};

/// Where to look for a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// A sentence such as "Look at box 4."
    pub text: String,
    /// The cells to shade.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub cells: Vec<Cell>,
}

impl Deduction {
    /// Where to look, without saying what is there.
    pub fn hint(&self, position: &Position) -> Hint {
        let graph = &self.graph;
        let sets = graph.sets.iter().filter(|set| set.role != SetRole::Cover);
        let in_nodes = graph.nodes.iter().map(|node| node.candidates);
        let used = sets
            .clone()
            .map(|set| set.candidates(position))
            .chain(in_nodes)
            .fold(CandidateSet::EMPTY, |all, it| all | it);
        let named: HouseSet = sets.map(|set| set.houses()).collect();
        let within = if named.is_empty() {
            used.cells().shared_houses().iter().last().into_iter().collect()
        } else {
            named
        };
        let (text, cells): (String, CellSet) = match (self.technique.family(), used.digits().single()) {
            _ if used.is_empty() => {
                ("None of the chosen techniques applies here.".to_owned(), CellSet::EMPTY)
            }
            (Family::Singles | Family::Intersections | Family::Subsets, _) if !within.is_empty() => {
                (format!("Look at {}.", houses(within)), within.cells())
            }
            (Family::LastResorts, _) => {
                let start = graph.nodes.first().map_or(used, |node| node.candidates).cells();
                (format!("Try a digit in {}, and see where it leads.", list(start, "or")), start)
            }
            (_, Some(digit)) => (format!("Look at the {digit}s in the marked cells."), used.cells()),
            _ => ("Look at the marked cells.".to_owned(), used.cells()),
        };
        Hint { text, cells: cells.iter().collect() }
    }
}
