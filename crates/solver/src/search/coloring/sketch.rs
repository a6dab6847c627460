//! From the few candidates that an argument points at to the graph that joins them.

use lens_model::graph::{Because, Graph, NodeRole, SetRole, State};
use lens_model::{Candidate, CandidateSet, Member};

use super::{Cluster, Colorer};

/// An argument before it is drawn: the coloured candidates that it points at.
#[derive(Default)]
pub(super) struct Sketch {
    /// Each is a weak link from a coloured candidate.
    pub clashes: Vec<(Candidate, Candidate)>,
    pub causes: Vec<(Candidate, Vec<Candidate>)>,
    /// For a wrap, the false colour; all of it has to be shown.
    pub false_color: CandidateSet,
    pub emptied: Option<Member>,
}

impl Sketch {
    pub fn wrap(false_color: CandidateSet, clashes: Vec<(Candidate, Candidate)>) -> Self {
        let culprits: Vec<Candidate> =
            clashes.iter().flat_map(|&(a, b)| [a, b]).filter(|&it| false_color.contains(it)).collect();
        let causes = false_color.iter().map(|target| (target, culprits.clone())).collect();
        Self { clashes, causes, false_color, emptied: None }
    }

    pub fn trap(
        victims: CandidateSet,
        colors: [CandidateSet; 2],
        clashes: Vec<(Candidate, Candidate)>,
    ) -> Self {
        let mut sketch = Self { clashes, ..Self::default() };
        for victim in victims.iter() {
            let witness = |color: CandidateSet| {
                let able = color & victim.rivals();
                (able & sketch.needed()).iter().chain(able.iter()).next()
            };
            let witnesses = colors.into_iter().filter_map(witness).collect();
            sketch.causes.push((victim, witnesses));
        }
        sketch
    }

    fn needed(&self) -> CandidateSet {
        let witnesses = self.causes.iter().flat_map(|(_, witnesses)| witnesses.iter().copied());
        self.clashes.iter().flat_map(|&(a, b)| [a, b]).chain(witnesses).collect::<CandidateSet>()
            | self.false_color
    }
}

impl Colorer<'_> {
    /// Draws only as much of each cluster as joins the candidates that the sketch points at.
    pub(super) fn draw(&self, sketch: &Sketch, clusters: &[&Cluster]) -> Graph {
        let mut graph = Graph::default();
        let node_of = |graph: &Graph, candidate: Candidate| {
            graph.nodes.iter().position(|node| node.candidates.contains(candidate))
        };
        let palettes = [[NodeRole::ColorA, NodeRole::ColorB], [NodeRole::ColorC, NodeRole::ColorD]];
        for (cluster, palette) in clusters.iter().zip(palettes) {
            let mut needed = sketch.needed() & cluster.all();
            let Some(root) = needed.iter().next() else { continue };
            let twigs = self.spread(root);
            for twig in twigs.iter().rev() {
                if let Some((parent, _)) = twig.parent.filter(|_| needed.contains(twig.candidate)) {
                    needed.insert(twigs[parent].candidate);
                }
            }
            for twig in twigs.iter().filter(|twig| needed.contains(twig.candidate)) {
                let node = graph.add_node(twig.candidate, None, palette[twig.color]);
                if let Some((from, member)) =
                    twig.parent.and_then(|(parent, by)| Some((node_of(&graph, twigs[parent].candidate)?, by)))
                {
                    graph.add_strong(from, node, Because::Member(member));
                }
            }
        }
        for &(own, other) in &sketch.clashes {
            let to = node_of(&graph, other).unwrap_or_else(|| graph.add_node(other, State::Off, None));
            node_of(&graph, own).into_iter().for_each(|from| graph.add_weak(from, to));
        }
        let sets: Vec<usize> =
            sketch.emptied.iter().map(|&cell| graph.add_set(SetRole::Base, vec![cell])).collect();
        for (target, witnesses) in &sketch.causes {
            let nodes: Vec<usize> =
                witnesses.iter().filter_map(|&witness| node_of(&graph, witness)).collect();
            graph.add_cause(*target, &nodes, &sets);
        }
        graph
    }
}
