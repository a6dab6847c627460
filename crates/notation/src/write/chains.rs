//! Eureka.

use super::{place, term};
use lens_grid::{CellSet, Member, Position};
use lens_proof::graph::{Because, Graph, Link, LinkKind, SetRole};

/// The cells of a strong link that lies within a cell or a set.
fn host(graph: &Graph, link: &Link) -> Option<CellSet> {
    match link.because.filter(|_| link.kind == LinkKind::Strong)? {
        Because::Member(Member::Cell(cell)) => Some(cell.into()),
        Because::Member(Member::House(..)) => None,
        Because::Set(set) => Some(graph.sets[set].cells()).filter(|_| graph.sets[set].role == SetRole::Als),
    }
}

/// The chain that runs on from node `start`.
pub(super) fn eureka(position: &Position, graph: &Graph, start: usize) -> String {
    let onward = |node: usize| {
        graph.links.iter().find(|link| link.from == node && (link.to > node || link.to == start))
    };
    let digits = |node: usize| graph.nodes[node].candidates.digits();
    let (mut line, mut node) = (String::new(), start);
    loop {
        match onward(node).and_then(|link| Some((link.to, host(graph, link)?))).filter(|&(to, _)| to > node) {
            Some((to, cells)) => {
                // The digit that carries on comes last, next to its link.
                let others = position.marks_in(cells) - digits(node) - digits(to);
                line += &format!("({}={others}{}){}", digits(node), digits(to), place(cells));
                node = to;
            }
            None => line += &term(graph.nodes[node].candidates),
        }
        match onward(node) {
            None => return line,
            Some(link) if link.to == start => return line + " - loop",
            Some(link) => {
                line += if link.kind == LinkKind::Weak { " - " } else { " = " };
                node = link.to;
            }
        }
    }
}
