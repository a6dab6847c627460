//! Turns traces into graphs that hold only what their conclusions rest on.

use super::trace::{Basis, Ground, Trace, Truth};
use super::{Case, Plan, named, of_pattern};
use crate::grid::{CandidateSet, Group, Member, Position};
use crate::proof::argument::{Chain, Deadly, Reason, Stem, StrongLink};
use crate::proof::graph::{Because, Graph, NodeRole, SetRole, State};
use crate::proof::{Conclusions, Deduction, Technique};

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
    let mut traces = Vec::new();
    for Case { supposed, truths } in plan.cases.iter().filter(|_| plan.stem.is_some()) {
        if !(*supposed & untried).is_empty() {
            let mut trace = Trace::as_written(truths, *supposed & untried);
            trace.run();
            traces.push(trace);
            untried -= *supposed;
        }
    }
    let mut others = plan.truths.clone();
    others.retain(|truth| !matches!(truth.ground, Ground::Guardians(_)));
    traces.extend(untried.iter().map(|option| Trace::new(&others).supposing(option.into())));

    let drawn = |has_petals: bool| {
        let mut builder = Builder { has_petals, ..Builder::new(position) };
        stem.add_sets(&mut builder.graph);
        let (mut ends, mut removed) = (Vec::new(), stem.reach(position));
        for trace in &traces {
            let end = trace.facts.iter().position(|fact| victims.is_subset(&fact.excludes))?;
            builder.scope = Scope::default();
            builder.fact(trace, 0, NodeRole::Case);
            let node = builder.fact(trace, end, NodeRole::Case);
            builder.graph.nodes[node].role.get_or_insert(NodeRole::End);
            removed &= trace.facts[end].excludes;
            ends.push(node);
        }
        builder.graph.add_cause(removed, &ends, &[0]);
        builder.deadly = if let Stem::Guardians(deadly) = stem { Some(deadly) } else { builder.deadly };
        builder.finish(removed).filter(|_| victims.is_subset(&removed))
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
    let trace = Trace::new(&plan.truths).supposing(victims).deepened(depth);
    let chain = as_chain(&trace).and_then(|chain| of_pattern(position, &chain));
    if let Some(chain) = chain.filter(|chain| victims.is_subset(&super::removed_by(chain))) {
        return Some(chain);
    }
    let mut builder = Builder::new(position);
    builder.fact(&trace, 0, NodeRole::Assumption);
    let clash = builder.clash(&trace)?;
    builder.graph.add_cause(victims, &[0, clash], &[]);
    builder.finish(victims)
}

