//! Arguments by cases: what every option of a stem comes to exclude is false.

use std::borrow::Cow;

use lens_model::Candidate;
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
        let cases: Vec<&Trace> = options.iter().map(|option| traces.of(option)).collect();
        let victims =
            cases.iter().fold(suspects & stem.reach(position), |victims, case| victims - *case.alive());
        for victim in victims.iter() {
            let links: usize = cases.iter().map(|case| case.links_to_exclude(victim)).sum();
            if links > 0 {
                let size = Size { links, extent: Extent::Cases(cases.len()) };
                smallest.record(victim.into(), size, || (stem, cases.clone(), victim));
            }
        }
    }
    let mut found = false;
    for (stem, cases, victim) in smallest.into_proofs() {
        found = true;
        let cases = merged(&cases, victim, &traces.blank);
        let cases: Vec<&Trace> = cases.iter().map(AsRef::as_ref).collect();
        let links = cases.iter().map(|case| case.links_to_exclude(victim)).sum();
        let ends = cases.iter().map(|case| case.excluder_of(victim));
        let victims = ends.fold(stem.reach(position), |victims, end| victims & end.rivals());
        let is_linear = cases.iter().all(|case| case.excludes_linearly(victim));
        let fits =
            Cases { stem, branching: if is_linear { Branching::Chains } else { Branching::Nets } }.fits();
        let draw = |technique| net::cases(position, stem, &cases, victim, victims, technique);
        offer(fits, victims, links, findings, draw);
    }
    found
}

/// Cases of one digit in a box and a line are one case, where the same argument serves them all.
fn merged<'a, 'b>(cases: &[&'b Trace<'a>], victim: Candidate, blank: &Trace<'a>) -> Vec<Cow<'b, Trace<'a>>> {
    let mut merged: Vec<Cow<Trace>> = Vec::new();
    for &case in cases {
        let with_case = |(index, earlier): (usize, &Cow<Trace>)| {
            let (first, second) = (earlier.facts[0].group, case.facts[0].group);
            let both = first.digit.among(first.cells | second.cells);
            let apart = earlier.links_to_exclude(victim) + case.links_to_exclude(victim);
            let trace = (first.digit == second.digit && both.cells.is_aligned())
                .then(|| blank.supposing(both, apart))?;
            (!trace.alive().contains(victim)).then_some((index, trace))
        };
        match merged.iter().enumerate().find_map(with_case) {
            Some((index, trace)) => merged[index] = Cow::Owned(trace),
            None => merged.push(Cow::Borrowed(case)),
        }
    }
    if merged.len() > 1 { merged } else { cases.iter().copied().map(Cow::Borrowed).collect() }
}
