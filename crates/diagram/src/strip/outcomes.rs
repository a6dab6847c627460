//! The parts of a strip, for each kind of argument: runs, and what they lead to.

use lens_model::argument::Argument;
use lens_model::graph::Graph;
use lens_model::{CandidateSet, Step};

use super::branches::Tree;
use super::runs::{Heading, Run, Trails};
use crate::View;

/// In links. A larger net starts with its side branches folded.
pub(super) const MOST_UNFOLDED: usize = 40;

pub(super) struct Section {
    pub runs: Vec<Run>,
    pub targets: CandidateSet,
    pub meeting: Meeting,
}

/// How the runs lead to the targets.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Meeting {
    /// From both ends of the one run.
    BothEnds,
    /// From the end of each case.
    EveryEnd,
    /// From these nodes, which are repeated beside the targets. There are at most two.
    Beside(Vec<usize>),
}

/// The targets that share each list of nodes as their cause.
fn outcomes(graph: &Graph) -> Vec<(&[usize], CandidateSet)> {
    let mut outcomes: Vec<(&[usize], CandidateSet)> = Vec::new();
    for cause in &graph.causes {
        match outcomes.iter_mut().find(|(nodes, _)| *nodes == cause.nodes) {
            Some((_, targets)) => targets.insert(cause.target),
            None => outcomes.push((&cause.nodes, cause.target.into())),
        }
    }
    outcomes
}

pub(super) fn sections(step: &Step, argument: &Argument, view: &View) -> Vec<Section> {
    let graph = &step.graph;
    match argument {
        Argument::Cases(_) => {
            let ends = graph.causes.first().map_or(&[][..], |cause| &cause.nodes);
            vec![of_net(step, view, ends, Meeting::EveryEnd)]
        }
        Argument::Contradiction(_) => {
            vec![of_net(step, view, &[graph.followed().len().saturating_sub(1)], Meeting::Beside(Vec::new()))]
        }
        Argument::Chain(chain) => of_trails(graph, 0, chain.link_count()),
        Argument::Loop(_) | Argument::HiddenChain(_) | Argument::Unfinished => of_trails(graph, 0, 0),
        // These spread from no one start, so they are read from a node that removes something.
        Argument::Coloring(_)
        | Argument::Guardians(_)
        | Argument::Single(_)
        | Argument::Count(_)
        | Argument::Overlay(_)
        | Argument::Table(_)
        | Argument::Guess => {
            let is_linked = |node: &usize| graph.links.iter().any(|link| [link.from, link.to].contains(node));
            let causing = graph.causes.iter().flat_map(|cause| &cause.nodes).copied();
            of_trails(graph, causing.chain(0..graph.nodes.len()).find(is_linked).unwrap_or(0), 0)
        }
    }
}

fn of_net(step: &Step, view: &View, ends: &[usize], meeting: Meeting) -> Section {
    let is_unfolded = view.unfolded.unwrap_or(step.graph.links.len() <= MOST_UNFOLDED);
    let told = view.sentence.and_then(|sentence| step.explanation.get(sentence));
    let mut tree = Tree::new(&step.graph, is_unfolded, &view.toggled, told.map_or(&[], |it| &it.nodes));
    for (case, &end) in ends.iter().enumerate() {
        tree.grow(end, (meeting == Meeting::EveryEnd).then_some(Heading::Case(case)), 0);
    }
    Section { runs: tree.runs, targets: step.conclusions().targets(), meeting }
}

/// A chain of sets may have other pairs of ends, beyond its `last` node. Each pair gets the chain again.
fn of_trails(graph: &Graph, start: usize, last: usize) -> Vec<Section> {
    let mut trails = Trails::new(graph);
    let bare = |runs| Section { runs, targets: CandidateSet::EMPTY, meeting: Meeting::Beside(Vec::new()) };
    let mut sections = vec![bare(vec![trails.walk(start)])];
    let mut unmet = Vec::new();
    for (nodes, targets) in outcomes(graph) {
        let again = match *nodes {
            [start, end] if last > 0 && start > last => {
                trails.through(&[start].into_iter().chain(1..last).chain([end]).collect::<Vec<_>>())
            }
            _ => None,
        };
        if let Some(run) = again {
            sections.push(Section { runs: vec![run], targets, meeting: Meeting::BothEnds });
        } else if sections[0].runs[0].has_ends(nodes) && sections[0].targets.is_empty() {
            (sections[0].targets, sections[0].meeting) = (targets, Meeting::BothEnds);
        } else {
            let ends = graph.candidates_of(nodes.iter().copied());
            let are_seen = nodes.len() <= 2 && targets.is_subset(&ends.common_rivals());
            let meeting = Meeting::Beside(if are_seen { nodes.to_vec() } else { Vec::new() });
            unmet.push(Section { runs: Vec::new(), targets, meeting });
        }
    }
    // The conclusions come after every link that they rest on.
    sections.insert(usize::from(sections[0].targets.is_empty()), bare(trails.rest()));
    sections.extend(unmet);
    sections
}
