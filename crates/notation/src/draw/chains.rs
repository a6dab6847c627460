//! Finds the plain chains in a written line. A node with several digits gives a choice of links.

use super::{of_pattern, removed_by};
use lens_grid::{CandidateSet, DigitSet, House, Position};
use lens_proof::Deduction;
use lens_proof::argument::{Chain, HiddenChain, Pattern, StrongLink};
use lens_proof::graph::{Graph, NodeRole, State};

/// One written strong link.
#[derive(Clone)]
pub(crate) struct Joint {
    /// The ways to draw it in a plain chain, the likeliest first.
    pub links: Vec<StrongLink>,
    /// The almost hidden sets that it may run through.
    pub hidden: Vec<(House, DigitSet)>,
}

type Path = Vec<StrongLink>;

/// The paths, each carried on through `joint`. One is kept for each pair of ends.
fn extended(paths: &[Path], joint: &Joint) -> Vec<Path> {
    let ends = |path: &Path| path.first().zip(path.last()).map(|(first, last)| (first.from, last.to));
    let mut longer: Vec<Path> = Vec::new();
    for path in paths {
        for link in
            joint.links.iter().filter(|link| path.last().is_none_or(|last| last.to.excludes(link.from)))
        {
            let path = [&path[..], &[*link]].concat();
            if longer.iter().all(|known| ends(known) != ends(&path)) {
                longer.push(path);
            }
        }
    }
    longer
}

fn through(joints: &[Joint]) -> Vec<Path> {
    joints.iter().fold(vec![Path::new()], |paths, joint| extended(&paths, joint))
}

/// The whole line as a chain, in each way. A loop may be written with its first link again at the end.
fn whole(joints: &[Joint]) -> Vec<Chain> {
    let chain = |mut path: Path| {
        if path.len() > 2 && path.first() == path.last() {
            path.pop();
        }
        Chain::new(path)
    };
    through(joints).into_iter().filter_map(chain).collect()
}

/// All that the whole line rules out as a plain chain. A loop and a chain of sets reach beyond their ends.
pub(crate) fn reach_of_chains(position: &Position, joints: &[Joint]) -> CandidateSet {
    whole(joints).iter().fold(CandidateSet::EMPTY, |all, chain| all | chain.reach(position))
}

/// The chain that removes most of `wanted`: the whole line if that removes any, or else a part of it.
pub(super) fn best(position: &Position, joints: &[Joint], wanted: CandidateSet) -> Option<Deduction> {
    let mut best = Best { position, wanted, found: None };
    whole(joints).iter().for_each(|chain| best.offer(chain));
    (0..joints.len()).for_each(|at| offer_hidden(&mut best, joints, at));
    if best.found.is_none() {
        for start in 0..joints.len() {
            let mut paths = vec![Path::new()];
            for joint in &joints[start..] {
                paths = extended(&paths, joint);
                let reaches = |path: &&Path| {
                    !(path[0].from.rivals() & path[path.len() - 1].to.rivals() & wanted).is_empty()
                };
                paths
                    .iter()
                    .filter(reaches)
                    .cloned()
                    .filter_map(Chain::new)
                    .for_each(|chain| best.offer(&chain));
            }
        }
    }
    best.found.map(|(_, step)| step)
}

struct Best<'a> {
    position: &'a Position,
    wanted: CandidateSet,
    /// With how much of `wanted` it removes.
    found: Option<(usize, Deduction)>,
}

impl Best<'_> {
    fn offer(&mut self, chain: &dyn Pattern) {
        let conclusions = chain.conclusions(self.position);
        let count = self.wanted.iter().filter(|&it| conclusions.removes(it)).count();
        if count > self.found.as_ref().map_or(0, |(most, _)| *most) {
            self.found =
                of_pattern(self.position, chain).map(|step| ((removed_by(&step) & self.wanted).len(), step));
        }
    }
}

/// The chains whose link at `at` runs through an almost hidden set.
fn offer_hidden(best: &mut Best, joints: &[Joint], at: usize) {
    for &(house, digits) in &joints[at].hidden {
        let cells = best.position.select(digits, house.cells()).cells();
        if cells.len() != digits.len() + 1 {
            continue;
        }
        let (Some(before), Some(after)) = (through(&joints[..at]).pop(), through(&joints[at + 1..]).pop())
        else {
            return;
        };
        for (first, second) in cells.pairs() {
            for doors in [[first, second], [second, first]] {
                let chain =
                    HiddenChain { before: before.clone(), house, digits, doors, after: after.clone() };
                if chain.holds(best.position) {
                    best.offer(&chain);
                }
            }
        }
    }
}

/// The graph of a line that stops short, as far as it is a plain chain. It may open on a true node,
/// and end on a false one.
pub(crate) fn so_far(opening: Option<CandidateSet>, joints: &[Joint], ending: Option<CandidateSet>) -> Graph {
    let mut paths = vec![Path::new()];
    for joint in joints {
        match extended(&paths, joint) {
            longer if longer.is_empty() => break,
            longer => paths = longer,
        }
    }
    let leads_on =
        |path: &&Path| path.last().zip(ending).is_some_and(|(last, end)| end.is_subset(&last.to.rivals()));
    let path = paths.iter().find(leads_on).unwrap_or(&paths[0]);
    let mut graph = Graph::default();
    if let Some(opening) = opening {
        graph.add_node(opening, State::On, NodeRole::Start);
    }
    for link in path {
        if !add_false(&mut graph, link.from.into()) {
            return graph;
        }
        let because = link.because(&mut graph, false);
        let node = graph.add_node(link.to, State::On, None);
        graph.add_strong(node - 1, node, because);
    }
    if let Some(ending) = ending.filter(|_| path.len() == joints.len()) {
        add_false(&mut graph, ending);
    }
    graph
}

/// Whether the node could be added: as the start, or because the last node excludes it.
fn add_false(graph: &mut Graph, candidates: CandidateSet) -> bool {
    if graph.nodes.last().is_some_and(|last| !candidates.is_subset(&last.candidates.common_rivals())) {
        return false;
    }
    let node = graph.add_node(candidates, State::Off, graph.nodes.is_empty().then_some(NodeRole::Start));
    if node > 0 {
        graph.add_weak(node - 1, node);
    }
    true
}
