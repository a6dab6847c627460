//! A net as implications. All that a digit rests on stands before its arrow:
//! `(1)r1c1 -> (2)r1c5; (1)r1c1 -> (3)r5c1; (2)r1c5 & (3)r5c1 -> r5c5 empty`.

use super::{joined, term};
use lens_grid::{HouseSet, Member};
use lens_proof::argument::Lock;
use lens_proof::graph::{Because, Graph, LinkKind, NodeRole, SetRole, State};

pub(super) fn implications(graph: &Graph) -> String {
    let mut line = String::new();
    // The node that the line ends on, from which it may run on.
    let mut latest = 0;
    for (index, node) in graph.followed().iter().enumerate() {
        let written = fact(graph, index);
        line += &match (node.role, node.state) {
            _ if index == 0 => written,
            (Some(NodeRole::Case), _) => format!(" || {written}"),
            (Some(NodeRole::Assumption), _) => format!("; [{written}"),
            (Some(NodeRole::Refuted), _) => format!("] -> {written}"),
            (_, Some(State::On)) => match &grounds(graph, index)[..] {
                [only] if *only == latest => format!(" -> {written}"),
                grounds => {
                    format!("; {} -> {written}", joined(grounds.iter().map(|&it| fact(graph, it)), " & "))
                }
            },
            _ => continue,
        };
        latest = index;
    }
    line
}

fn fact(graph: &Graph, node: usize) -> String {
    let written = term(graph.nodes[node].candidates);
    match graph.nodes[node].role {
        Some(NodeRole::Refuted) => format!("not {written}"),
        Some(NodeRole::Contradiction) => {
            match graph.links.iter().filter(|link| link.to == node).find_map(|link| link.because) {
                Some(Because::Member(Member::Cell(cell))) => format!("{cell} empty"),
                Some(Because::Member(Member::House(digit, house))) => {
                    format!("no {digit} in {}", HouseSet::from(house))
                }
                Some(Because::Set(set)) if graph.sets[set].role == SetRole::Deadly => {
                    "no guardian".to_owned()
                }
                Some(Because::Set(set)) => format!("{} short of digits", graph.sets[set].cells()),
                None => written,
            }
        }
        _ => written,
    }
}

/// The true and the refuted nodes that rule out the node's other options, in order.
fn grounds(graph: &Graph, node: usize) -> Vec<usize> {
    let mut is_ground = vec![false; graph.nodes.len()];
    let own = Lock::before(graph, node).nodes.start..node + 1;
    for link in graph.links.iter().filter(|link| own.contains(&link.to) && !own.contains(&link.from)) {
        let excluder = graph.links.iter().find(|weak| weak.kind == LinkKind::Weak && weak.to == link.from);
        is_ground[excluder.map_or(link.from, |weak| weak.from)] = true;
    }
    (0..is_ground.len()).filter(|&node| is_ground[node]).collect()
}
