//! Arguments by cases: what every option of a stem comes to exclude is false.

use lens_model::argument::{Branching, Cases, Stem};

use super::trace::Trace;
use super::{Traces, net, offer};
use crate::findings::Findings;
use crate::size::{Extent, Size};
use crate::smallest::Smallest;
use crate::survey::Survey;

/// Offers the smallest set of cases for each candidate, and says whether there was any.
pub(super) fn offer_cases(
    survey: &Survey,
    stems: &mut dyn Iterator<Item = Stem>,
    traces: &Traces,
    findings: &mut Findings,
) -> bool {
    let (position, suspects) = (survey.position, survey.suspects());
    let mut smallest = Smallest::new();
    for stem in stems {
        let options = stem.options(position);
        let cases: Vec<&Trace> =
            options.iter().filter_map(|option| traces[option.index()].as_ref()).collect();
        let victims =
            cases.iter().fold(suspects & stem.reach(position), |victims, case| victims - *case.alive());
        for victim in victims.iter() {
            let links: usize = cases.iter().map(|case| case.links_to_exclude(victim)).sum();
            if links > 0 {
                let size = Size { links, extent: Extent::Cases(cases.len()) };
                smallest.record(victim.into(), size, || (stem, cases.clone(), victim, links));
            }
        }
    }
    let mut found = false;
    for (stem, cases, victim, links) in smallest.into_proofs() {
        found = true;
        let ends = cases.iter().map(|case| case.excluder_of(victim));
        let victims = ends.fold(stem.reach(position), |victims, end| victims & end.rivals());
        let is_linear = cases.iter().all(|case| case.excludes_linearly(victim));
        let fits =
            Cases { stem, branching: if is_linear { Branching::Chains } else { Branching::Nets } }.fits();
        let draw = |technique| net::cases(stem, &cases, victim, victims, technique);
        offer(fits, victims, links, findings, draw);
    }
    found
}
