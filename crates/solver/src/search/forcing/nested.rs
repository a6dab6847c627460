//! Nested nets: under one supposition, refute further ones until the first is refuted too.

use lens_model::proving::Trial;
use lens_model::{Candidate, CandidateSet, DigitSet, Technique, Variant};

use super::trace::{Inference, Trace};
use super::{guards, net, offer};
use crate::findings::Findings;
use crate::survey::Survey;

/// How many of the most promising suppositions are traced in full.
const SHORTLIST: usize = 6;
/// A net may rest on this many different cells and houses.
const MOST_PREMISES: usize = 200;
const MOST_LINKS: usize = 4000;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let deadly = guards(survey).next();
    let start =
        Guarded { trial: Trial::new(survey.position), guardians: deadly.map(|deadly| &deadly.guardians) };
    let mut promising: Vec<(usize, Candidate)> = Vec::new();
    for candidate in survey.suspects().iter() {
        let to_beat = promising.get(SHORTLIST - 1).map_or(usize::MAX, |&(effort, _)| effort);
        if let Some(effort) = effort_to_refute(start, candidate, to_beat) {
            promising.insert(promising.partition_point(|&(other, _)| other <= effort), (effort, candidate));
        }
    }
    let blank = Trace::new(survey.position, Inference::Merging).guarded_by(deadly);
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

/// A trial that also knows that one of some guardians is true.
#[derive(Clone, Copy)]
struct Guarded<'a> {
    trial: Trial,
    guardians: Option<&'a CandidateSet>,
}

impl Guarded<'_> {
    fn settle(&mut self) -> bool {
        while self.trial.settle() {
            let Some(left) = self.guardians.map(|&guardians| guardians & *self.trial.alive()) else {
                return true;
            };
            match left.iter().next() {
                None => return false,
                Some(last) if left.len() == 1 && self.trial.open().contains(last.cell) => {
                    self.trial.place(last)
                }
                Some(_) => return true,
            }
        }
        false
    }
}

fn is_refuted(mut guarded: Guarded, candidate: Candidate) -> bool {
    guarded.trial.place(candidate);
    !guarded.settle()
}

fn undecided(guarded: &Guarded) -> CandidateSet {
    *guarded.trial.alive() & CandidateSet::product(DigitSet::ALL, guarded.trial.open())
}

/// A quick measure without reasons: how many inner suppositions must be tried, if fewer than `to_beat`.
fn effort_to_refute(mut guarded: Guarded, candidate: Candidate, to_beat: usize) -> Option<usize> {
    guarded.trial.place(candidate);
    let (mut effort, mut progress) = (0, guarded.settle());
    if !progress {
        return Some(0);
    }
    while std::mem::take(&mut progress) {
        for inner in undecided(&guarded).iter() {
            if !guarded.trial.alive().contains(inner) || !guarded.trial.open().contains(inner.cell) {
                continue;
            }
            effort += 1;
            if effort >= to_beat {
                return None;
            }
            if is_refuted(guarded, inner) {
                guarded.trial.remove(inner);
                progress = true;
                if !guarded.settle() {
                    return Some(effort);
                }
            }
        }
    }
    None
}

fn refute<'a>(
    blank: &Trace<'a>,
    mut guarded: Guarded,
    candidate: Candidate,
    most_links: usize,
) -> Option<(Trace<'a>, usize)> {
    let mut trace = blank.supposing(candidate, most_links);
    loop {
        if let Some(links) = trace.links_to_clash() {
            return Some((trace, links));
        }
        (undecided(&guarded) - *trace.alive()).iter().for_each(|excluded| guarded.trial.remove(excluded));
        let refutable =
            (undecided(&guarded) & *trace.alive()).iter().filter(|&inner| is_refuted(guarded, inner));
        let lemmas = refutable.map(|inner| trace.supposing(inner, most_links)).collect();
        let known = trace.facts.len();
        trace.use_lemmas(lemmas, most_links);
        if trace.facts.len() == known {
            return None;
        }
    }
}
