//! Which parts of a step a view shows, and how brightly.

use lens_model::graph::{Graph, NodeRole, SetRole, Strike};
use lens_model::{CandidateSet, Step};

use crate::{Pointer, View, net};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Light {
    Hidden,
    /// Not reached yet, or part of a side argument.
    Faint,
    Past,
    Full,
    /// What the sentence or the pointer is about.
    Lit,
}

/// With more links than this, those that are still to come would only be clutter.
const MOST_FORESHADOWED: usize = 24;

/// How many links back a large net is shown from the sentence that is being told.
const LINKS_RECALLED: usize = 3;

pub(crate) struct Focus {
    /// A faint node is marked, but not yet as true or false.
    pub nodes: Vec<Light>,
    pub links: Vec<Light>,
    pub sets: Vec<Light>,
    pub targets: CandidateSet,
    /// The conclusions that the sentence or the pointer is about.
    pub lit_targets: CandidateSet,
    /// The digits of the table row that is pointed at.
    pub tried: CandidateSet,
    /// The index of the sentence that is being told.
    pub sentence: Option<usize>,
}

impl Focus {
    pub fn new(step: &Step, view: &View) -> Self {
        let mut focus = Self::as_told(step, view);
        focus.clear_clutter(&step.graph);
        focus.pointing(step, view.pointer)
    }

    /// For a picture that has room for the whole argument at once.
    pub fn of_everything(step: &Step, view: &View) -> Self {
        Self::as_told(step, view).pointing(step, view.pointer)
    }

    fn as_told(step: &Step, view: &View) -> Self {
        let told = view.sentence.and_then(|last| step.explanation.get(..=last));
        told.map_or_else(|| Self::whole(step), |told| Self::as_far_as(step, told))
    }

    fn pointing(self, step: &Step, pointer: Option<Pointer>) -> Self {
        let mut focus = self;
        match pointer {
            Some(Pointer::Node(node)) if node < focus.nodes.len() => focus.light(&[node], &[]),
            Some(Pointer::Link(index)) => {
                if let Some(link) = step.graph.links.get(index) {
                    focus.links[index] = Light::Lit;
                    focus.light(
                        &[link.from, link.to],
                        link.because.and_then(|because| because.set()).as_slice(),
                    );
                }
            }
            Some(Pointer::Candidate(candidate)) if focus.targets.contains(candidate) => {
                focus.lit_targets = candidate.into();
                let causes = step.graph.causes.iter().filter(|cause| cause.target == candidate);
                causes.for_each(|cause| focus.light(&cause.nodes, &cause.sets));
            }
            Some(Pointer::Candidate(candidate)) => {
                for (light, node) in focus.nodes.iter_mut().zip(&step.graph.nodes) {
                    if *light > Light::Faint && node.state.is_some() && node.candidates.contains(candidate) {
                        *light = Light::Lit;
                    }
                }
            }
            Some(Pointer::Row(index)) => {
                if let Some((table, row)) =
                    step.table.as_ref().and_then(|table| Some((table, table.rows.get(index)?)))
                {
                    focus.tried = table.candidates(row);
                    focus.sets.fill(Light::Faint);
                    if let Some(Strike::Set(set)) = row.struck {
                        focus.light(&[], &[set]);
                    }
                }
            }
            _ => {}
        }
        focus
    }

    fn light(&mut self, nodes: &[usize], sets: &[usize]) {
        nodes.iter().for_each(|&node| self.nodes[node] = Light::Lit);
        sets.iter().for_each(|&set| self.sets[set] = Light::Lit);
    }

    fn uniform(graph: &Graph, nodes: Light, links: Light, sets: Light) -> Self {
        Self {
            nodes: vec![nodes; graph.nodes.len()],
            links: vec![links; graph.links.len()],
            sets: vec![sets; graph.sets.len()],
            targets: CandidateSet::EMPTY,
            lit_targets: CandidateSet::EMPTY,
            tried: CandidateSet::EMPTY,
            sentence: None,
        }
    }

    fn whole(step: &Step) -> Self {
        let mut focus = Self::uniform(&step.graph, Light::Full, Light::Full, Light::Full);
        focus.targets = step.conclusions().targets();
        focus
    }