/// Two plain lines that meet in a clash are a chain, read up one and down the other.
fn as_chain(trace: &Trace) -> Option<Chain> {
    let group = |candidates: CandidateSet| -> Option<Group> { candidates.groups().next() };
    let reason = |truth: &Truth| match truth.ground {
        Ground::Member(member) => Some(Reason::Member(member)),
        Ground::Set(cells) => Some(Reason::Set(cells)),
        Ground::Guardians(_) | Ground::Lock(_) => None,
    };
    let back_from = |mut fact: usize| {
        let mut links = Vec::new();
        while let Basis::Forced(truth) = trace.facts[fact].basis {
            let to = Some(trace.facts[fact].candidates).filter(|it| it.digits().len() == 1)?;
            let [(from, earlier)] = trace.blockers(truth.options - to, fact)[..] else { return None };
            links.push(StrongLink { from: group(from)?, to: group(to)?, reason: reason(truth)? });
            fact = earlier;
        }
        (fact == 0).then_some(links)
    };
    let truth = trace.clash?;
    let [(from, first), (to, second)] = trace.blockers(truth.options, trace.facts.len())[..] else {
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

/// The nodes that later ones may rest on.
#[derive(Clone, Default)]
struct Scope {
    /// By the fact's number in its trace.
    facts: Vec<(usize, usize)>,
    false_nodes: Vec<(CandidateSet, usize)>,
}

/// Adds a trace's facts to a graph depth first, so that each line of argument is told to its end.
struct Builder<'a> {
    position: &'a Position,
    graph: Graph,
    scope: Scope,
    deadly: Option<Deadly>,
    has_petals: bool,
}

impl<'a> Builder<'a> {
    fn new(position: &'a Position) -> Self {
        Self { position, graph: Graph::default(), scope: Scope::default(), deadly: None, has_petals: false }
    }

    fn is_full(&self) -> bool {
        self.graph.nodes.len() > MOST_NODES
    }

    fn finish(mut self, victims: CandidateSet) -> Option<Deduction> {
        if self.is_full() {
            return None;
        }
        self.deadly.iter().for_each(|deadly| deadly.add_node(self.position, &mut self.graph));
        named(self.position, Conclusions::removing(victims), self.graph)
    }

    /// The node of a fact, added with all that it rests on unless it is there. `role` is a supposition's.
    fn fact(&mut self, trace: &Trace, number: usize, role: NodeRole) -> usize {
        if let Some(&(_, node)) = self.scope.facts.iter().find(|&&(known, _)| known == number) {
            return node;
        }
        let fact = &trace.facts[number];
        let node = match &fact.basis {
            Basis::Supposed => self.graph.add_node(fact.candidates, State::On, role),
            Basis::Forced(truth) => {
                let blockers = trace.blockers(truth.options - fact.candidates, number);
                self.force(trace, truth, &blockers, fact.candidates, None)
            }
            Basis::Refuted(_) if self.is_full() => 0,
            Basis::Refuted(lemma) => {
                let outer = self.scope.clone();
                // The lemma numbers its own facts from here on, so later outer ones are hidden from it.
                self.scope.facts.retain(|&(known, _)| known < number);
                self.fact(lemma, number, NodeRole::Assumption);
                self.clash(lemma);
                self.scope = outer;
                self.graph.add_node(fact.candidates, State::Off, NodeRole::Refuted)
            }
        };
        self.scope.facts.push((number, node));
        node
    }

    fn false_node(&mut self, trace: &Trace, candidates: CandidateSet, excluder: usize) -> usize {
        if let Some(&(_, node)) = self.scope.false_nodes.iter().find(|&&(known, _)| known == candidates) {
            return node;
        }
        let source = self.fact(trace, excluder, NodeRole::Assumption);
        if matches!(trace.facts[excluder].basis, Basis::Refuted(_)) {
            return source;
        }
        let node = self.graph.add_node(candidates, State::Off, None);
        self.graph.add_weak(source, node);
        self.scope.false_nodes.push((candidates, node));
        node
    }

    /// Adds what is left of `truth` once its `blockers`, each with the fact that excludes it, are false.
    fn force(
        &mut self,
        trace: &Trace,
        truth: &Truth,
        blockers: &[(CandidateSet, usize)],
        left: CandidateSet,
        role: Option<NodeRole>,
    ) -> usize {
        let sources: Vec<usize> =
            blockers.iter().map(|&(lost, fact)| self.false_node(trace, lost, fact)).collect();
        let because = match &truth.ground {
            Ground::Member(Member::Cell(cell)) if self.has_petals => {
                Because::Set(self.graph.add_lettered_set(SetRole::Als, (*cell).into()))
            }
            Ground::Member(member) => Because::Member(*member),
            Ground::Set(cells) => Because::Set(self.graph.add_lettered_set(SetRole::Als, *cells)),
            Ground::Guardians(deadly) => {
                self.deadly.get_or_insert(**deadly);
                let listed = self.graph.sets_with(SetRole::Deadly).next();
                Because::Set(listed.unwrap_or_else(|| deadly.add_set(&mut self.graph)))
            }
            Ground::Lock(members) => return self.graph.add_lock(self.position, members, &sources, left),
        };
        let to = self.graph.add_node(left, State::On, role);
        self.graph.add_forcing(&sources, to, because);
        to
    }

    /// Shows an emptied truth as its last option being forced although something true excludes it.
    fn clash(&mut self, trace: &Trace) -> Option<usize> {
        let truth = trace.clash?;
        let mut blockers = trace.blockers(truth.options, trace.facts.len());
        if let [(all, fact)] = blockers[..] {
            blockers = all.iter().map(|option| (option.into(), fact)).collect();
        }
        let is_excluded =
            |&(_, fact): &(CandidateSet, usize)| !matches!(trace.facts[fact].basis, Basis::Refuted(_));
        let (last, excluder) = blockers.remove(blockers.iter().rposition(is_excluded)?);
        let source = self.fact(trace, excluder, NodeRole::Assumption);
        let node = self.force(trace, truth, &blockers, last, Some(NodeRole::Contradiction));
        self.graph.add_weak(source, node);
        Some(node)
    }
}
