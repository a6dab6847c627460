//! A step on one line, in the notation that forums use: Eureka for chains, and its relatives for the rest.

use crate::grid::{CandidateSet, CellSet, HouseSet, Member, Position};
use crate::proof::Deduction;
use crate::proof::argument::{Argument, Branching, Guardians};
use crate::proof::graph::{Because, Graph, Link, LinkKind, NodeRole, Set, SetRole, State};
use crate::words::blocks;

pub(crate) fn write(position: &Position, deduction: &Deduction, argument: &Argument) -> String {
    let graph = &deduction.graph;
    let argument = match argument {
        Argument::Single(_) | Argument::Count(_) | Argument::Overlay(_) | Argument::Table(_) => {
            pattern(position, graph, None)
        }
        Argument::Guardians(Guardians::Rectangle(rectangle)) => {
            pattern(position, graph, Some(format!("({}){}", rectangle.digits, rectangle.corners)))
        }
        Argument::Guardians(Guardians::Grave(_)) => pattern(position, graph, Some("BUG".to_owned())),
        Argument::Chain(_) | Argument::Loop(_) => eureka(graph, 0),
        Argument::Cases(cases) if cases.branching == Branching::Nets => net(graph),
        Argument::Cases(_) => cases(graph),
        Argument::Contradiction(_) => net(graph),
        Argument::Coloring(_) => colors(graph),
        Argument::Guess => "guess".to_owned(),
        Argument::Unfinished if graph.nodes.is_empty() => pattern(position, graph, None),
        Argument::Unfinished => eureka(graph, 0),
    };
    let placed = deduction.placements.iter().map(|placed| format!("{}={}", placed.cell, placed.digit));
    let removed = deduction.eliminations.groups().map(|group| format!("{}<>{}", group.cells, group.digit));
    let conclusions = placed.chain(removed).collect::<Vec<_>>().join(", ");
    if conclusions.is_empty() { argument } else { format!("{argument} => {conclusions}") }
}

/// `r1c357`, or box and positions (`b7p148`) where rows and columns would need a comma.
fn place(cells: CellSet) -> String {
    let plain = cells.to_string();
    match (cells.shared_houses() & HouseSet::BOXES).first().filter(|_| plain.contains(',')) {
        Some(block) => {
            let inside = block.cells().iter().zip('1'..='9').filter(|&(cell, _)| cells.contains(cell));
            format!("{}p{}", HouseSet::from(block), inside.map(|(_, position)| position).collect::<String>())
        }
        None => plain,
    }
}

/// `(5)r3c4`.
fn term(candidates: CandidateSet) -> String {
    let terms = blocks(candidates).into_iter().map(|(digits, cells)| format!("({digits}){}", place(cells)));
    terms.collect::<Vec<_>>().join(",")
}

/// The cells of a strong link that lies within a cell or a set.
fn host(graph: &Graph, link: &Link) -> Option<CellSet> {
    match link.because.filter(|_| link.kind == LinkKind::Strong)? {
        Because::Member(Member::Cell(cell)) => Some(cell.into()),
        Because::Member(Member::House(..)) => None,
        Because::Set(set) => Some(graph.sets[set].cells()),
    }
}

/// The chain that runs on from node `start`.
fn eureka(graph: &Graph, start: usize) -> String {
    let onward = |node: usize| {
        graph.links.iter().find(|link| link.from == node && (link.to > node || link.to == start))
    };
    let digits = |node: usize| graph.nodes[node].candidates.digits();
    let (mut line, mut node) = (String::new(), start);
    loop {
        match onward(node).and_then(|link| Some((link.to, host(graph, link)?))).filter(|&(to, _)| to > node) {
            Some((to, cells)) => {
                line += &format!("({}={}){}", digits(node), digits(to), place(cells));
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

fn cases(graph: &Graph) -> String {
    graph.nodes_with(NodeRole::Case).map(|case| eureka(graph, case)).collect::<Vec<_>>().join(" || ")
}

/// The digits that a net places, in order, with its inner suppositions in brackets.
fn net(graph: &Graph) -> String {
    let mut line = String::new();
    for (index, node) in graph.nodes.iter().enumerate() {
        let term = term(node.candidates);
        line += &match (node.role, node.state) {
            _ if index == 0 => term,
            (Some(NodeRole::Case), _) => format!(" || {term}"),
            (Some(NodeRole::Assumption), _) => format!(" -> [{term}"),
            (Some(NodeRole::Contradiction), _) => format!(" -> {term} impossible"),
            (Some(NodeRole::Refuted), _) => "]".to_owned(),
            (_, Some(State::On)) => format!(" -> {term}"),
            _ => continue,
        };
    }
    line
}

fn colors(graph: &Graph) -> String {
    let class = |role: NodeRole| {
        let members = graph.candidates_with(role);
        (!members.is_empty()).then_some(format!("{} {}", role.color_name()?, term(members)))
    };
    let classes = [NodeRole::ColorA, NodeRole::ColorB, NodeRole::ColorC, NodeRole::ColorD];
    classes.into_iter().filter_map(class).collect::<Vec<_>>().join(" / ")
}

/// Sets side by side, with what covers them after a backslash: `(5)r17 \ c28 fin (5)r1c3`.
/// A deadly set is written as its argument names it.
fn pattern(position: &Position, graph: &Graph, deadly: Option<String>) -> String {
    let spell = |set: &Set| match (set.role, set.houses()) {
        (SetRole::Cover, houses) if houses.is_empty() => format!("\\ {}", place(set.cells())),
        (SetRole::Cover, houses) => format!("\\ {houses}"),
        (SetRole::Deadly, _) => deadly.clone().unwrap_or_default(),
        (_, houses) if houses.is_empty() => {
            format!("({}){}", position.marks_in(set.cells()), place(set.cells()))
        }
        (_, houses) => format!("({}){houses}", set.digits()),
    };
    let marked = [(NodeRole::Fin, "fin"), (NodeRole::Extra, "extra")].into_iter().flat_map(|(role, word)| {
        graph.nodes_with(role).map(move |node| format!("{word} {}", term(graph.nodes[node].candidates)))
    });
    let strong = graph.links.iter().map(|link| {
        format!("{} = {}", term(graph.nodes[link.from].candidates), term(graph.nodes[link.to].candidates))
    });
    graph.sets.iter().map(spell).chain(marked).chain(strong).collect::<Vec<_>>().join(" ")
}
