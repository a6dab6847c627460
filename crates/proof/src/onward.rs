//! The links that could come next in a chain that someone is building.

use lens_grid::{CandidateSet, Digit, Group, HouseSet, Member, Position};

fn as_group(candidates: CandidateSet) -> Option<Group> {
    let digit = candidates.digits().single()?;
    let cells = candidates[digit];
    (cells.len() == 1 || cells.is_aligned()).then(|| digit.among(cells))
}

/// All that a cell or a house has besides `node`, wherever that is one node.
fn strongly_linked(position: &Position, node: Group) -> impl Iterator<Item = Group> {
    let houses = node.cells.shared_houses().iter().map(move |house| Member::House(node.digit, house));
    let members = node.cells.single().map(Member::Cell).into_iter().chain(houses);
    members.filter_map(move |member| as_group(position.options(member) - node.into()))
}

/// Every candidate, and every digit's places where a line crosses a box.
fn every_node(position: &Position) -> impl Iterator<Item = Group> {
    let crossings = HouseSet::BOXES
        .iter()
        .flat_map(|block| block.crossings().iter().map(move |line| block.cells() & line.cells()));
    let groups = crossings.flat_map(move |cells| Digit::all().map(move |digit| position.group(digit, cells)));
    position.candidates().iter().map(Group::from).chain(groups.filter(|group| group.cells.len() > 1))
}

/// The nodes that could follow those of a chain that starts with a strong link. A weak link is offered
/// only where a strong one leads on from it.
pub fn next_links(position: &Position, chain: &[CandidateSet]) -> Vec<CandidateSet> {
    let Some(last) = chain.last().and_then(|&last| as_group(last)) else { return Vec::new() };
    let used = chain.iter().fold(CandidateSet::EMPTY, |all, &node| all | node);
    let is_new = |node: &Group| (used & (*node).into()).is_empty();
    let onward: Vec<Group> = if chain.len() % 2 == 1 {
        strongly_linked(position, last).filter(is_new).collect()
    } else {
        let leads_on = |node: &Group| strongly_linked(position, *node).any(|next| is_new(&next));
        every_node(position).filter(|&node| last.excludes(node)).filter(is_new).filter(leads_on).collect()
    };
    let mut nodes: Vec<CandidateSet> = Vec::new();
    for node in onward.into_iter().map(CandidateSet::from) {
        if !nodes.contains(&node) {
            nodes.push(node);
        }
    }
    nodes
}
