//! Some of a network's strong links, listed by node for a walk to follow.

use lens_model::CellSet;
use lens_model::proving::{Reason, StrongLink};

use crate::survey::Network;

/// A strong link, as seen from one of its ends.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: usize,
    pub reason: Reason,
    pub cells: CellSet,
}

pub(super) struct LinkMap<'a> {
    pub network: &'a Network<'a>,
    edges: Vec<Vec<Edge>>,
}

impl<'a> LinkMap<'a> {
    /// Where two of the `bundles` join the same nodes, the first is kept.
    pub fn new(network: &'a Network, bundles: &[usize]) -> Self {
        let mut edges = vec![Vec::<Edge>::new(); network.len()];
        for bundle in bundles.iter().map(|&bundle| &network.bundles[bundle]) {
            for &from in network.nodes_of(bundle) {
                for &to in network.nodes_of(bundle) {
                    if from != to && edges[from].iter().all(|edge| edge.to != to) {
                        edges[from].push(Edge { to, reason: bundle.reason, cells: bundle.cells });
                    }
                }
            }
        }
        Self { network, edges }
    }

    #[inline]
    pub fn strong(&self, node: usize) -> &[Edge] {
        &self.edges[node]
    }

    pub fn link(&self, from: usize, edge: &Edge) -> StrongLink {
        StrongLink { from: self.network.group(from), to: self.network.group(edge.to), reason: edge.reason }
    }
}
