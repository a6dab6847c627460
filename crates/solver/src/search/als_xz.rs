//! ALS-XZ, and the wings that are an ALS-XZ with a single cell on one side.
//!
//! X is a restricted common of two almost locked sets when all its places in one see all its places
//! in the other. One set must then go without X, and so needs all its other digits. Any other shared
//! digit Z is therefore in one set or the other. With two restricted commons the chain is a loop.

use lens_model::Technique::*;
use lens_model::proving::Chain;
use lens_model::{CellSet, Digit, DigitSet};

use crate::findings::Findings;
use crate::survey::{AlmostLockedSet, Screen, Survey, almost_locked_sets};

/// Many puzzles never need the larger sets, so these are listed apart.
pub(super) fn xyz_wings(survey: &Survey, findings: &mut Findings) {
    let (position, mut usable) = (survey.position, CellSet::EMPTY);
    for pivot in position.cells_with(3) {
        let near = position.holding_only(position.marks(pivot)) & pivot.peers();
        if near.len() > 1 {
            usable |= near.with(pivot);
        }
    }
    let sets = almost_locked_sets(position, usable, 2);
    let (cells, bodies) = sets.split_at(sets.partition_point(|set| set.cells.len() == 1));
    cells.iter().for_each(|cell| bodies.iter().for_each(|body| pair(cell, body, findings)));
}

/// A single cell with each set of the size that makes a wanted wing.
pub(super) fn wings(survey: &Survey, findings: &mut Findings) {
    let sizes = [(WxyzWing, 3), (VwxyzWing, 4), (UvwxyzWing, 5)];
    for cell in survey.sets_of(1) {
        for (wing, size) in sizes {
            if findings.wanted.contains(wing) {
                survey.sets_of(size).iter().for_each(|body| pair(cell, body, findings));
            }
        }
    }
}

pub(super) fn pairs(survey: &Survey, findings: &mut Findings) {
    // To remove a locked digit, a doubly linked pair runs through one of its sets twice.
    let useful = Screen::new(survey, survey.set_network()).up_to(3).bundles_within(3);
    for (index, &a) in useful.iter().enumerate() {
        useful[index + 1..].iter().for_each(|&b| pair(&survey.sets()[a], &survey.sets()[b], findings));
    }
}

fn pair(a: &AlmostLockedSet, b: &AlmostLockedSet, findings: &mut Findings) {
    let common = a.exposed & b.exposed;
    if common.len() < 2 {
        return;
    }
    let restricted: DigitSet = common.iter().filter(|&it| b.candidates[it].is_subset(a.seen[it])).collect();
    let Some(x) = restricted.first() else { return };
    let removes = |&z: &Digit| a.seen[z].meets(b.seen[z]);
    let z = match restricted.without(x).first() {
        Some(second) => {
            let locks_something = |set: &AlmostLockedSet| !set.exposed.is_subset(restricted);
            (restricted.iter().any(|digit| removes(&digit)) || locks_something(a) || locks_something(b))
                .then_some(second)
        }
        None => common.without(x).iter().find(removes),
    };
    if let Some(chain) = z.and_then(|z| Chain::new(vec![a.link(z, x), b.link(x, z)])) {
        findings.offer_chain(chain);
    }
}

#[cfg(test)]
mod tests {
    use lens_model::{Band, TechniqueSet};

    use super::*;
    use crate::survey::Solvability;
    use crate::{Options, Request, Solving, generate};

    #[test]
    fn the_screen_loses_no_pair() {
        let mut doubly_linked = 0;
        for seed in 0..12 {
            let puzzle =
                generate(&Request { seed, band: Some(Band::Master), ..Request::default() }).unwrap().puzzle;
            let mut solving = Solving::new(&puzzle, &Options::only(TechniqueSet::up_to(HiddenQuad))).unwrap();
            solving.by_ref().for_each(drop);
            let solvability = Solvability::of(solving.position()).unwrap();
            let survey = Survey::new(solving.position(), &solvability);
            let [mut screened, mut plain] = [(); 2].map(|()| Findings::every(&survey, AlsXz.into()));
            pairs(&survey, &mut screened);
            for (index, a) in survey.sets().iter().enumerate() {
                survey.sets()[index + 1..].iter().for_each(|b| pair(a, b, &mut plain));
            }
            let expected = plain.into_deductions();
            doubly_linked += expected.iter().filter(|deduction| deduction.variant.is_some()).count();
            assert_eq!(screened.into_deductions(), expected, "in {}", solving.position());
        }
        assert!(doubly_linked > 0);
    }
}
