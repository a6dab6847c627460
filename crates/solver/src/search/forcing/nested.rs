//! Nested nets: under one supposition, refute further ones until the first is refuted too.

use lens_model::proving::Trial;
use lens_model::{Candidate, CandidateSet, DigitSet, Technique, Variant};

use super::trace::{Inference, Trace};
use super::{net, offer};
use crate::findings::Findings;
use crate::survey::Survey;

/// How many of the most promising suppositions are traced in full.
const SHORTLIST: usize = 16;
/// A net may rest on this many different cells and houses.
const MOST_PREMISES: usize = 200;
const MOST_LINKS: usize = 4000;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let start = Trial::new(survey.position);
    let mut promising: Vec<(usize, Candidate)> = Vec::new();
    for candidate in survey.suspects().iter() {
        let to_beat = promising.get(SHORTLIST - 1).map_or(usize::MAX, |&(effort, _)| effort);
        if let Some(effort) = effort_to_refute(start, candidate, to_beat) {
            promising.insert(promising.partition_point(|&(other, _)| other <= effort), (effort, candidate));
        }
    }
    let blank = Trace::new(survey.position, Inference::Merging);
    for &(_, candidate) in promising.iter().take(SHORTLIST) {
        let Some((trace, links)) = refute(&blank, start, candidate, findings.most_links().min(MOST_LINKS))
        else {
            continue;
        };
        let proof = net::contradiction(&trace, Variant::Nested);
        if proof.graph.premises().len() <= MOST_PREMISES {
            offer(Technique::ForcingNet.into(), candidate.into(), links, findings, |_| proof);
        }
    }
}

fn is_refuted(mut trial: Trial, candidate: Candidate) -> bool {
    trial.place(candidate);
    !trial.settle()
}

fn undecided(trial: &Trial) -> CandidateSet {
    *trial.alive() & CandidateSet::product(DigitSet::ALL, trial.open())
}

/// A quick measure without reasons: how many inner suppositions must be tried, if fewer than `to_beat`.
fn effort_to_refute(mut trial: Trial, candidate: Candidate, to_beat: usize) -> Option<usize> {
    trial.place(candidate);
    let (mut effort, mut progress) = (0, trial.settle());
    if !progress {
        return Some(0);
    }
    while std::mem::take(&mut progress) {
        for inner in undecided(&trial).iter() {
            if !trial.alive().contains(inner) || !trial.open().contains(inner.cell) {
                continue;
            }
            effort += 1;
            if effort >= to_beat {
                return None;
            }
            if is_refuted(trial, inner) {
                trial.remove(inner);
                progress = true;
                if !trial.settle() {
                    return Some(effort);
                }
            }
        }
    }
    None
}

fn refute<'a>(
    blank: &Trace<'a>,
    mut trial: Trial,
    candidate: Candidate,
    most_links: usize,
) -> Option<(Trace<'a>, usize)> {
    let mut trace = blank.supposing(candidate, most_links);
    loop {
        if let Some(links) = trace.links_to_clash() {
            return Some((trace, links));
        }
        (undecided(&trial) - *trace.alive()).iter().for_each(|excluded| trial.remove(excluded));
        let refutable = (undecided(&trial) & *trace.alive()).iter().filter(|&inner| is_refuted(trial, inner));
        let lemmas = refutable.map(|inner| trace.supposing(inner, most_links)).collect();
        let known = trace.facts.len();
        trace.use_lemmas(lemmas, most_links);
        if trace.facts.len() == known {
            return None;
        }
    }
}
