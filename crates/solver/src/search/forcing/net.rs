//! Traces, drawn as a contradiction or as cases.

use itertools::Itertools;
use lens_model::argument::Stem;
use lens_model::graph::Because;
use lens_model::proving::Proof;
use lens_model::support::net::{Blocker, Clash, Consequences, Ground, NetBuilder, Source};
use lens_model::{Candidate, CandidateSet, Group, Member, Position, Technique, Variant};

use super::queue::Need;
use super::trace::{Basis, Trace};

/// The supposition of `trace`, which has ended in a clash, is false.
pub(super) fn contradiction(trace: &Trace, variant: Variant) -> Proof {
    let mut net = NetBuilder::new(trace.position);
    net.contradiction(trace, trace.facts[0].group.into());
    net.finish().into_proof(variant)
}

/// Every case of `stem` comes to exclude `victim`.
pub(super) fn cases(
    position: &Position,
    stem: Stem,
    cases: &[&Trace],
    victim: Candidate,
    victims: CandidateSet,
    technique: Technique,
) -> Proof {
    let mut net = NetBuilder::new(position);
    stem.add_sets(&mut net.graph);
    let ends: Vec<usize> = cases.iter().map(|&case| net.case(case, case.excluder(victim))).collect();
    net.graph.add_cause(victims, &ends, &[0]);
    if let Stem::Guardians(deadly) = stem {
        net.deadly = Some(deadly);
    }
    let graph = net.finish();
    let within_cells =
        graph.links.iter().all(|link| matches!(link.because, None | Some(Because::Member(Member::Cell(_)))));
    graph.into_proof(match stem {
        Stem::Member(Member::Cell(_)) if within_cells && technique == Technique::ForcingChain => {
            Some(Variant::BranchingXy)
        }
        Stem::Member(Member::Cell(_)) => Some(Variant::Cell),
        Stem::Member(Member::House(..)) => Some(Variant::House),
        Stem::Guardians(_) => (technique != Technique::GuardianChain).then_some(Variant::Guardians),
        Stem::Fins(_) => None,
    })
}

fn as_blocker((options, excluder): (Group, usize)) -> Blocker {
    (options.into(), excluder)
}

impl Trace<'_> {
    fn ground(&self, need: Need) -> Option<Ground> {
        Some(match need {
            Need::Member(member) => Ground::Member(member),
            Need::Set(set, ..) => Ground::Set(self.set_cells(set)),
            Need::Guardians => Ground::Guardians(Box::new(*self.deadly?)),
            Need::Squeeze(index) => Ground::Lock(self.squeezes[usize::from(index)].members.clone()),
        })
    }
}

impl Consequences for Trace<'_> {
    fn fact(&self, number: usize) -> (CandidateSet, Source<'_, Self>) {
        let fact = &self.facts[number];
        let source = match &fact.basis {
            Basis::Supposed => Source::Supposed,
            Basis::Forced(need) => {
                // Options that went only later were still part of the group.
                let mut blockers = self.blockers(*need);
                blockers.retain(|&(option, excluder)| excluder < number && !option.overlaps(fact.group));
                let blockers = blockers.into_iter().map(as_blocker).collect();
                self.ground(*need).map_or(Source::Supposed, |ground| Source::Forced(ground, blockers))
            }
            Basis::Refuted(lemma) => Source::Refuted {
                lemma: &**lemma,
                supposed: lemma.facts.iter().rposition(|it| matches!(it.basis, Basis::Supposed)).unwrap_or(0),
                outer: fact.support.iter().filter(|&outer| outer != number).collect(),
            },
        };
        (fact.group.into(), source)
    }

    fn is_refutation(&self, number: usize) -> bool {
        matches!(self.facts[number].basis, Basis::Refuted(_))
    }

    fn clash(&self) -> Option<Clash> {
        let need = self.emptied()?;
        let mut blockers = self
            .blockers(need)
            .into_iter()
            .map(as_blocker)
            .sorted_by_cached_key(|&(_, fact)| fact)
            .collect_vec();
        Some(Clash { ground: self.ground(need)?, last: blockers.pop()?, blockers })
    }
}
