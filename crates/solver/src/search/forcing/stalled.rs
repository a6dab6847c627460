//! Nets that need a pattern. Where a supposition runs out of consequences, it may have made a subset or
//! a fish, and goes on with that. Or it may have left a deadly pattern with one guardian or none, and is
//! followed again with that pattern as a premise.

use lens_model::argument::Deadly;
use lens_model::{CandidateSet, Position};

use super::{Traces, offer_clash};
use crate::findings::Findings;
use crate::survey::{Survey, deadly};

/// A pattern with more guardians than this is no help to a reader.
const MOST_GUARDIANS: usize = 12;

/// Whether it found anything.
pub(super) fn search(survey: &Survey, mut traces: Traces, findings: &mut Findings) -> bool {
    let position = survey.position;
    let rectangles =
        if survey.digits_suffice() { deadly::rectangles(position, MOST_GUARDIANS) } else { Vec::new() };
    let mut found = false;
    for suspect in survey.suspects().iter() {
        let mut stalled = traces.take(suspect);
        let alive = *stalled.alive();
        stalled.use_squeezes(findings.most_links());
        found |= offer_clash(&stalled, findings);
        for pattern in rectangles.iter().chain(&oddagons(position, alive)) {
            if (pattern.guardians & alive).len() <= 1 && pattern.guardians.len() <= MOST_GUARDIANS {
                let blank = traces.blank.clone().guarded_by(Some(pattern));
                let mut trace = blank.supposing(suspect, findings.most_links());
                trace.use_squeezes(findings.most_links());
                found |= offer_clash(&trace, findings);
            }
        }
    }
    found
}

/// The oddagons that appear once only the `alive` candidates are left, with all their guardians.
fn oddagons(position: &Position, alive: CandidateSet) -> Vec<Deadly> {
    let mut supposed = position.clone();
    supposed.retain(alive);
    let loops = deadly::oddagons(&supposed);
    loops.iter().map(|it| Deadly::new(position, it.shape, it.cells, it.digits)).collect()
}
