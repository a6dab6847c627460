//! Patterns, as their parts with names and semicolons: `UR(46)r47c23; guardians (3)r4c2, (5)r4c3`.

use super::{joined, place, term};
use crate::tree::COLOURS;
use lens_grid::{CellSet, HouseSet, Member, Position, by_house};
use lens_proof::argument::{
    Count, Deadly, Escape, Exclusion, Exocet, Fish, Guarded, Rectangle, Shape, SueDeCoq, WayOut,
};
use lens_proof::graph::{Graph, NodeRole};

/// `(125)r1c23`: cells with all that they hold.
fn holding(position: &Position, cells: CellSet) -> String {
    format!("({}){}", position.marks_in(cells), place(cells))
}

/// `noun` and then the items, with an s if there are several.
fn named(noun: &str, items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    format!("{} {}", keyword(noun, items.len()), items.join(", "))
}

/// Keywords are notation, which the readers know, and no language changes them.
fn keyword(noun: &str, count: usize) -> String {
    if count == 1 { noun.to_owned() } else { format!("{noun}s") }
}

pub(super) fn member(position: &Position, member: Member) -> String {
    match member {
        Member::Cell(cell) => holding(position, cell.into()),
        Member::House(digit, house) => format!("({digit}){}", HouseSet::from(house)),
    }
}

/// The forums' letter for a pair, a triple or a quad.
fn size_letter(cells: CellSet) -> char {
    ['P', 'T', 'Q'][cells.len().clamp(2, 4) - 2]
}

pub(super) fn count(position: &Position, count: &Count) -> String {
    match *count {
        Count::Intersection(it) => {
            format!("({}){}\\{}", it.digit, HouseSet::from(it.base), HouseSet::from(it.cover))
        }
        Count::NakedSubset(subset) => {
            format!("N{}{}", size_letter(subset.cells), holding(position, subset.cells))
        }
        Count::HiddenSubset(subset) => {
            let (cells, house) = (place(subset.cells), HouseSet::from(subset.house));
            format!("H{}({}){cells} in {house}", size_letter(subset.cells), subset.digits)
        }
        Count::Balance(ref balance) => {
            format!("base {}; covers {}", members(&balance.base), members(&balance.cover))
        }
        Count::Fireworks(it) => format!("fireworks ({}){}; tips {}", it.digits, it.corner, it.tips),
        Count::Exocet(ref exocet) => {
            let half = |it: &Exocet| {
                format!("base {}; targets {}, {}", holding(position, it.base), it.targets[0], it.targets[1])
            };
            let halves = joined([exocet].into_iter().chain(exocet.twin.as_deref()).map(half), "; ");
            format!("{halves}; cross-lines {}", exocet.cross_lines)
        }
        Count::Fish(it) => fish(position, it),
        Count::BentSubset(subset) => {
            format!(
                "bent set {}; certain {}",
                holding(position, subset.bend.cells()),
                term(subset.certain.into())
            )
        }
        Count::SueDeCoq(SueDeCoq(bend)) => {
            let [first, second] = [0, 1].map(|side| {
                format!(
                    "{} {}",
                    ["row", "column", "box"][bend.houses[side].kind() as usize],
                    holding(position, bend.arms[side])
                )
            });
            format!("crossing {}; {first}; {second}", holding(position, bend.pivot))
        }
    }
}

/// `(38)r2, (27)b1, r5c5`.
fn members(members: &[Member]) -> String {
    let cells: CellSet = members.iter().filter(|it| it.house().is_none()).map(|it| it.cells()).collect();
    let in_houses =
        by_house(members).into_iter().map(|(house, digits)| format!("({digits}){}", HouseSet::from(house)));
    joined(in_houses.chain((!cells.is_empty()).then(|| cells.to_string())), ", ")
}

/// By the letters that forums know it by.
pub(super) fn deadly(deadly: &Deadly) -> String {
    let kind = match deadly.shape {
        Shape::Grave => return "BUG".to_owned(),
        Shape::BrokenWing(houses) => {
            return format!("broken wing ({}){} in {houses}", deadly.digits, deadly.cells);
        }
        Shape::Rectangle => "UR",
        Shape::UniqueLoop => "UL",
        Shape::ExtendedRectangle => "XR",
        Shape::Oddagon => "oddagon ",
        Shape::Tridagon => "tridagon ",
    };
    format!("{kind}({}){}", deadly.digits, deadly.cells)
}

pub(super) fn guarded(position: &Position, graph: &Graph, guarded: &Guarded) -> String {
    let way = match guarded.way {
        WayOut::OneCell | WayOut::Seen => String::new(),
        WayOut::Subset(cells) => format!("; subset with {}", holding(position, cells)),
        WayOut::Link(..) => format!("; {}", strong_links(graph)),
    };
    format!("{}; {}{way}", deadly(&guarded.deadly), guardians(graph))
}

fn strong_links(graph: &Graph) -> String {
    let end = |node: usize| term(graph.nodes[node].candidates);
    named("strong link", graph.links.iter().map(|link| format!("{} = {}", end(link.from), end(link.to))))
}

fn fish(position: &Position, fish: Fish) -> String {
    let mut line = format!("({}){}\\{}", fish.digit, fish.base, fish.cover);
    let endo = fish.endo_fins(position);
    for (noun, fins) in [("fin", fish.fins(position) - endo), ("endo fin", endo)] {
        if !fins.is_empty() {
            line += &format!("; {} {}", keyword(noun, fins.len()), place(fins));
        }
    }
    line
}

pub(super) fn exclusion(position: &Position, exclusion: &Exclusion) -> String {
    let base = joined(exclusion.base.iter().map(|cell| holding(position, cell.into())), ", ");
    let excluders = exclusion.excluders.iter().map(|excluder| holding(position, excluder.cells));
    format!("base {base}; {}", named("excluder", excluders))
}

pub(super) fn guardians(graph: &Graph) -> String {
    named("guardian", graph.nodes_with(NodeRole::Extra).map(|node| term(graph.nodes[node].candidates)))
}

pub(super) fn rectangle(position: &Position, graph: &Graph, rectangle: &Rectangle) -> String {
    let kind = if rectangle.corners.is_subset(position.open()) { "UR" } else { "AR" };
    let escape = match rectangle.escape {
        Escape::OneCell | Escape::OneDigit => guardians(graph),
        Escape::Subset(cells) => format!("{}; subset with {}", guardians(graph), holding(position, cells)),
        Escape::InRoof(..) | Escape::InLines(..) | Escape::AroundCorner(..) => strong_links(graph),
    };
    format!("{kind}({}){}; {escape}", rectangle.digits, rectangle.corners)
}

pub(super) fn colors(graph: &Graph) -> String {
    let class = |(role, name): (NodeRole, &str)| {
        let members = graph.candidates_with(role);
        (!members.is_empty()).then(|| format!("{name} {}", term(members)))
    };
    let classes = [NodeRole::ColorA, NodeRole::ColorB, NodeRole::ColorC, NodeRole::ColorD];
    joined(classes.into_iter().zip(COLOURS).filter_map(class), "; ")
}
