//! A colouring is written as its colours alone. The links that spread them, and what they show, are
//! found again here.

use lens_grid::{Candidate, CandidateSet, Conclusions, Member, Position};
use lens_proof::Deduction;
use lens_proof::graph::{Because, Graph, NodeRole, SetRole, State};

/// Each next to its opposite.
const ROLES: [NodeRole; 4] = [NodeRole::ColorA, NodeRole::ColorB, NodeRole::ColorC, NodeRole::ColorD];

/// Every step that those colours could make. None of them is verified yet.
pub(super) fn colorings(position: &Position, colors: [CandidateSet; 4]) -> Vec<Deduction> {
    let Some(graph) = spread(position, colors) else { return Vec::new() };
    let colored = Colored { position, colors, graph };
    let mut graphs = Vec::new();
    if colors[2].is_empty() {
        graphs.push(colored.trap(colored.graph.clone(), [0, 1]));
    }
    for color in 0..4 {
        let other_cluster = (color & 2) ^ 2;
        for other in [other_cluster, other_cluster + 1].into_iter().filter(|&other| other > color) {
            graphs.extend(
                colored.with_clashes(color, &[other]).map(|it| colored.trap(it, [color ^ 1, other ^ 1])),
            );
        }
        for rivals in [&[color][..], &[other_cluster, other_cluster + 1]] {
            graphs.extend(colored.with_clashes(color, rivals).map(|graph| colored.wrap(graph, color)));
        }
        graphs.extend(colored.emptying(color).map(|graph| colored.wrap(graph, color)));
    }
    let step = |graph: Graph| {
        let victims: CandidateSet = graph.causes.iter().map(|cause| cause.target).collect();
        Deduction::of_free_graph(position, Conclusions::removing(victims), graph)
    };
    graphs.into_iter().filter(|graph| !graph.causes.is_empty()).filter_map(step).collect()
}

/// Joins each cluster by links that have exactly one true end. `None` if some candidate is out of reach.
fn spread(position: &Position, colors: [CandidateSet; 4]) -> Option<Graph> {
    let mut graph = Graph::default();
    let mut reached = CandidateSet::EMPTY;
    for first in [0, 2] {
        let Some(root) = colors[first].iter().next() else { continue };
        let mut waiting = vec![(graph.add_node(root, None, ROLES[first]), root, first)];
        reached.insert(root);
        while !waiting.is_empty() {
            let (node, candidate, color) = waiting.remove(0);
            for member in candidate.members() {
                let others = position.options(member) - candidate.into();
                let is_opposite = others.len() == 1 && others.is_subset(&(colors[color ^ 1] - reached));
                if let Some(other) = others.iter().next().filter(|_| is_opposite) {
                    let next = graph.add_node(other, None, ROLES[color ^ 1]);
                    graph.add_strong(node, next, Because::Member(member));
                    reached.insert(other);
                    waiting.push((next, other, color ^ 1));
                }
            }
        }
    }
    colors.iter().all(|color| color.is_subset(&reached)).then_some(graph)
}

struct Colored<'a> {
    position: &'a Position,
    colors: [CandidateSet; 4],
    graph: Graph,
}

impl Colored<'_> {
    fn node(&self, candidate: Candidate) -> Option<usize> {
        self.graph.nodes.iter().position(|node| node.candidates.contains(candidate))
    }

    /// The node of that colour that excludes `target`.
    fn excluder(&self, color: usize, target: Candidate) -> Option<usize> {
        self.node((self.colors[color] & target.rivals()).iter().next()?)
    }

    /// The graph with a weak link from `color` to each of `rivals`.
    fn with_clashes(&self, color: usize, rivals: &[usize]) -> Option<Graph> {
        let mut graph = self.graph.clone();
        for &rival in rivals {
            let link = |target: Candidate| Some((self.excluder(color, target)?, self.node(target)?));
            let (from, to) = self.colors[rival].iter().find_map(link)?;
            graph.add_weak(from, to);
        }
        Some(graph)
    }

    /// The graph with a cell that `color` leaves no digit for.
    fn emptying(&self, color: usize) -> Option<Graph> {
        let excluded = self.colors[color].iter().fold(CandidateSet::EMPTY, |all, it| all | it.rivals());
        let mut cells = self.position.open().iter().map(Member::Cell);
        let cell = cells.find(|&cell| self.position.options(cell).is_subset(&excluded))?;
        let mut graph = self.graph.clone();
        graph.add_set(SetRole::Base, vec![cell]);
        for option in self.position.options(cell).iter() {
            let to = self.node(option).unwrap_or_else(|| graph.add_node(option, State::Off, None));
            graph.add_weak(self.excluder(color, option)?, to);
        }
        Some(graph)
    }

    /// One of the two colours is true.
    fn trap(&self, mut graph: Graph, [first, second]: [usize; 2]) -> Graph {
        for target in self.position.candidates().iter() {
            if let Some((own, other)) = self.excluder(first, target).zip(self.excluder(second, target)) {
                graph.add_cause(target, &[own, other], &[]);
            }
        }
        graph
    }

    /// The colour is false.
    fn wrap(&self, mut graph: Graph, color: usize) -> Graph {
        let clashes = &graph.links[self.graph.links.len()..];
        let is_culprit = |node: &usize| {
            graph.nodes[*node].role == Some(ROLES[color])
                && clashes.iter().any(|it| it.from == *node || it.to == *node)
        };
        let culprits: Vec<usize> = (0..graph.nodes.len()).filter(is_culprit).collect();
        let sets: Vec<usize> = (0..graph.sets.len()).collect();
        graph.add_cause(self.colors[color], &culprits, &sets);
        graph
    }
}
