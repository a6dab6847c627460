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
    let fits_wing = |set: &&AlmostLockedSet| {
        wings.iter().any(|&(wing, body)| wanted.contains(wing) && set.cells.len() == body)
    };
    if wanted.contains(AlsXz) {
        for (index, a) in sets.iter().enumerate() {
            sets[index + 1..].iter().for_each(|b| pair(a, b, findings));
        }
    } else {
        for body in sets.iter().filter(fits_wing) {
            sets.iter().take_while(|wing| wing.digits.len() == 2).for_each(|wing| pair(wing, body, findings));
        }
    }
}

#[inline]
fn pair(a: &AlmostLockedSet, b: &AlmostLockedSet, findings: &mut Findings) {
    let common = a.digits & b.digits;
    if common.len() < 2 {
        return;
    }
    let restricted: DigitSet = common.iter().filter(|&x| b.candidates[x].is_subset(a.seen[x])).collect();
    let Some(x) = restricted.first() else { return };
    let removes = |&z: &Digit| a.seen[z].meets(b.seen[z]);
    let z = match restricted.without(x).first() {
        Some(second) => {
            let locks_something = |set: &AlmostLockedSet| {
                (set.digits - restricted).iter().any(|digit| !set.seen[digit].is_empty())
            };
            (restricted.iter().any(|digit| removes(&digit)) || locks_something(a) || locks_something(b))
                .then_some(second)
        }
        None => common.without(x).iter().find(removes),
    };
    if let Some(chain) = z.and_then(|z| Chain::new(vec![a.link(z, x), b.link(x, z)])) {
        findings.offer_chain(chain);
    }
}
