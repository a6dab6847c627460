//! Exclusion. List the combinations that two or three cells could hold. Strike those that repeat a
//! digit in a house, or that take so many digits from an excluder (a cell, or an almost locked set)
//! that it cannot be filled. The true combination is never struck, so a candidate that is left in
//! no combination is false.

use lens_model::Technique::{AlignedPairExclusion, AlignedTripleExclusion, SubsetExclusion};
use lens_model::graph::{Graph, Row, SetRole, Strike, Table};
use lens_model::proving::Proof;
use lens_model::{
    Candidate, CandidateSet, Cell, CellSet, Conclusions, DigitSet, HouseSet, Member, Position, Technique,
    Variant,
};

use super::AlmostLockedSet;
use crate::findings::{Findings, Size, Smallest};
use crate::survey::Survey;

/// Limits for three cells or unaligned ones, which keep the table readable. Aligned pairs have none.
const MOST_ROWS: usize = 64;
const MOST_CELLS: usize = 16;

/// The open cells of each box-line intersection, where they have a choice of digits.
fn intersections(position: &Position) -> impl Iterator<Item = CellSet> {
    let undecided = position.open() - position.cells_with(1);
    HouseSet::BOXES.iter().flat_map(move |block| {
        block.crossings().iter().map(move |line| block.cells() & line.cells() & undecided)
    })
}

pub(super) fn aligned_pairs(survey: &Survey, findings: &mut Findings) {
    for cells in intersections(survey.position).filter(|cells| cells.len() > 1) {
        // Any two cells of an intersection see the same cells outside it.
        let seeing = cells.common_peers() | cells;
        let near: Vec<&AlmostLockedSet> =
            survey.sets().iter().filter(|set| set.cells.is_subset(seeing)).collect();
        cells.pairs().for_each(|(a, b)| aligned_pair(survey.position, [a, b], &near, findings));
    }
}

fn aligned_pair(position: &Position, [a, b]: [Cell; 2], near: &[&AlmostLockedSet], findings: &mut Findings) {
    let base = CellSet::of(&[a, b]);
    let sets =
        near.iter().copied().filter(|set| !set.cells.meets(base) && set.digits.meets(position.marks(a)));
    if leaves_a_digit_unpaired(position, [a, b], sets.clone()) {
        let excluders: Vec<Excluder> = sets.map(Excluder::of_set).collect();
        let bivalue = excluders.partition_point(|excluder| excluder.cells.len() == 1);
        for excluders in [&excluders[..bivalue], &excluders] {
            Exclusion::new(position, base, excluders)
                .into_iter()
                .for_each(|it| it.offer(AlignedPairExclusion, findings));
        }
    }
}

/// A quick test on digits alone, for sets that see both cells. Most pairs fail it and need no table.
fn leaves_a_digit_unpaired<'a>(
    position: &Position,
    [a, b]: [Cell; 2],
    sets: impl Iterator<Item = &'a AlmostLockedSet>,
) -> bool {
    let mut struck_with = [DigitSet::EMPTY; 9];
    sets.for_each(|set| set.digits.iter().for_each(|digit| struck_with[digit.index()] |= set.digits));
    let is_unpaired = |own: Cell, other: Cell| {
        position
            .marks(own)
            .iter()
            .any(|digit| position.marks(other).is_subset(struck_with[digit.index()].with(digit)))
    };
    is_unpaired(a, b) || is_unpaired(b, a)
}

pub(super) fn aligned_triples(survey: &Survey, findings: &mut Findings) {
    let excluders = every_excluder(survey);
    for base in intersections(survey.position).filter(|cells| cells.len() == 3) {
        Exclusion::bounded(survey.position, base, &excluders)
            .into_iter()
            .for_each(|it| it.offer(AlignedTripleExclusion, findings));
    }
}

