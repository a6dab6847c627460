//! After these checks every index in a step is safe to follow, and its size is bounded.

use super::flaw::{Flaw, Part, demand};
use crate::Deduction;
use crate::graph::{Because, Cause, Graph, Link, LinkKind, Row, Set, SetRole, Strike, Table};
use lens_grid::Position;

/// No list in a step may be longer. It is the most that the stored form can count.
const MOST_PARTS: usize = 4095;
/// A node may be of any size, but checking and drawing a link compares each candidate of one end with
/// each of the other.
const MOST_PAIRS: usize = 1 << 20;
const LONGEST_LABEL: usize = 15;
const MOST_TABLE_CELLS: usize = 7;

pub(super) fn check(position: &Position, deduction: &Deduction) -> Result<(), Flaw> {
    let graph = &deduction.graph;
    demand(longest_list(deduction) <= MOST_PARTS, Flaw::TooLarge)?;
    demand(graph.nodes.iter().all(|node| !node.candidates.is_empty()), Flaw::Damaged(Part::Nodes))?;
    demand(graph.links.iter().all(|link| is_whole_link(graph, link)), Flaw::Damaged(Part::Links))?;
    demand(graph.sets.iter().all(is_whole_set), Flaw::Damaged(Part::Sets))?;
    demand(has_one_cause_each(deduction), Flaw::Damaged(Part::Causes))?;
    demand(deduction.table.iter().all(|table| is_whole_table(graph, table)), Flaw::Damaged(Part::Table))?;
    demand(pairs_in_links(graph) <= MOST_PAIRS, Flaw::TooLarge)?;
    check_presence(position, deduction)
}

fn longest_list(deduction: &Deduction) -> usize {
    let Graph { nodes, links, sets, causes } = &deduction.graph;
    let rows = deduction.table.as_ref().map_or(0, |table| table.rows.len());
    let members = sets.iter().map(|set| set.members.len()).sum();
    let cited = causes.iter().map(|cause| cause.nodes.len().max(cause.sets.len()));
    cited.chain([nodes.len(), links.len(), sets.len(), causes.len(), rows, members]).max().unwrap_or(0)
}

fn pairs_in_links(graph: &Graph) -> usize {
    let size = |node: usize| graph.nodes[node].candidates.len();
    graph.links.iter().map(|link| size(link.from) * size(link.to)).fold(0, usize::saturating_add)
}

fn is_whole_link(graph: &Graph, link: &Link) -> bool {
    let joins_two_nodes = link.from != link.to && link.from.max(link.to) < graph.nodes.len();
    let has_its_reason = match link.because {
        Some(Because::Set(set)) => set < graph.sets.len(),
        Some(Because::Member(_)) => true,
        None => link.kind != LinkKind::Strong,
    };
    joins_two_nodes && has_its_reason
}

fn is_whole_set(Set { label, members, .. }: &Set) -> bool {
    let repeats_a_member = (1..members.len()).any(|at| members[..at].contains(&members[at]));
    !members.is_empty() && !repeats_a_member && label.len() <= LONGEST_LABEL
}

fn has_one_cause_each(deduction: &Deduction) -> bool {
    let graph = &deduction.graph;
    let is_whole = |cause: &Cause| {
        cause.nodes.iter().all(|&node| node < graph.nodes.len())
            && cause.sets.iter().all(|&set| set < graph.sets.len())
    };
    let mut unexplained = deduction.conclusions().targets();
    for cause in &graph.causes {
        if !is_whole(cause) || !unexplained.contains(cause.target) {
            return false;
        }
        unexplained.remove(cause.target);
    }
    // A guess has no graph, and so no cause.
    unexplained.is_empty() || *graph == Graph::default()
}

fn is_whole_table(graph: &Graph, table: &Table) -> bool {
    let is_whole = |row: &Row| {
        let cites_no_set = matches!(row.struck, Some(Strike::Set(set)) if set >= graph.sets.len());
        row.digits.len() == table.cells.len() && !cites_no_set
    };
    (1..=MOST_TABLE_CELLS).contains(&table.cells.len()) && table.rows.iter().all(is_whole)
}

fn check_presence(position: &Position, deduction: &Deduction) -> Result<(), Flaw> {
    let graph = &deduction.graph;
    let mut named = deduction.conclusions().targets() | graph.candidates_of(0..graph.nodes.len());
    if let Some(table) = &deduction.table {
        table.rows.iter().for_each(|row| named |= table.candidates(row));
    }
    if let Some(absent) = (named - *position.candidates()).iter().next() {
        return Err(Flaw::AbsentMark(absent));
    }
    let must_be_open = graph.sets.iter().filter(|set| !matches!(set.role, SetRole::Cover | SetRole::Deadly));
    for &member in must_be_open.flat_map(|set| &set.members) {
        demand(!position.options(member).is_empty(), Flaw::SolvedMember(member))?;
    }
    Ok(())
}
