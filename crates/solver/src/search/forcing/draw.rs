//! Turns a trace into a graph that holds only what its conclusion rests on.

use lens_model::graph::{Because, Graph, Link, LinkKind, NodeRole, SetRole, State};
use lens_model::proving::Proof;
use lens_model::support::sorted_by_key;
use lens_model::{Candidate, CandidateSet, Group, Member, Technique, Variant};

use super::trace::{Basis, Trace};

/// The supposition of `trace` is false.
pub(super) fn contradiction(trace: &Trace, variant: Variant) -> Proof {
    let mut graph = Graph::default();
    let mut pen = Pen::new(&mut graph, NodeRole::Assumption);
    let supposition = pen.fact(trace, 0);
    let clash = pen.clash(trace);
    let causes: Vec<usize> = std::iter::once(supposition).chain(clash).collect();
    graph.add_cause(trace.facts[0].group, &causes, &[]);
    graph.into_proof(variant)
}

/// Every case of `member` comes to exclude `victim`.
pub(super) fn cases(
    member: Member,
    cases: &[&Trace],
    victim: Candidate,
    victims: CandidateSet,
    technique: Technique,
) -> Proof {
    let mut graph = Graph::default();
    let stem = graph.add_set(SetRole::Base, vec![member]);
    let follow = |case: &&Trace| {
        let mut pen = Pen::new(&mut graph, NodeRole::Case);
        pen.fact(case, 0);
        let end = pen.fact(case, case.excluder(victim));
        graph.nodes[end].role.get_or_insert(NodeRole::End);
        end
    };
    let ends: Vec<usize> = cases.iter().map(follow).collect();
    graph.add_cause(victims, &ends, &[stem]);
    let within_cells =
        graph.links.iter().all(|link| !matches!(link.because, Some(Because::Member(Member::House(..)))));
    graph.into_proof(match member {
        Member::Cell(_) if within_cells && technique == Technique::ForcingChain => Variant::BranchingXy,
        Member::Cell(_) => Variant::Cell,
        Member::House(..) => Variant::House,
    })
}

/// Draws facts depth first, so that each line of argument is told to its end.
struct Pen<'a> {
    graph: &'a mut Graph,
    supposition: NodeRole,
    /// The nodes of the facts and of the false groups that are in scope.
    facts: Vec<(usize, usize)>,
    excluded: Vec<(Group, usize)>,
}

impl<'a> Pen<'a> {
    fn new(graph: &'a mut Graph, supposition: NodeRole) -> Self {
        Self { graph, supposition, facts: Vec::new(), excluded: Vec::new() }
    }

    fn fact(&mut self, trace: &Trace, number: usize) -> usize {
        if let Some(&(_, node)) = self.facts.iter().find(|&&(drawn, _)| drawn == number) {
            return node;
        }
        let fact = &trace.facts[number];
        let node = match &fact.basis {
            Basis::Supposed => self.graph.add_node(fact.group, State::On, self.supposition),
            Basis::Forced(member) => {
                // Options that went only later were still part of the group.
                let mut blockers = trace.blockers(*member);
                blockers.retain(|&(_, excluder)| excluder < number);
                self.force(trace, *member, &blockers, fact.group, None)
            }
            Basis::Refuted(lemma) => {
                for outer in fact.support.iter().filter(|&outer| outer != number) {
                    self.fact(trace, outer);
                }
                let scope = (self.facts.len(), self.excluded.len());
                let inner =
                    lemma.facts.iter().rposition(|fact| matches!(fact.basis, Basis::Supposed)).unwrap_or(0);
                // The lemma numbers its own facts from where the outer trace stood, so later outer ones must be hidden.
                let hidden: Vec<(usize, usize)> =
                    self.facts.extract_if(.., |&mut (drawn, _)| drawn >= inner).collect();
                self.fact(lemma, inner);
                self.clash(lemma);
                self.facts.truncate(scope.0 - hidden.len());
                self.facts.extend(hidden);
                self.excluded.truncate(scope.1);
                self.graph.add_node(fact.group, State::Off, NodeRole::Refuted)
            }
        };
        self.facts.push((number, node));
        node
    }

    /// The node that shows `group` false.
    fn exclusion(&mut self, trace: &Trace, group: Group, excluder: usize) -> usize {
        if let Some(&(_, node)) = self.excluded.iter().find(|&&(drawn, _)| drawn == group) {
            return node;
        }
        let source = self.fact(trace, excluder);
        if matches!(trace.facts[excluder].basis, Basis::Refuted(_)) {
            return source;
        }
        let node = self.graph.add_node(group, State::Off, None);
        self.graph.add_weak(source, node);
        self.excluded.push((group, node));
        node
    }

    fn force(
        &mut self,
        trace: &Trace,
        member: Member,
        blockers: &[(Group, usize)],
        forced: Group,
        role: Option<NodeRole>,
    ) -> usize {
        let sources: Vec<usize> =
            blockers.iter().map(|&(group, excluder)| self.exclusion(trace, group, excluder)).collect();
        let to = self.graph.add_node(forced, State::On, role);
        let kind = if sources.len() == 1 { LinkKind::Strong } else { LinkKind::Forced };
        self.graph.links.extend(sources.iter().map(|&from| Link {
            from,
            to,
            kind,
            because: Some(Because::Member(member)),
        }));
        to
    }

    /// Draws an emptied member as its last option being forced although something true excludes it.
    fn clash(&mut self, trace: &Trace) -> Option<usize> {
        let member = trace.clash()?;
        let mut blockers = sorted_by_key(trace.blockers(member), |&(_, excluder)| excluder);
        let (last, excluder) = blockers.pop()?;
        let source = self.fact(trace, excluder);
        let node = self.force(trace, member, &blockers, last, Some(NodeRole::Contradiction));
        self.graph.add_weak(source, node);
        Some(node)
    }
}