/// Works back from each candidate that could go, to the smallest base that strikes all its combinations.
pub(super) fn subsets(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let excluders = every_excluder(survey);
    let clashes = clashes(position, survey.sets());
    let undecided = position.open() - position.cells_with(1);
    let three_candidates = position.cells_with(3);
    let mut smallest = Smallest::new();
    for victim in survey.suspects().iter().filter(|victim| undecided.contains(victim.cell)) {
        let alive = *position.candidates() - clashes[victim.index()];
        let others = undecided.without(victim.cell);
        let mut bases: Vec<CellSet> =
            (others - alive.cells()).iter().map(|b| CellSet::of(&[victim.cell, b])).collect();
        if bases.is_empty() {
            let nearby = three_candidates & position.places(victim.digit) & victim.cell.peers();
            let emptied_with = |second: Candidate| {
                let mut left = alive - clashes[second.index()];
                // A cell with three candidates that both rob is left with one, which robs its peers.
                for cell in nearby & position.places(second.digit) & second.cell.peers() {
                    if let Some(last) =
                        position.marks(cell).without(victim.digit).without(second.digit).single()
                    {
                        left[last] -= cell.peers();
                    }
                }
                others - left.cells()
            };
            for b in others - alive.tally()[2] {
                let emptied = alive.digits_in(b).iter().fold(others.without(b), |all, digit| {
                    if all.is_empty() { all } else { all & emptied_with(digit.at(b)) }
                });
                bases.extend(emptied.iter().map(|c| CellSet::of(&[victim.cell, b, c])));
            }
        }
        let fewest_rows = bases.into_iter().min_by_key(|&base| row_count(position, base));
        if let Some(exclusion) = fewest_rows.and_then(|base| Exclusion::bounded(position, base, &excluders)) {
            smallest.record(exclusion.victims, exclusion.size(), || exclusion);
        }
    }
    smallest.into_proofs().for_each(|exclusion| exclusion.offer(SubsetExclusion, findings));
}

/// For each candidate, those that cannot be in a combination with it.
fn clashes(position: &Position, sets: &[AlmostLockedSet]) -> Vec<CandidateSet> {
    let mut clashes = vec![CandidateSet::EMPTY; Candidate::COUNT];
    position.candidates().iter().for_each(|it| clashes[it.index()] = it.rivals() & *position.candidates());
    for set in sets {
        for group in set.seen.groups() {
            let others = set.seen - group.into();
            group.candidates().for_each(|candidate| clashes[candidate.index()] |= others);
        }
    }
    clashes
}

fn row_count(position: &Position, base: CellSet) -> usize {
    base.iter().map(|cell| position.marks(cell).len()).product()
}

#[derive(Clone, Copy)]
struct Excluder {
    cells: CellSet,
    /// How many of its digits it can do without.
    spare: usize,
    /// The candidates that would each take a digit from it.
    seen: CandidateSet,
}

impl Excluder {
    fn of_set(set: &AlmostLockedSet) -> Self {
        Self { cells: set.cells, spare: 1, seen: set.seen }
    }

    fn strikes(&self, combination: &[Candidate]) -> bool {
        let taken: DigitSet =
            combination.iter().filter(|&&it| self.seen.contains(it)).map(|it| it.digit).collect();
        taken.len() > self.spare
    }
}

/// The almost locked sets and the cells with three candidates, smallest first.
fn every_excluder(survey: &Survey) -> Vec<Excluder> {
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

struct Exclusion {
    base: CellSet,
    combinations: Vec<Vec<Candidate>>,
    /// Only those that the eliminations need.
    excluders: Vec<Excluder>,
    victims: CandidateSet,
}

impl Exclusion {
    fn bounded(position: &Position, base: CellSet, excluders: &[Excluder]) -> Option<Self> {
        let exclusion =
            (row_count(position, base) <= MOST_ROWS).then(|| Self::new(position, base, excluders))??;
        (exclusion.size().cells <= MOST_CELLS).then_some(exclusion)
    }

    /// `None` if it removes nothing. `excluders` come smallest first.
    fn new(position: &Position, base: CellSet, excluders: &[Excluder]) -> Option<Self> {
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

    fn size(&self) -> Size {
        Size::of_cells((self.base | self.excluders.iter().map(|excluder| excluder.cells).collect()).len())
    }

    fn offer(&self, technique: Technique, findings: &mut Findings) {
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
