//! The thread through a net that is too large to take in at once.

use lens_model::graph::{Graph, NodeRole};

/// A forcing argument with more links than this is shown a part at a time.
const MOST_AT_ONCE: usize = 24;

pub(crate) fn is_large(graph: &Graph) -> bool {
    let opening = graph.nodes.first().and_then(|node| node.role);
    graph.links.len() > MOST_AT_ONCE && matches!(opening, Some(NodeRole::Assumption | NodeRole::Case))
}

/// For each link, whether it is on the main line. In a large net that leads back from the end of each
/// case, or from the contradiction, always to the latest fact. Anything smaller is all main line.
pub(crate) fn main_line(graph: &Graph) -> Vec<bool> {
    let mut on_line = vec![!is_large(graph); graph.links.len()];
    for (end, node) in graph.nodes.iter().enumerate() {
        if node.role != Some(NodeRole::End) && end + 1 != graph.nodes.len() {
            continue;
        }
        let mut reached = end;
        while let Some(link) = latest_link_into(graph, reached) {
            on_line[link] = true;
            reached = graph.links[link].from;
        }
    }
    on_line
}

pub(crate) fn latest_link_into(graph: &Graph, node: usize) -> Option<usize> {
    let mut latest: Option<usize> = None;
    for (index, link) in graph.links.iter().enumerate() {
        let is_later = latest.is_none_or(|known| graph.links[known].from < link.from);
        if link.to == node && link.from < node && is_later {
            latest = Some(index);
        }
    }
    latest
}
