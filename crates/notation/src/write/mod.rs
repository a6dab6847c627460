//! A step on one line, in the notation that forums use: Eureka for chains, implications for nets, and
//! named parts for the rest.

mod chains;
mod nets;
mod patterns;

use lens_grid::{CandidateSet, CellSet, Conclusions, HouseSet, Position, blocks};
use lens_proof::Deduction;
use lens_proof::argument::{Argument, Branching, Cases, Guardians, Stem};
use lens_proof::graph::{Graph, NodeRole};

/// A deduction that holds in `position`, and makes that argument there.
pub fn write(position: &Position, deduction: &Deduction, argument: &Argument) -> String {
    let graph = &deduction.graph;
    let argument = match argument {
        Argument::Single(single) => patterns::member(position, single.member),
        Argument::Count(count) => patterns::count(position, count),
        Argument::Overlay(overlay) => format!("templates ({}){}", overlay.digit, overlay.rows(position)),
        Argument::Table(exclusion) => patterns::exclusion(position, exclusion),
        Argument::Guardians(Guardians::Rectangle(rectangle)) => {
            patterns::rectangle(position, graph, rectangle)
        }
        Argument::Guardians(Guardians::Grave(_)) => format!("BUG; {}", patterns::guardians(graph)),
        Argument::Chain(_) | Argument::Loop(_) => chains::eureka(position, graph, 0),
        Argument::Guardians(Guardians::Guarded(guarded)) => patterns::guarded(position, graph, guarded),
        Argument::HiddenChain(chain) => {
            let set = format!("AHS({}){}", chain.digits, HouseSet::from(chain.house));
            format!("{set}: {}", chains::eureka(position, graph, 0))
        }
        Argument::Cases(cases) => branches(position, graph, cases),
        Argument::Contradiction(net) => match &net.deadly {
            Some(deadly) => format!("{}: {}", patterns::deadly(deadly), nets::implications(graph)),
            None => nets::implications(graph),
        },
        Argument::Coloring(_) => patterns::colors(graph),
        Argument::Guess => "guess".to_owned(),
        Argument::Unfinished if graph.nodes.is_empty() => String::new(),
        Argument::Unfinished => chains::eureka(position, graph, 0),
    };
    let placed = deduction.placements.iter().map(|placed| format!("{}={}", placed.cell, placed.digit));
    let removed = deduction.eliminations.groups().map(|group| format!("{}<>{}", group.cells, group.digit));
    let conclusions = joined(placed.chain(removed), ", ");
    if conclusions.is_empty() { argument } else { format!("{argument} => {conclusions}") }
}

fn branches(position: &Position, graph: &Graph, cases: &Cases) -> String {
    let branches = match cases.branching {
        Branching::Nets => nets::implications(graph),
        _ => {
            joined(graph.nodes_with(NodeRole::Case).map(|case| chains::eureka(position, graph, case)), " || ")
        }
    };
    match &cases.stem {
        Stem::Member(_) => branches,
        Stem::Guardians(deadly) => format!("{}: {branches}", patterns::deadly(deadly)),
        Stem::Fins(fish) => format!("({}){}\\{} || {branches}", fish.digit, fish.base, fish.cover),
    }
}

/// With plus and minus signs, as many forums prefer: `+4 r1c1, -6 r5c3`.
pub fn signed(conclusions: &Conclusions) -> String {
    let placed = conclusions.placements.iter().map(|placed| format!("+{} {}", placed.digit, placed.cell));
    let removed = conclusions.eliminations.groups().map(|group| format!("-{} {}", group.digit, group.cells));
    joined(placed.chain(removed), ", ")
}

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().reduce(|text, part| text + separator + &part).unwrap_or_default()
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
    joined(terms, ",")
}