    fn as_far_as(step: &Step, told: &[lens_model::Sentence]) -> Self {
        let graph = &step.graph;
        let to_come = if graph.links.len() <= MOST_FORESHADOWED { Light::Faint } else { Light::Hidden };
        let mut focus = Self::uniform(graph, Light::Hidden, to_come, Light::Faint);
        for (index, sentence) in told.iter().enumerate() {
            let is_current = index + 1 == told.len();
            let light = if is_current { Light::Lit } else { Light::Full };
            // An opening sentence points at nodes without saying whether they are true.
            let only_points = index == 0 && sentence.nodes.len() > 1 && sentence.links.is_empty();
            sentence
                .nodes
                .iter()
                .for_each(|&node| focus.nodes[node] = if only_points { Light::Faint } else { light });
            sentence
                .links
                .iter()
                .for_each(|&link| focus.links[link] = if is_current { light } else { Light::Past });
            sentence.sets.iter().for_each(|&set| focus.sets[set] = light);
            focus.lit_targets = sentence.targets.iter().copied().collect();
            focus.targets |= focus.lit_targets;
            focus.sentence = Some(index);
        }
        focus
    }

    /// On the board a net's parts lie over each other, so only those that matter now are left.
    fn clear_clutter(&mut self, graph: &Graph) {
        if self.sentence.is_none() {
            self.close_side_arguments(graph, Light::Faint);
            if net::is_large(graph) {
                self.narrow(graph, &net::main_line(graph), Light::Faint);
            }
            return;
        }
        self.close_side_arguments(graph, Light::Hidden);
        // While one case is followed, earlier ones keep only what they ended in.
        let current_case =
            graph.nodes_with(NodeRole::Case).filter(|&case| self.nodes[case] > Light::Hidden).last();
        if let Some(case) = current_case.filter(|_| self.targets.is_empty()) {
            self.close(graph, 0..case, Light::Hidden);
        }
        if net::is_large(graph) {
            self.narrow(graph, &self.recent_links(graph), Light::Hidden);
        }
    }

    /// For each link, whether it is lit or leads shortly to what is.
    fn recent_links(&self, graph: &Graph) -> Vec<bool> {
        let mut reach = vec![0; graph.nodes.len()];
        let mut recent = vec![false; graph.links.len()];
        for (index, link) in graph.links.iter().enumerate().rev() {
            let left = if self.nodes[link.to] == Light::Lit { LINKS_RECALLED } else { reach[link.to] };
            if left > 0 && self.links[index] > Light::Faint {
                recent[index] = true;
                reach[link.from] = reach[link.from].max(left - 1);
            }
        }
        recent
    }

    /// Leaves the links that are `kept`, what they join and rest on, and whatever is lit or has a role.
    fn narrow(&mut self, graph: &Graph, kept: &[bool], others: Light) {
        let mut needed = Self::uniform(graph, Light::Hidden, others, Light::Hidden);
        for (index, link) in graph.links.iter().enumerate() {
            if kept[index] {
                needed
                    .light(&[link.from, link.to], link.because.and_then(|because| because.set()).as_slice());
            } else {
                self.links[index] = self.links[index].min(others);
            }
        }
        for (index, node) in graph.nodes.iter().enumerate() {
            if node.role.is_none() && self.nodes[index] != Light::Lit {
                self.nodes[index] = self.nodes[index].min(needed.nodes[index]);
            }
        }
        for (index, set) in graph.sets.iter().enumerate() {
            if set.role == SetRole::Als && self.sets[index] != Light::Lit {
                self.sets[index] = self.sets[index].min(needed.sets[index]);
            }
        }
    }

    /// Takes away each inner supposition that has been refuted, with all that followed from it.
    fn close_side_arguments(&mut self, graph: &Graph, links: Light) {
        let mut opened = 0;
        for (index, node) in graph.nodes.iter().enumerate() {
            match node.role {
                Some(NodeRole::Assumption) => opened = index,
                Some(NodeRole::Refuted) if self.nodes[index] > Light::Hidden => {
                    self.close(graph, opened..index, links)
                }
                _ => {}
            }
        }
    }

    fn close(&mut self, graph: &Graph, nodes: std::ops::Range<usize>, links: Light) {
        for node in nodes.clone().filter(|&node| graph.nodes[node].role != Some(NodeRole::End)) {
            self.nodes[node] = Light::Hidden;
        }
        for (light, _) in self.links.iter_mut().zip(&graph.links).filter(|(_, link)| nodes.contains(&link.to))
        {
            *light = links;
        }
    }
}
