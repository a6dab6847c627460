//! A writer's truths, drawn as cases or as a contradiction.

use super::replay::{Basis, Replay, Truth};
use super::{Case, Plan, of_pattern};
use lens_grid::{CandidateSet, Conclusions, Group, Member, Position};
use lens_proof::argument::{Chain, Reason, Stem, StrongLink};
use lens_proof::net::{Clash, Consequences, Ground, NetBuilder, Source};
use lens_proof::{Deduction, Technique};

/// A lemma repeats the earlier ones that it needs, so a graph can double with each.
const MOST_NODES: usize = 1000;

/// Each case of the plan's stem excludes the victims. A chain through a deadly pattern is cases too.
pub(super) fn by_cases(position: &Position, plan: &Plan, victims: CandidateSet) -> Option<Deduction> {
    let guarded = plan.truths.iter().find_map(|truth| match &truth.ground {
        Ground::Guardians(deadly) => Some(Stem::Guardians(**deadly)),
        _ => None,
    });
    let stem = plan.stem.or(guarded)?;
    let mut untried = stem.options(position);
    let mut replays = Vec::new();
    for Case { supposed, truths } in plan.cases.iter().filter(|_| plan.stem.is_some()) {
        if !(*supposed & untried).is_empty() {
            let mut replay = Replay::as_written(truths, *supposed & untried);
            replay.run();
            replays.push(replay);
            untried -= *supposed;
        }
    }
    let mut others = plan.truths.clone();
    others.retain(|truth| !matches!(truth.ground, Ground::Guardians(_)));
    replays.extend(untried.iter().map(|option| Replay::new(&others).supposing(option.into())));

    let drawn = |has_petals: bool| {
        let mut builder = builder(position);
        builder.has_petals = has_petals;
        stem.add_sets(&mut builder.graph);
        let (mut ends, mut removed) = (Vec::new(), stem.reach(position));
        for replay in &replays {
            let end = replay.facts.iter().position(|fact| victims.is_subset(&fact.excludes))?;
            removed &= replay.facts[end].excludes;
            ends.push(builder.case(replay, end));
        }
        builder.graph.add_cause(removed, &ends, &[0]);
        builder.deadly = if let Stem::Guardians(deadly) = stem { Some(deadly) } else { builder.deadly };
        finish(position, builder, removed).filter(|_| victims.is_subset(&removed))
    };
    let plain = drawn(false);
    // A Death Blossom letters even its single cells.
    let has_sets = plan.truths.iter().any(|truth| matches!(truth.ground, Ground::Set(_)));
    drawn(true).filter(|step| has_sets && step.technique == Technique::DeathBlossom).or(plain)
}

/// Supposing any of the victims leaves a truth with no option.
pub(super) fn by_clash(
    position: &Position,
    plan: &Plan,
    victims: CandidateSet,
    depth: usize,
) -> Option<Deduction> {
    // A fish is followed only forwards, so one that ends a chain clashes in the victim's own cell.
    let has_a_fish = plan.truths.iter().any(|truth| matches!(truth.ground, Ground::Lock(_)));
    let own_cell = victims.cells().single().filter(|_| has_a_fish);
    let mut truths = plan.truths.clone();
    truths.extend(own_cell.map(|cell| Truth::of_member(position, Member::Cell(cell))));
    let replay = Replay::new(&truths).supposing(victims).deepened(depth);
    let chain = as_chain(&replay).and_then(|chain| of_pattern(position, &chain));
    if let Some(chain) = chain.filter(|chain| victims.is_subset(&super::removed_by(chain))) {
        return Some(chain);
    }
    let mut builder = builder(position);
    builder.contradiction(&replay, victims)?;
    finish(position, builder, victims)
}

/// Two plain lines that meet in a clash are a chain, read up one and down the other.
fn as_chain(replay: &Replay) -> Option<Chain> {
    let group = |candidates: CandidateSet| -> Option<Group> { candidates.groups().next() };
    let reason = |truth: &Truth| match truth.ground {
        Ground::Member(member) => Some(Reason::Member(member)),
        Ground::Set(cells) => Some(Reason::Set(cells)),
        Ground::Guardians(_) | Ground::Lock(_) => None,
    };
    let back_from = |mut fact: usize| {
        let mut links = Vec::new();
        while let Basis::Forced(truth) = replay.facts[fact].basis {
            let to = Some(replay.facts[fact].candidates).filter(|it| it.digits().len() == 1)?;
            let [(from, earlier)] = replay.blockers(truth.options - to, fact)[..] else { return None };
            links.push(StrongLink { from: group(from)?, to: group(to)?, reason: reason(truth)? });
            fact = earlier;
        }
        (fact == 0).then_some(links)
    };
    let truth = replay.clash?;
    let [(from, first), (to, second)] = replay.blockers(truth.options, replay.facts.len())[..] else {
        return None;
    };
    let (mut links, onward) = (back_from(first)?, back_from(second)?);
    // Lines that part only after a shared start are no chain.
    if links.last().is_some_and(|start| onward.last() == Some(start)) {
        return None;
    }
    links.reverse();
    links.push(StrongLink { from: group(from)?, to: group(to)?, reason: reason(truth)? });
    links.extend(onward.into_iter().map(StrongLink::reversed));
    Chain::new(links)
}

fn builder(position: &Position) -> NetBuilder<'_> {
    let mut builder = NetBuilder::new(position);
    builder.most_nodes = MOST_NODES;
    builder
}

fn finish(position: &Position, builder: NetBuilder, victims: CandidateSet) -> Option<Deduction> {
    if builder.is_full() {
        return None;
    }
    Deduction::of_free_graph(position, Conclusions::removing(victims), builder.finish())
}

impl Consequences for Replay<'_> {
    fn fact(&self, number: usize) -> (CandidateSet, Source<'_, Self>) {
        let fact = &self.facts[number];
        let source = match &fact.basis {
            Basis::Supposed => Source::Supposed,
            Basis::Forced(truth) => {
                Source::Forced(truth.ground.clone(), self.blockers(truth.options - fact.candidates, number))
            }
            Basis::Refuted(lemma) => Source::Refuted { lemma: &**lemma, supposed: number, outer: Vec::new() },
        };
        (fact.candidates, source)
    }

    fn is_refutation(&self, number: usize) -> bool {
        matches!(self.facts[number].basis, Basis::Refuted(_))
    }

    fn clash(&self) -> Option<Clash> {
        let truth = self.clash?;
        let mut blockers = self.blockers(truth.options, self.facts.len());
        if let [(all, fact)] = blockers[..] {
            blockers = all.iter().map(|option| (option.into(), fact)).collect();
        }
        let last = blockers.remove(blockers.iter().rposition(|&(_, fact)| !self.is_refutation(fact))?);
        Some(Clash { ground: truth.ground.clone(), blockers, last })
    }
}
