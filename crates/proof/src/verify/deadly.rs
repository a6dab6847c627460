//! Deadly sets: patterns that cannot stand, so that one of their guardians is true.
//!
//! A set's pattern is its members' candidates that are in a node of role `deadly` (with no such node,
//! those in no node of role `extra`), plus the digits in its solved cells. Its members' other
//! candidates are its guardians.

use super::flaw::{Flaw, demand};
use super::refute::{Clause, Refuter};
use crate::Deduction;
use crate::graph::{Graph, NodeRole, Set, SetRole};
use lens_grid::{CandidateSet, Cell, CellSet, Digit, Member, Position};

/// A pattern with this many fillings is not looked into.
const MOST_FILLINGS: usize = 5000;

/// What would go wrong if no guardian were true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Threat {
    /// The members could not be filled.
    Impossible,
    /// The cells could be filled another way, which would make a second solution.
    Ambiguous,
}

pub(super) struct DeadlySet<'a> {
    position: &'a Position,
    set: &'a Set,
    /// The pattern's pencil marks and placed digits.
    pattern: CandidateSet,
}

impl<'a> DeadlySet<'a> {
    pub fn new(position: &'a Position, graph: &Graph, set: &'a Set) -> Self {
        let marks = match graph.candidates_with(NodeRole::Deadly) {
            deadly if deadly.is_empty() => *position.candidates() - graph.candidates_with(NodeRole::Extra),
            deadly => deadly,
        };
        Self { position, set, pattern: marks | position.placed() }
    }

    /// That a guardian is true, and that each open member is filled.
    pub fn clauses(&self) -> Vec<Clause> {
        let guardians = self.set.candidates(self.position) - self.pattern;
        let open = self.set.members.iter().map(|&member| self.position.options(member));
        let open = open.filter(|options| !options.is_empty());
        std::iter::once(guardians).chain(open).map(|clause| clause.iter().collect()).collect()
    }

    pub fn threat(&self, refuter: &mut Refuter) -> Result<Threat, Flaw> {
        let not_deadly = Flaw::NotDeadly(self.set.members.iter().map(|member| member.cells()).collect());
        let members: Vec<Clause> = self.set.members.iter().map(|&member| self.ways_to_fill(member)).collect();
        demand(!members.iter().any(Vec::is_empty), not_deadly)?;
        demand(!self.set.cells().meets(self.position.givens()), not_deadly)?;
        let fillings = refuter.fillings(&members, MOST_FILLINGS)?;
        if fillings.is_empty() {
            return Ok(Threat::Impossible);
        }
        demand(self.set.houses().is_empty() && fillings.len() < MOST_FILLINGS, not_deadly)?;
        for filling in fillings {
            demand(refuter.fillings(&twin_choices(filling), 2)?.len() == 2, not_deadly)?;
        }
        Ok(Threat::Ambiguous)
    }

    fn ways_to_fill(&self, member: Member) -> Clause {
        match member {
            Member::Cell(cell) => self.pattern.digits_in(cell).iter().map(|digit| digit.at(cell)).collect(),
            Member::House(..) => (self.position.options(member) & self.pattern).iter().collect(),
        }
    }
}

/// For each cell of a filling, the digits that the filling has in all three of its houses. Any way to
/// pick among those leaves every house with the same digits.
fn twin_choices(filling: CandidateSet) -> Vec<Clause> {
    let choices = |cell: Cell| {
        let is_held = |digit: &Digit| cell.houses().iter().all(|house| filling[*digit].meets(house.cells()));
        Digit::all().filter(is_held).map(|digit| digit.at(cell)).collect()
    };
    filling.cells().iter().map(choices).collect()
}

impl Deduction {
    /// Whether the proof, or its technique, holds only for a puzzle with a single solution.
    pub fn assumes_one_solution(&self, position: &Position) -> bool {
        let graph = &self.graph;
        let is_ambiguous = |set: usize| {
            let threat = DeadlySet::new(position, graph, &graph.sets[set]).threat(&mut Refuter::new());
            threat == Ok(Threat::Ambiguous)
        };
        self.technique.assumes_uniqueness() || graph.sets_with(SetRole::Deadly).any(is_ambiguous)
    }

    /// The digits that must have one solution. A pattern through placed digits could swap them too, so
    /// there only the givens count.
    pub(super) fn clues(&self, position: &Position) -> Position {
        let deadly = self.graph.sets_with(SetRole::Deadly).map(|set| self.graph.sets[set].cells());
        let all_open = deadly.collect::<CellSet>().is_subset(position.open());
        position.keeping(if all_open { CellSet::ALL } else { position.givens() })
    }
}
