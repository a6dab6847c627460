//! Exclusion. List the combinations that two or three cells could hold. Strike those that repeat a
//! digit in a house, or that take so many digits from an excluder (a cell, or an almost locked set)
//! that it cannot be filled. The true combination is never struck, so a candidate that is left in
//! no combination is false.

use super::Pattern;
use crate::Technique::{self, AlignedPairExclusion, AlignedTripleExclusion, SubsetExclusion};
use crate::graph::{Graph, Row, Set, SetRole, Strike, Table};
use crate::{Conclusions, Proof, TechniqueSet, Variant};
use lens_grid::{Candidate, CandidateSet, CellSet, DigitSet, Member, Position};

/// Cells of one house that can spare only so many digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excluder {
    /// They lie outside the base.
    pub cells: CellSet,
    /// How many of its digits it can do without.
    pub spare: usize,
    /// The candidates that would each take a digit from it.
    pub seen: CandidateSet,
}

impl Excluder {
    /// `None` unless the cells share a house and have enough digits.
    pub fn new(position: &Position, cells: CellSet) -> Option<Self> {
        let digits = position.marks_in(cells);
        let spare = digits.len().checked_sub(cells.len()).filter(|_| !cells.shared_houses().is_empty())?;
        let takers = |digit| position.group(digit, position.group(digit, cells).cells.common_peers());
        Some(Self { cells, spare, seen: digits.iter().map(takers).collect() })
    }

    /// Whether the combination would leave it too few digits.
    #[inline]
    pub fn strikes(&self, combination: &[Candidate]) -> bool {
        let takers = combination.iter().filter(|&&candidate| self.seen.contains(candidate));
        takers.map(|candidate| candidate.digit).collect::<DigitSet>().len() > self.spare
    }
}

/// The cells to try, and what strikes their combinations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exclusion {
    /// Two or three cells.
    pub base: CellSet,
    /// Each strikes a combination that none before it does.
    pub excluders: Vec<Excluder>,
}

impl Exclusion {
    /// One candidate for each cell of `base`, in every way.
    #[inline]
    pub fn combinations(position: &Position, base: CellSet) -> Vec<Vec<Candidate>> {
        let mut combinations = vec![Vec::new()];
        for cell in base {
            let mut longer = Vec::new();
            for start in &combinations {
                longer.extend(
                    position.marks(cell).iter().map(|digit| [&start[..], &[digit.at(cell)]].concat()),
                );
            }
            combinations = longer;
        }
        combinations
    }

    /// Whether the combination has a digit twice in a house.
    #[inline]
    pub fn repeats(combination: &[Candidate]) -> bool {
        (1..combination.len())
            .any(|at| combination[..at].iter().any(|earlier| earlier.excludes(combination[at])))
    }

    pub(super) fn read(position: &Position, graph: &Graph, table: &Table) -> Option<Self> {
        let (base, excluders) = graph.sets.split_first()?;
        let base = Some(base.cells()).filter(|cells| (2..=3).contains(&cells.len()))?;
        let read_excluder = |(index, set): (usize, &Set)| {
            let is_used = table.rows.iter().any(|row| row.struck == Some(Strike::Set(index)));
            (is_used && !set.cells().meets(base)).then(|| Excluder::new(position, set.cells()))?
        };
        let excluders: Vec<Excluder> = (1..).zip(excluders).map(read_excluder).collect::<Option<_>>()?;
        (!excluders.is_empty()).then_some(Self { base, excluders })
    }

    /// The base is set 0 of the graph, and the excluders follow it.
    fn strike(&self, combination: &[Candidate]) -> Option<Strike> {
        if Self::repeats(combination) {
            return Some(Strike::Repeat);
        }
        self.excluders
            .iter()
            .position(|excluder| excluder.strikes(combination))
            .map(|index| Strike::Set(index + 1))
    }

    fn variant(&self) -> Variant {
        let uses_sets = self.excluders.iter().any(|excluder| excluder.cells.len() > 1);
        if uses_sets { Variant::Type2 } else { Variant::Type1 }
    }
}

impl Pattern for Exclusion {
    fn fits(&self, _: &Position) -> TechniqueSet {
        let aligned = if self.base.len() == 2 { AlignedPairExclusion } else { AlignedTripleExclusion };
        self.base.is_aligned().then_some(aligned).into_iter().chain([SubsetExclusion]).collect()
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let combinations = Self::combinations(position, self.base);
        let possible = combinations.iter().filter(|combination| self.strike(combination).is_none());
        let survivors: CandidateSet = possible.flatten().copied().collect();
        Conclusions::removing(position.select(DigitSet::ALL, self.base) - survivors)
    }

    fn proof(&self, position: &Position, technique: Technique) -> Proof {
        let mut graph = Graph::default();
        let base = graph.add_set(SetRole::Base, Member::of_cells(self.base));
        for excluder in &self.excluders {
            graph.add_lettered_set(SetRole::Excluder, excluder.cells);
        }
        let row = |combination: &Vec<Candidate>| Row {
            digits: combination.iter().map(|candidate| candidate.digit).collect(),
            struck: self.strike(combination),
        };
        let rows = Self::combinations(position, self.base).iter().map(row).collect();
        let table = Table { cells: self.base.iter().collect(), rows };
        for victim in self.conclusions(position).eliminations.iter() {
            let strikes_victim = |set: usize| {
                let mut struck = table.rows.iter().filter(|row| row.struck == Some(Strike::Set(set)));
                struck.any(|row| table.candidates(row).contains(victim))
            };
            let sets: Vec<usize> =
                (0..graph.sets.len()).filter(|&set| set == base || strikes_victim(set)).collect();
            graph.add_cause(victim, &[], &sets);
        }
        Proof { variant: (technique != SubsetExclusion).then(|| self.variant()), graph, table: Some(table) }
    }
}
