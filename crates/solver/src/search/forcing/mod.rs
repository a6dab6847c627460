//! The last resorts.
//!
//! Contradiction: suppose a candidate true and follow what it forces. If some cell or house is left
//! with no option, the candidate is false. Cell and house forcing: follow each option of one cell,
//! or each place for a digit in one house; what all of them exclude is false.
//!
//! In a forcing chain each forced digit rests on one earlier one. In a net it may rest on several,
//! and a nested net may refute further suppositions along the way.

mod draw;
mod nested;
mod queue;
mod support;
mod trace;

use lens_model::Technique::{ForcingChain, ForcingNet, Guess};
use lens_model::graph::Graph;
use lens_model::proving::Proof;
use lens_model::{Candidate, CandidateSet, Conclusions, Member, Technique, TechniqueSet, Variant};

use self::trace::{Inference, Trace};
use crate::findings::{Findings, Size};
use crate::smallest::Smallest;
use crate::survey::Survey;

/// Branching on more options than this is no longer something to read.
const MOST_CASES: usize = 4;

pub(super) fn chains(survey: &Survey, findings: &mut Findings) {
    search(survey, Inference::Linear, findings);
}

pub(super) fn nets(survey: &Survey, findings: &mut Findings) {
    // With many solutions most candidates are true in one of them, and nesting would only be slow.
    if !search(survey, Inference::Merging, findings) && survey.ending.is_unique {
        nested::search(survey, findings);
    }
}

/// Whether it found anything.
fn search(survey: &Survey, inference: Inference, findings: &mut Findings) -> bool {
    let position = survey.position;
    let blank = Trace::new(position, inference);
    let mut traces: Vec<Option<Trace>> = vec![None; Candidate::COUNT];
    let mut found = false;
    // The suspects go first: their contradictions cap how far the rest need be followed.
    for candidate in survey.suspects().iter().chain((*position.candidates() - survey.suspects()).iter()) {
        let trace = blank.supposing(candidate, findings.most_links());
        if let Some(links) = trace.links_to_clash().filter(|_| survey.suspects().contains(candidate)) {
            found = true;
            offer(fits(trace.clash_is_linear()), candidate.into(), links, findings, |_| {
                draw::contradiction(&trace, Variant::Contradiction)
            });
        }
        traces[candidate.index()] = Some(trace);
    }

    let mut smallest = Smallest::new();
    for member in Member::all() {
        // Two linear cases are an ordinary chain.
        let options = position.options(member);
        let fewest = if inference == Inference::Linear { 3 } else { 2 };
        if !(fewest..=MOST_CASES).contains(&options.len()) {
            continue;
        }
        let cases: Vec<&Trace> =
            options.iter().filter_map(|option| traces[option.index()].as_ref()).collect();
        let victims = cases.iter().fold(survey.suspects(), |victims, case| victims - *case.alive());
        for victim in victims.iter() {
            let links: usize = cases.iter().map(|case| case.links_to_exclude(victim)).sum();
            if links > 0 {
                smallest.record(victim.into(), Size { links, cells: cases.len() }, || {
                    (member, cases.clone(), victim, links)
                });
            }
        }
    }
    for (member, cases, victim, links) in smallest.into_proofs() {
        found = true;
        let victims = cases
            .iter()
            .fold(*position.candidates(), |victims, case| victims & case.excluder_of(victim).rivals());
        offer(
            fits(cases.iter().all(|case| case.excludes_linearly(victim))),
            victims,
            links,
            findings,
            |technique| draw::cases(member, &cases, victim, victims, technique),
        );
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
    findings.offer(fits, Conclusions::removing(victims), Size { links, cells: 0 }, draw);
}

/// Reads one digit off the solution, in a cell with as few candidates as any.
pub(super) fn guess(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let open = (*survey.solution() & *position.candidates()).iter().filter(|_| survey.ending.is_unique);
    if let Some(guess) = open.min_by_key(|candidate| position.marks(candidate.cell).len()) {
        findings.offer(Guess, Conclusions::placing(guess), Size::of_cells(1), |_| {
            Graph::default().into_proof(None)
        });
    }
}
