//! Turns a trace into a graph that holds only what its conclusion rests on.

use lens_model::argument::Stem;
use lens_model::graph::{Because, Graph, NodeRole, SetRole, State};
use lens_model::proving::Proof;
use lens_model::support::sorted_by_key;
use lens_model::{Candidate, CandidateSet, Group, Member, Technique, Variant};

use super::queue::Need;
use super::trace::{Basis, Trace};

/// The supposition of `trace` is false.
pub(super) fn contradiction(trace: &Trace, variant: Variant) -> Proof {
    let mut graph = Graph::default();
    let mut net = NetBuilder::new(&mut graph, NodeRole::Assumption);
    let supposition = net.fact(trace, 0);
    let clash = net.clash(trace);
    let causes: Vec<usize> = std::iter::once(supposition).chain(clash).collect();
    graph.add_cause(trace.facts[0].group, &causes, &[]);
    if let Some(deadly) = trace.deadly.filter(|_| graph.sets.iter().any(|set| set.role == SetRole::Deadly)) {
        deadly.add_node(trace.position, &mut graph);
    }
    graph.into_proof(variant)
}

/// Every case of `stem` comes to exclude `victim`.
pub(super) fn cases(
    stem: Stem,
    cases: &[&Trace],
    victim: Candidate,
    victims: CandidateSet,
    technique: Technique,
) -> Proof {
    let mut graph = Graph::default();
    stem.add_sets(&mut graph);
    let follow = |case: &&Trace| {
        let mut net = NetBuilder::new(&mut graph, NodeRole::Case);
        net.fact(case, 0);
        let end = net.fact(case, case.excluder(victim));
        graph.nodes[end].role.get_or_insert(NodeRole::End);
        end
    };
    let ends: Vec<usize> = cases.iter().map(follow).collect();
    graph.add_cause(victims, &ends, &[0]);
    if let (Stem::Guardians(deadly), Some(case)) = (stem, cases.first()) {
        deadly.add_node(case.position, &mut graph);
    }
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

/// Adds a trace's facts to a graph depth first, so that each line of argument is told to its end.
struct NetBuilder<'a> {
    graph: &'a mut Graph,
    /// The role of a fact that is only supposed.
    supposition: NodeRole,
    scope: Scope,
}

/// The nodes that later ones may rest on.
#[derive(Clone, Default)]
struct Scope {
    /// By the fact's number in its trace.
    facts: Vec<(usize, usize)>,
    false_groups: Vec<(Group, usize)>,
}

fn look_up<Key: PartialEq>(known: &[(Key, usize)], wanted: Key) -> Option<usize> {
    known.iter().find(|(key, _)| *key == wanted).map(|&(_, node)| node)
}

impl<'a> NetBuilder<'a> {
    fn new(graph: &'a mut Graph, supposition: NodeRole) -> Self {
        Self { graph, supposition, scope: Scope::default() }
    }

    /// The node of a fact, added with all that it rests on unless it is there.
    fn fact(&mut self, trace: &Trace, number: usize) -> usize {
        if let Some(node) = look_up(&self.scope.facts, number) {
            return node;
        }
        let fact = &trace.facts[number];
        let node = match &fact.basis {
            Basis::Supposed => self.graph.add_node(fact.group, State::On, self.supposition),
            Basis::Forced(need) => {
                // Options that went only later were still part of the group.
                let mut blockers = trace.blockers(*need);
                blockers.retain(|&(option, excluder)| excluder < number && !option.overlaps(fact.group));
                self.force(trace, *need, &blockers, fact.group, None)
            }
            Basis::Refuted(lemma) => {
                // The outer facts come first, so that they outlive the lemma.
                for outer in fact.support.iter().filter(|&outer| outer != number) {
                    self.fact(trace, outer);
                }
                self.lemma(lemma);
                self.graph.add_node(fact.group, State::Off, NodeRole::Refuted)
            }
        };
        self.scope.facts.push((number, node));
        node
    }

    /// Adds an inner supposition and its clash. Nothing later may rest on any of that.
    fn lemma(&mut self, lemma: &Trace) {
        let outer = self.scope.clone();
        let supposed =
            lemma.facts.iter().rposition(|fact| matches!(fact.basis, Basis::Supposed)).unwrap_or(0);
        // The lemma numbers its own facts from where the outer trace stood, so later outer ones are hidden.
        self.scope.facts.retain(|&(number, _)| number < supposed);
        self.fact(lemma, supposed);
        self.clash(lemma);
        self.scope = outer;
    }

    /// The node that shows `group` false.
    fn false_group(&mut self, trace: &Trace, group: Group, excluder: usize) -> usize {
        if let Some(node) = look_up(&self.scope.false_groups, group) {
            return node;
        }
        let source = self.fact(trace, excluder);
        if matches!(trace.facts[excluder].basis, Basis::Refuted(_)) {
            return source;
        }
        let node = self.graph.add_node(group, State::Off, None);
        self.graph.add_weak(source, node);
        self.scope.false_groups.push((group, node));
        node
    }

    /// Adds what is left of `need` once its `blockers`, each with the fact that excludes it, are false.
    fn force(
        &mut self,
        trace: &Trace,
        need: Need,
        blockers: &[(Group, usize)],
        forced: Group,
        role: Option<NodeRole>,
    ) -> usize {
        let sources: Vec<usize> =
            blockers.iter().map(|&(group, excluder)| self.false_group(trace, group, excluder)).collect();
        let because = match need {
            Need::Member(member) => Because::Member(member),
            Need::Set(set, ..) => {
                Because::Set(self.graph.add_lettered_set(SetRole::Als, trace.set_cells(set)))
            }
            Need::Guardians => Because::Set(self.deadly_set(trace)),
            Need::Squeeze(index) => {
                let members = &trace.squeezes[usize::from(index)].members;
                return self.graph.add_lock(trace.position, members, &sources, forced.into());
            }
        };
        let to = self.graph.add_node(forced, State::On, role);
        self.graph.add_forcing(&sources, to, because);
        to
    }

    fn deadly_set(&mut self, trace: &Trace) -> usize {
        let listed = self.graph.sets.iter().position(|set| set.role == SetRole::Deadly);
        listed.or_else(|| Some(trace.deadly?.add_set(self.graph))).unwrap_or(0)
    }

    /// Shows an emptied member as its last option being forced although something true excludes it.
    fn clash(&mut self, trace: &Trace) -> Option<usize> {
        let need = trace.clash()?;
        let mut blockers = sorted_by_key(trace.blockers(need), |&(_, excluder)| excluder);
        let (last, excluder) = blockers.pop()?;
        let source = self.fact(trace, excluder);
        let node = self.force(trace, need, &blockers, last, Some(NodeRole::Contradiction));
        self.graph.add_weak(source, node);
        Some(node)
    }
}
