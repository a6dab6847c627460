//! Counts that come out even. Take n things that must be filled, no two of which can be filled by the
//! same candidate, and n covers (cells, or a digit in a house) that hold all their candidates. A cover
//! can take only one, so each is used up: it loses its other candidates, and a candidate that would use
//! two covers at once is false.
//!
//! The SK Loop and MSLS count cells, Multi-Fish counts digits in lines, and Almost Locked Candidates
//! counts some of each.

use super::Pattern;
use crate::graph::{Graph, Set, SetRole};
use crate::{Conclusions, Proof, Technique, TechniqueSet};
use lens_grid::{CandidateSet, Cell, CellSet, House, HouseSet, Member, Position};

/// Fewer members than this make a pattern that has a simpler name.
const FEWEST_IN_A_BIG_PATTERN: usize = 9;

/// Members, and as many covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Balance {
    /// What must be filled.
    pub base: Vec<Member>,
    /// What can take one candidate each.
    pub cover: Vec<Member>,
}

/// The candidates that are in at least one of the members, and in at least two.
fn tally(position: &Position, members: &[Member]) -> [CandidateSet; 2] {
    let (mut once, mut twice) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for &member in members {
        twice |= once & position.options(member);
        once |= position.options(member);
    }
    [once, twice]
}

/// The sixteen cells that share a box and a line with one of four corners in four boxes.
pub fn around_corners(corners: CellSet) -> CellSet {
    let arms = |corner: Cell| (corner.row().cells() | corner.column().cells()) & corner.block().cells();
    corners.iter().map(arms).collect::<CellSet>() - corners
}

fn as_set(members: &[Member]) -> Set {
    Set { label: String::new(), role: SetRole::Base, members: members.to_vec() }
}

impl Balance {
    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let [base, cover] = &graph.sets[..] else { return None };
        Some(Self { base: base.members.clone(), cover: cover.members.clone() })
            .filter(|it| it.holds(position))
    }

    /// Whether the count comes out even.
    pub fn holds(&self, position: &Position) -> bool {
        let ([body, shared], [covered, _]) = (tally(position, &self.base), tally(position, &self.cover));
        self.base.len() == self.cover.len() && shared.is_empty() && body.is_subset(&covered)
    }

    /// The candidates of the base.
    pub fn body(&self, position: &Position) -> CandidateSet {
        tally(position, &self.base)[0]
    }

    /// The base's members that are cells.
    pub fn cells(&self) -> CellSet {
        as_set(&self.base).cells()
    }

    /// The houses of the base's other members.
    pub fn houses(&self) -> HouseSet {
        as_set(&self.base).houses()
    }

    /// The two rows and two columns that an SK Loop runs along, if it is one.
    pub fn loop_lines(&self) -> Option<HouseSet> {
        let cells = self.cells();
        let is_loop_line = |line: &House| (line.cells() & cells).len() > 2;
        let lines: HouseSet = (HouseSet::ALL - HouseSet::BOXES).iter().filter(is_loop_line).collect();
        let corners = (lines & HouseSet::ROWS).cells() & (lines & HouseSet::COLUMNS).cells();
        let boxes: HouseSet = corners.iter().map(Cell::block).collect();
        (lines.len() == 4 && boxes.len() == 4 && cells.is_subset(around_corners(corners))).then_some(lines)
    }

    /// For Almost Locked Candidates: the house that needs the digits, and the one that loses them.
    pub fn crossing_houses(&self) -> Option<[House; 2]> {
        let (base, cover) = (as_set(&self.base), as_set(&self.cover));
        let (needing, losing) = (base.houses().single()?, cover.houses().single()?);
        let digits = base.digits();
        let has_its_sizes = cover.digits() == digits && base.cells().len() + 1 == digits.len();
        let has_its_places = base.cells().is_subset(losing.cells() - needing.cells())
            && cover.cells().is_subset(needing.cells() - losing.cells());
        (needing.crossings().contains(losing) && has_its_sizes && has_its_places).then_some([needing, losing])
    }
}

impl Pattern for Balance {
    fn fits(&self, _: &Position) -> TechniqueSet {
        let (cells, houses) = (self.cells(), self.houses());
        let has_cover_cells = !as_set(&self.cover).cells().is_empty();
        match (cells.is_empty(), houses.is_empty()) {
            (false, false) => self.crossing_houses().map(|_| Technique::AlmostLockedCandidates),
            _ if self.base.len() < FEWEST_IN_A_BIG_PATTERN => None,
            (true, _) => (as_set(&self.base).digits().len() > 2).then_some(Technique::MultiFish),
            _ if has_cover_cells => None,
            _ if self.loop_lines().is_some() => Some(Technique::SkLoop),
            _ => Some(Technique::Msls),
        }
        .into_iter()
        .collect()
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let [covered, covered_twice] = tally(position, &self.cover);
        Conclusions::removing((covered - self.body(position)) | covered_twice)
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        let base = graph.add_set(SetRole::Base, self.base.clone());
        graph.add_set(SetRole::Cover, self.cover.clone());
        graph.add_cause(self.conclusions(position).eliminations, &[], &[base]);
        graph.into_proof(None)
    }
}
