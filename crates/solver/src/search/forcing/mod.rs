//! The last resorts.
//!
//! Contradiction: suppose a candidate true and follow what it forces. If some cell or house is left
//! with no option, the candidate is false. Cell and house forcing: follow each option of one cell,
//! or each place for a digit in one house; what all of them exclude is false.
//!
//! In a forcing chain each forced digit rests on one earlier one. In a net it may rest on several,
//! and a nested net may refute further suppositions along the way.
//!
//! Say r1c1 holds 1 and 9, r1c5 holds 1 and 2, r5c1 holds 1 and 3, r5c5 holds 2, 3 and 4, and r5c9 holds
//! 3 and 4. Supposing 1r1c1, a [`Trace`] learns these facts, cheapest first. A fact's cost is the links
//! needed to show it: two for each false option, of its own and of every fact that it rests on.
//!
//! | Fact | Basis | Rests on | Cost |
//! |---|---|---|---|
//! | 0: r1c1 is 1 | supposed | | 0 |
//! | 1: r1c5 is 2 | its 1 is false | 0 | 2 |
//! | 2: r5c1 is 3 | its 1 is false | 0 | 2 |
//! | 3: r5c9 is 4 | its 3 is false | 0, 2 | 4 |
//! | clash: r5c5 is empty | its 2, 3 and 4 are false | 0, 1, 2, 3 | 12 |
//!
//! Had r5c5 been forced to 4 first, that fact would rest on both 1 and 2, which only a net allows.
//! `net` then draws the clash backwards from its false options, so whatever else the trace learned
//! stays out of the graph. The last option, 4r5c5, is drawn as forced and yet excluded by fact 3.
//!
//! Where the singles run out with no clash, `nested` supposes a second candidate inside the first. If
//! that one clashes, its trace becomes a lemma: the outer trace learns that the candidate is false, at
//! the lemma's cost, and goes on.

mod nested;
mod net;
mod queue;
mod support;
mod trace;

use lens_model::Technique::{ForcingChain, ForcingNet, Guess};
use lens_model::graph::Graph;
use lens_model::proving::Proof;
use lens_model::{Candidate, CandidateSet, Conclusions, Member, Technique, TechniqueSet, Variant};

use self::trace::{Inference, Trace};
use crate::findings::Findings;
use crate::size::{Extent, Size};
use crate::smallest::Smallest;
use crate::survey::Survey;

/// Branching on more options than this is no longer something to read.
const MOST_CASES: usize = 4;

pub(super) fn chains(survey: &Survey, findings: &mut Findings) {
    search(survey, Inference::Linear, findings);
}

pub(super) fn nets(survey: &Survey, findings: &mut Findings) {
    // With many solutions most candidates are true in one of them, and nesting would only be slow.
    // It is too slow to compare its results, too.
    if !search(survey, Inference::Merging, findings) && survey.solvability.is_unique && !findings.is_sifting()
    {
        nested::search(survey, findings);
    }
}

/// Whether it found anything.
fn search(survey: &Survey, inference: Inference, findings: &mut Findings) -> bool {
    let (traces, found_clash) = trace_each(survey, inference, findings);
    let found_cases = offer_cases(survey, inference, &traces, findings);
    found_clash || found_cases
}

/// A trace for each candidate, by its index, and whether any of them was offered as a contradiction.
fn trace_each<'a>(
    survey: &Survey<'a>,
    inference: Inference,
    findings: &mut Findings,
) -> (Vec<Option<Trace<'a>>>, bool) {
    let (blank, suspects) = (Trace::new(survey.position, inference), survey.suspects());
    let mut traces: Vec<Option<Trace>> = vec![None; Candidate::COUNT];
    let mut found = false;
    // The suspects go first: their contradictions cap how far the rest need be followed.
    for candidate in suspects.iter().chain((*survey.position.candidates() - suspects).iter()) {
        let trace = blank.supposing(candidate, findings.most_links());
        if let Some(links) = trace.links_to_clash().filter(|_| suspects.contains(candidate)) {
            found = true;
            let draw = |_| net::contradiction(&trace, Variant::Contradiction);
            offer(fits(trace.clash_is_linear()), candidate.into(), links, findings, draw);
        }
        traces[candidate.index()] = Some(trace);
    }
    (traces, found)
}

/// Offers the smallest set of cases for each candidate that some member's options all exclude.
fn offer_cases(
    survey: &Survey,
    inference: Inference,
    traces: &[Option<Trace>],
    findings: &mut Findings,
) -> bool {
    let position = survey.position;
    // Two linear cases are an ordinary chain.
    let fewest = if inference == Inference::Linear { 3 } else { 2 };
    let mut smallest = Smallest::new();
    for stem in Member::all() {
        let options = position.options(stem);
        if !(fewest..=MOST_CASES).contains(&options.len()) {
            continue;
        }
        let cases: Vec<&Trace> =
            options.iter().filter_map(|option| traces[option.index()].as_ref()).collect();
        let victims = cases.iter().fold(survey.suspects(), |victims, case| victims - *case.alive());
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
        let victims = ends.fold(*position.candidates(), |victims, end| victims & end.rivals());
        let is_linear = cases.iter().all(|case| case.excludes_linearly(victim));
        let draw = |technique| net::cases(stem, &cases, victim, victims, technique);
        offer(fits(is_linear), victims, links, findings, draw);
    }
    found
}

/// A chain is also a net.
fn fits(linear: bool) -> TechniqueSet {
    TechniqueSet::of(if linear { &[ForcingChain, ForcingNet] } else { &[ForcingNet] })
}

fn offer(
    fits: TechniqueSet,
    victims: CandidateSet,
    links: usize,
    findings: &mut Findings,
    draw: impl FnOnce(Technique) -> Proof,
) {
    findings.offer(fits, Conclusions::removing(victims), Size { links, extent: Extent::Cases(0) }, draw);
}

/// Reads one digit off the solution, in a cell with as few candidates as any.
pub(super) fn guess(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let open = (*survey.solution() & *position.candidates()).iter().filter(|_| survey.solvability.is_unique);
    if let Some(guess) = open.min_by_key(|candidate| position.marks(candidate.cell).len()) {
        findings.offer(Guess, Conclusions::placing(guess), Size::of_cells(guess.cell.into()), |_| {
            Graph::default().into_proof(None)
        });
    }
}
