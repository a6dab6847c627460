//! A net as a tree: a main line to its end, and a side branch to each fact that joins it from elsewhere.

use lens_model::argument::Lock;
use lens_model::graph::{Graph, LinkKind, NodeRole, State};

use super::runs::{Branch, Heading, Run, Side, Stop};
use crate::net::latest_link_into;

pub(super) struct Tree<'a> {
    graph: &'a Graph,
    is_unfolded: bool,
    toggled: &'a [usize],
    /// The nodes that the walk-through is at. Their branches open by themselves.
    told: &'a [usize],
    is_placed: Vec<bool>,
    /// The node that each open branch leads to.
    opened: Vec<usize>,
    pub runs: Vec<Run>,
}

impl<'a> Tree<'a> {
    pub fn new(graph: &'a Graph, is_unfolded: bool, toggled: &'a [usize], told: &'a [usize]) -> Self {
        let is_placed = vec![false; graph.nodes.len()];
        Self { graph, is_unfolded, toggled, told, is_placed, opened: Vec::new(), runs: Vec::new() }
    }

    /// Adds the line that leads to `end`, and after it the branches that are open.
    pub fn grow(&mut self, end: usize, heading: Option<Heading>, depth: usize) {
        let mut stops = self.line_to(end);
        let place = self.runs.len();
        self.runs.push(Run { heading, depth, ..Run::default() });
        for stop in &mut stops {
            for feeder in stop.sides.iter_mut().filter_map(|side| side.stops.first_mut()) {
                self.sprout(feeder, depth);
            }
            self.sprout(stop, depth);
        }
        self.runs[place].stops = stops;
    }

    /// Back from `end`, always to the latest fact, as far as a supposition or a fact that has its place.
    fn line_to(&mut self, end: usize) -> Vec<Stop> {
        let (mut stops, mut node) = (Vec::new(), end);
        loop {
            let is_repeat = std::mem::replace(&mut self.is_placed[node], true);
            let starts_line = is_repeat && self.graph.nodes[node].state != Some(State::Off);
            let via = latest_link_into(self.graph, node).filter(|_| !starts_line);
            stops.push(Stop { is_repeat, ..Stop::new(node, via) });
            let Some(link) = via else { break };
            node = self.graph.links[link].from;
        }
        stops.reverse();
        self.with_other_links(stops)
    }

    /// Forced links come in from the side. The weak link into a contradiction comes from beyond it.
    fn with_other_links(&mut self, mut stops: Vec<Stop>) -> Vec<Stop> {
        let mut beyond = None;
        for stop in stops.iter_mut().filter(|stop| !stop.is_repeat) {
            for (index, link) in self.graph.links.iter().enumerate() {
                if link.to != stop.node || Some(index) == stop.via {
                    continue;
                }
                if link.kind == LinkKind::Weak {
                    beyond = Some(Stop::repeat(link.from, Some(index)));
                } else {
                    stop.sides.push(Side { stops: self.up_to(link.from), link: index });
                }
            }
        }
        stops.extend(beyond);
        stops
    }

    /// A false node, after the fact that excludes it.
    fn up_to(&mut self, node: usize) -> Vec<Stop> {
        let via = latest_link_into(self.graph, node);
        let excluder = via.map(|link| Stop::repeat(self.graph.links[link].from, None));
        let is_repeat = std::mem::replace(&mut self.is_placed[node], true);
        excluder.into_iter().chain([Stop { is_repeat, ..Stop::new(node, via) }]).collect()
    }

    /// What a node rests on without a link: a refutation on its contradiction, and a lock on its members.
    fn premises(&self, node: usize) -> std::ops::Range<usize> {
        match (self.graph.nodes[node].role, self.graph.nodes[node].state) {
            (Some(NodeRole::Refuted), _) => node.saturating_sub(1)..node,
            (Some(NodeRole::Locked), Some(State::On)) => Lock::before(self.graph, node).nodes,
            _ => 0..0,
        }
    }

    /// For each node, whether one of `ends` rests on it and it has no place yet.
    fn behind(&self, ends: &[usize]) -> Vec<bool> {
        let mut is_behind = vec![false; self.graph.nodes.len()];
        let mut waiting = ends.to_vec();
        while let Some(node) = waiting.pop() {
            if !self.is_placed[node] && !std::mem::replace(&mut is_behind[node], true) {
                waiting.extend(self.graph.links.iter().filter(|link| link.to == node).map(|link| link.from));
                waiting.extend(self.premises(node));
            }
        }
        is_behind
    }

    /// Gives the stop a branch if the way to it has no place yet.
    fn sprout(&mut self, stop: &mut Stop, depth: usize) {
        let node = stop.node;
        if let Some(place) = self.opened.iter().position(|&opened| opened == node) {
            stop.branch = stop.is_repeat.then_some(Branch::Open(place));
            return;
        }
        let ends: Vec<usize> = if self.is_placed[node] { self.premises(node).collect() } else { vec![node] };
        let is_behind = self.behind(&ends);
        let links = self.graph.links.iter().filter(|link| is_behind[link.to]).count();
        if links == 0 {
            stop.is_repeat &= std::mem::replace(&mut self.is_placed[node], true);
            return;
        }
        let is_being_told = self.told.iter().any(|&told| is_behind[told]);
        if self.is_unfolded == self.toggled.contains(&node) && !is_being_told {
            stop.branch = Some(Branch::Folded(links));
            return;
        }
        let place = self.opened.len();
        self.opened.push(node);
        stop.branch = Some(Branch::Open(place));
        // From the last, so that a member that is split in two is told as one run.
        for &end in ends.iter().rev() {
            if !self.is_placed[end] {
                self.grow(end, Some(Heading::Branch { place, node }), depth + 1);
            }
        }
    }
}
