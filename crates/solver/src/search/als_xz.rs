//! ALS-XZ, and the wings that are an ALS-XZ with a single cell on one side.
//!
//! X is a restricted common of two almost locked sets when all its places in one see all its places
//! in the other. One set must then go without X, and so needs all its other digits. Any other shared
//! digit Z is therefore in one set or the other. With two restricted commons the chain is a loop.

use lens_model::Technique::*;
use lens_model::{Chain, Digit, DigitSet};

use super::AlmostLockedSet;
use crate::findings::Findings;
use crate::survey::Survey;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let sets = survey.sets();
    let wings = [(XyzWing, 2), (WxyzWing, 3), (VwxyzWing, 4), (UvwxyzWing, 5)];
    let wanted = findings.wanted;
    let fits_wing = |body: &AlmostLockedSet| {
        wings.iter().any(|&(wing, size)| wanted.contains(wing) && body.cells.len() == size)
    };
    let any_size = wanted.contains(AlsXz);
    for (number, a) in sets.iter().enumerate().take_while(|(_, a)| any_size || a.digits.len() == 2) {
        let partners = survey.commons().partners(number, a).map(|b| &sets[b]);
        partners.filter(|b| any_size || fits_wing(b)).for_each(|b| pair(a, b, findings));
    }
}

fn pair(a: &AlmostLockedSet, b: &AlmostLockedSet, findings: &mut Findings) {
    let common = a.exposed & b.exposed;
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
