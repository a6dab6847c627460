//! The passages of a long walk-through, which a reader may fold or skip.

use serde::Serialize;

use super::Sentence;
use super::phrases::fact;
use super::prose::capitalised;
use crate::proof::graph::{Graph, LinkKind, NodeRole};

/// A shorter run of sentences is quicker to read than to skip.
const FEWEST_TO_FOLD: usize = 6;

/// Sentences that belong together: a case, a supposition, or the spreading of colours. Passages nest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Passage {
    /// What it shows, in place of its sentences: "Case 1: if r1c1 is 3, then r5c5 is 2."
    pub title: String,
    /// What is only supposed while it lasts: "r1c1 is 3".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub supposing: Option<String>,
    /// The index of its first sentence.
    pub first: usize,
    /// The index of its last sentence.
    pub last: usize,
}

/// In the order that they open.
pub(crate) fn outline(graph: &Graph, sentences: &[Sentence]) -> Vec<Passage> {
    let mut passages = Vec::from_iter(spreading(graph, sentences));
    passages.extend(downfall(graph, sentences));
    let mut cases = 0;
    for (first, sentence) in sentences.iter().enumerate() {
        let (&[node], [], []) = (&sentence.nodes[..], &sentence.links[..], &sentence.targets[..]) else {
            continue;
        };
        let supposed = fact(&graph.nodes[node]);
        let last = first + length(graph, node, &sentences[first + 1..]);
        let result = || sentences[last].nodes.last().map(|&end| fact(&graph.nodes[end])).unwrap_or_default();
        let title = match graph.nodes[node].role {
            Some(NodeRole::Case) => {
                cases += 1;
                let result =
                    if last > first { format!("if {supposed}, then {}", result()) } else { result() };
                format!("Case {cases}: {result}.")
            }
            Some(NodeRole::Assumption) => format!("If {supposed}, there is a contradiction."),
            Some(NodeRole::Start) if last - first < FEWEST_TO_FOLD || node > 0 => continue,
            Some(NodeRole::Start) if sentences[last].nodes.last() == Some(&node) => {
                format!("If {supposed}, the chain leads round to where it began.")
            }
            Some(NodeRole::Start) => {
                format!("If {supposed}, then {}.", result())
            }
            _ => continue,
        };
        passages.push(Passage { title: capitalised(title), supposing: Some(supposed), first, last });
    }
    passages
}

/// How many of the `following` sentences rest on the supposition of `node`.
fn length(graph: &Graph, node: usize, following: &[Sentence]) -> usize {
    let mut open = 1;
    let is_past_it = |sentence: &Sentence| {
        if !sentence.links.is_empty() {
            return graph.nodes[node].role == Some(NodeRole::Start) && sentence.nodes.is_empty();
        }
        match sentence.nodes.first().and_then(|&node| graph.nodes[node].role) {
            _ if !sentence.targets.is_empty() => open = 0,
            Some(NodeRole::Assumption) => open += 1,
            _ => open -= 1,
        }
        open == 0
    };
    following.iter().position(is_past_it).unwrap_or(following.len())
}

/// Why a deadly pattern cannot stand, which a reader who knows it need not hear again.
fn downfall(graph: &Graph, sentences: &[Sentence]) -> Option<Passage> {
    let pattern = graph.nodes_with(NodeRole::Deadly).next()?;
    let length = sentences.iter().take_while(|sentence| sentence.nodes == [pattern]).count();
    let title = "Why the pattern cannot stand.".to_owned();
    (length >= FEWEST_TO_FOLD).then(|| Passage { title, supposing: None, first: 0, last: length - 1 })
}

fn spreading(graph: &Graph, sentences: &[Sentence]) -> Option<Passage> {
    graph.nodes_with(NodeRole::ColorA).next()?;
    let spreads = |it: &Sentence| it.links.iter().any(|&link| graph.links[link].kind == LinkKind::Strong);
    let last = sentences.iter().rposition(spreads).filter(|&last| last + 1 >= FEWEST_TO_FOLD)?;
    let title = "Colour along the strong links.".to_owned();
    Some(Passage { title, supposing: None, first: 0, last })
}
