//! Exclusion. List the combinations that two or three cells could hold. Strike those that repeat a
//! digit in a house, or that take so many digits from an excluder (a cell, or an almost locked set)
//! that it cannot be filled. The true combination is never struck, so a candidate that is left in
//! no combination is false.

mod table;

use lens_model::Technique::{AlignedPairExclusion, AlignedTripleExclusion, SubsetExclusion};
use lens_model::{Candidate, CandidateSet, Cell, CellSet, DigitSet, HouseSet, Position};

use self::table::{Excluder, Exclusion, every_excluder, row_count};
use super::AlmostLockedSet;
use crate::findings::Findings;
use crate::smallest::Smallest;
use crate::survey::Survey;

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
