//! The table of combinations for one base, and what strikes its rows.

use lens_model::Technique::SubsetExclusion;
use lens_model::graph::{Graph, Row, SetRole, Strike, Table};
use lens_model::proving::Proof;
use lens_model::{
    Candidate, CandidateSet, Cell, CellSet, Conclusions, DigitSet, Member, Position, Technique, Variant,
};

use crate::findings::{Findings, Size};
use crate::search::AlmostLockedSet;
use crate::survey::Survey;

/// Limits for three cells or unaligned ones, which keep the table readable. Aligned pairs have none.
const MOST_ROWS: usize = 64;
const MOST_CELLS: usize = 16;

pub(super) fn row_count(position: &Position, base: CellSet) -> usize {
    base.iter().map(|cell| position.marks(cell).len()).product()
}

#[derive(Clone, Copy)]
pub(super) struct Excluder {
    pub cells: CellSet,
    /// How many of its digits it can do without.
    spare: usize,
    /// The candidates that would each take a digit from it.
    seen: CandidateSet,
}

impl Excluder {
    pub fn of_set(set: &AlmostLockedSet) -> Self {
        Self { cells: set.cells, spare: 1, seen: set.seen }
    }

    fn strikes(&self, combination: &[Candidate]) -> bool {
        let taken: DigitSet =
            combination.iter().filter(|&&it| self.seen.contains(it)).map(|it| it.digit).collect();
        taken.len() > self.spare
    }
}

/// The almost locked sets and the cells with three candidates, smallest first.
pub(super) fn every_excluder(survey: &Survey) -> Vec<Excluder> {
    let position = survey.position;
    let of_cell = |cell: Cell| Excluder {
        cells: cell.into(),
        spare: 2,
        seen: position.select(position.marks(cell), cell.peers()),
    };
    let (cells, sets) = survey.sets().split_at(survey.sets_of(1).len());
    let singles = cells.iter().map(Excluder::of_set).chain(position.cells_with(3).iter().map(of_cell));
    singles.chain(sets.iter().map(Excluder::of_set)).collect()
}

fn repeats(combination: &[Candidate]) -> bool {
    combination.iter().enumerate().any(|(index, a)| combination[..index].iter().any(|&b| a.excludes(b)))
}

pub(super) struct Exclusion {
    base: CellSet,
    combinations: Vec<Vec<Candidate>>,
    /// Only those that the eliminations need.
    excluders: Vec<Excluder>,
    pub victims: CandidateSet,
}

impl Exclusion {
    pub fn bounded(position: &Position, base: CellSet, excluders: &[Excluder]) -> Option<Self> {
        let exclusion =
            (row_count(position, base) <= MOST_ROWS).then(|| Self::new(position, base, excluders))??;
        (exclusion.size().cells <= MOST_CELLS).then_some(exclusion)
    }

    /// `None` if it removes nothing. `excluders` come smallest first.
    pub fn new(position: &Position, base: CellSet, excluders: &[Excluder]) -> Option<Self> {
        let candidates = position.select(DigitSet::ALL, base);
        let in_reach =
            |it: &&Excluder| !it.cells.meets(base) && (it.seen & candidates).digits().len() > it.spare;
        let excluders: Vec<&Excluder> = excluders.iter().filter(in_reach).collect();
        excluders.first()?;
        let combinations = base.iter().fold(vec![Vec::new()], |partial, cell| {
            let extended = |start: Vec<Candidate>| {
                position.marks(cell).iter().map(move |digit| [&start[..], &[digit.at(cell)]].concat())
            };
            partial.into_iter().flat_map(extended).collect()
        });
        let is_struck =
            |row: &[Candidate]| repeats(row) || excluders.iter().any(|excluder| excluder.strikes(row));
        let victims =
            candidates - combinations.iter().filter(|row| !is_struck(row)).flatten().copied().collect();
        let needed =
            combinations.iter().filter(|row| !repeats(row) && row.iter().any(|&it| victims.contains(it)));
        let excluders = fewest_cells_striking(&needed.collect::<Vec<_>>(), &excluders);
        (!excluders.is_empty()).then_some(Self { base, combinations, excluders, victims })
    }

    pub fn size(&self) -> Size {
        Size::of_cells((self.base | self.excluders.iter().map(|excluder| excluder.cells).collect()).len())
    }

    pub fn offer(&self, technique: Technique, findings: &mut Findings) {
        findings
            .offer(technique, Conclusions::removing(self.victims), self.size(), |_| self.proof(technique));
    }

    fn proof(&self, technique: Technique) -> Proof {
        let mut graph = Graph::default();
        let base = graph.add_set(SetRole::Base, Member::of_cells(self.base));
        let sets: Vec<usize> =
            self.excluders.iter().map(|it| graph.add_lettered_set(SetRole::Excluder, it.cells)).collect();
        let striker = |row: &[Candidate]| {
            self.excluders.iter().position(|it| it.strikes(row)).filter(|_| !repeats(row)).map(|it| sets[it])
        };
        for victim in self.victims.iter() {
            let is_used = |set: &usize| {
                self.combinations.iter().any(|row| row.contains(&victim) && striker(row) == Some(*set))
            };
            let used: Vec<usize> =
                std::iter::once(base).chain(sets.iter().copied().filter(is_used)).collect();
            graph.add_cause(victim, &[], &used);
        }
        let rows = self.combinations.iter().map(|row| Row {
            digits: row.iter().map(|candidate| candidate.digit).collect(),
            struck: if repeats(row) { Some(Strike::Repeat) } else { striker(row).map(Strike::Set) },
        });
        let uses_sets = self.excluders.iter().any(|excluder| excluder.cells.len() > 1);
        let variant =
            (technique != SubsetExclusion).then_some(if uses_sets { Variant::Type2 } else { Variant::Type1 });
        Proof {
            variant,
            graph,
            table: Some(Table { cells: self.base.iter().collect(), rows: rows.collect() }),
        }
    }
}

/// Takes the smallest excluder for each row, then drops any that the others make needless.
fn fewest_cells_striking(rows: &[&Vec<Candidate>], excluders: &[&Excluder]) -> Vec<Excluder> {
    let mut chosen: Vec<usize> =
        rows.iter().filter_map(|row| excluders.iter().position(|it| it.strikes(row))).collect();
    chosen.sort_unstable();
    chosen.dedup();
    for spare in chosen.clone() {
        if rows.iter().all(|row| chosen.iter().any(|&other| other != spare && excluders[other].strikes(row)))
        {
            chosen.retain(|&other| other != spare);
        }
    }
    chosen.into_iter().map(|index| *excluders[index]).collect()
}
