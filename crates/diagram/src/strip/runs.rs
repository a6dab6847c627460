//! Runs: nodes that follow one another along links. Where a graph forks or merges, a node is repeated.

use lens_model::graph::Graph;

/// A node in a run.
#[derive(Clone)]
pub(super) struct Stop {
    pub node: usize,
    /// The link between it and the stop before. It may point either way.
    pub via: Option<usize>,
    /// It has its own place in another run.
    pub is_repeat: bool,
    /// The other links that force it.
    pub sides: Vec<Side>,
    /// The way to it, where that is told apart.
    pub branch: Option<Branch>,
}

/// A link that joins a run from above, and the one or two stops that lead up to it.
#[derive(Clone)]
pub(super) struct Side {
    pub stops: Vec<Stop>,
    pub link: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Branch {
    /// With that many links.
    Folded(usize),
    /// With its place among the open ones.
    Open(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Heading {
    Case(usize),
    /// `node` is what it leads to.
    Branch {
        place: usize,
        node: usize,
    },
}

#[derive(Default)]
pub(super) struct Run {
    pub stops: Vec<Stop>,
    /// The link from its last stop back to its first.
    pub closing: Option<usize>,
    pub heading: Option<Heading>,
    /// How many branches deep it lies.
    pub depth: usize,
}

impl Stop {
    pub fn new(node: usize, via: Option<usize>) -> Self {
        Self { node, via, is_repeat: false, sides: Vec::new(), branch: None }
    }

    pub fn repeat(node: usize, via: Option<usize>) -> Self {
        Self { is_repeat: true, ..Self::new(node, via) }
    }
}

impl Run {
    pub fn every_stop(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().flat_map(|stop| stop.sides.iter().flat_map(|side| &side.stops).chain([stop]))
    }

    pub fn has_ends(&self, nodes: &[usize]) -> bool {
        let [first, .., last] = &self.stops[..] else { return false };
        self.closing.is_none() && (nodes == [first.node, last.node] || nodes == [last.node, first.node])
    }
}

/// Cuts a graph without merges into runs.
pub(super) struct Trails<'a> {
    graph: &'a Graph,
    is_walked: Vec<bool>,
    is_visited: Vec<bool>,
}

impl<'a> Trails<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, is_walked: vec![false; graph.links.len()], is_visited: vec![false; graph.nodes.len()] }
    }

    /// The far end of a link from `node`. A link without an arrowhead can be followed backwards.
    fn across(&self, link: usize, node: usize) -> Option<usize> {
        let link = &self.graph.links[link];
        let is_two_way = self.graph.nodes[link.to].state.is_none();
        if link.from == node { Some(link.to) } else { (link.to == node && is_two_way).then_some(link.from) }
    }

    fn stop_at(&mut self, node: usize, via: Option<usize>) -> Stop {
        Stop { is_repeat: std::mem::replace(&mut self.is_visited[node], true), ..Stop::new(node, via) }
    }

    /// From `start`, along the first link that has not been walked, for as long as there is one.
    pub fn walk(&mut self, start: usize) -> Run {
        let (mut run, mut here) = (Run::default(), start);
        run.stops.push(self.stop_at(start, None));
        while let Some((link, next)) = (0..self.is_walked.len())
            .filter(|&link| !self.is_walked[link])
            .find_map(|link| Some((link, self.across(link, here)?)))
        {
            self.is_walked[link] = true;
            if next == start {
                run.closing = Some(link);
                break;
            }
            run.stops.push(self.stop_at(next, Some(link)));
            here = next;
        }
        run
    }

    /// The run through exactly those nodes, if links join them. It may go over old ground.
    pub fn through(&mut self, nodes: &[usize]) -> Option<Run> {
        let between = |pair: &[usize]| self.graph.links.iter().position(|it| [it.from, it.to] == pair);
        let links: Vec<usize> = nodes.windows(2).map(between).collect::<Option<_>>()?;
        let mut run = Run::default();
        for (place, &node) in nodes.iter().enumerate() {
            run.stops.push(Stop::new(node, place.checked_sub(1).map(|before| links[before])));
            self.is_visited[node] = true;
        }
        links.iter().for_each(|&link| self.is_walked[link] = true);
        Some(run)
    }

    /// Runs for all the links that are left.
    pub fn rest(&mut self) -> Vec<Run> {
        let mut runs = Vec::new();
        while let Some(link) = self.is_walked.iter().position(|&is_walked| !is_walked) {
            runs.push(self.walk(self.graph.links[link].from));
        }
        runs
    }
}
