//! The link graph. Its conclusions follow from its links and sets plus one rule:
//! no cell holds two digits, and no house holds a digit twice.
//!
//! Nodes, links and sets refer to each other by their places in the [`Graph`]'s lists.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use lens_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Group, HouseSet, Member, Position};

/// The proof of one deduction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Graph {
    /// In the order that the argument meets them.
    pub nodes: Vec<Node>,
    /// In reading order.
    pub links: Vec<Link>,
    /// The almost locked sets, bases and other parts of the pattern.
    pub sets: Vec<Set>,
    /// For each conclusion, what brings it about.
    pub causes: Vec<Cause>,
}

/// True when any of its candidates is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraphNode"))]
pub struct Node {
    /// At least one.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Candidate>"))]
    pub candidates: CandidateSet,
    /// As the walk-through reaches it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub state: Option<State>,
    /// What it is to the argument, if more than a link's end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub role: Option<NodeRole>,
}

/// What the argument makes of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// True.
    On,
    /// False.
    Off,
}

/// A node's part in the argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum NodeRole {
    /// The end of a chain that is supposed false.
    Start,
    /// The end of a chain or a case, which is then true.
    End,
    /// Supposed true in order to be refuted.
    Assumption,
    /// An inner assumption again, now known to be false.
    Refuted,
    /// Forced to be true although it cannot be.
    Contradiction,
    /// One option of the member that an argument branches on.
    Case,
    /// Certain to be true, by counting.
    Locked,
    /// A place of a fish's base that its cover misses.
    Fin,
    /// The candidates of a pattern that cannot stand.
    Deadly,
    /// A way out of a deadly pattern.
    Extra,
    /// One colour of the first cluster.
    ColorA,
    /// The opposite of `ColorA`.
    ColorB,
    /// One colour of a second cluster.
    ColorC,
    /// The opposite of `ColorC`.
    ColorD,
}

/// An inference from one node to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Link {
    /// An index into the nodes.
    pub from: usize,
    /// An index into the nodes. The arrow points here.
    pub to: usize,
    /// What it asserts.
    pub kind: LinkKind,
    /// Every strong link has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub because: Option<Because>,
}

/// What a link asserts about its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LinkKind {
    /// At least one end is true.
    Strong,
    /// The ends are not both true.
    Weak,
    /// `to` is true once the `from` of every forced link into it is false.
    Forced,
}

/// Why a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Because {
    /// Its ends are all the ways to fill this.
    Member(Member),
    /// The set with this index could not be filled otherwise.
    Set(usize),
}

impl Because {
    /// The cell or house, unless the reason is a set.
    pub fn member(self) -> Option<Member> {
        if let Self::Member(member) = self { Some(member) } else { None }
    }

    /// The set's index, if the reason is one.
    pub fn set(self) -> Option<usize> {
        if let Self::Set(set) = self { Some(set) } else { None }
    }
}

/// A part of a pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraphSet"))]
pub struct Set {
    /// The letter that the words and the picture know it by; empty if it needs none.
    pub label: String,
    /// Its part in the argument.
    pub role: SetRole,
    /// Each must be filled. Never empty.
    pub members: Vec<Member>,
}

/// A set's part in the argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum SetRole {
    /// An almost locked set: n cells of a house with n + 1 digits.
    Als,
    /// A fish's base houses, a subset, a stem, or the cells that an exclusion enumerates.
    Base,
    /// Cells that strike rows of an exclusion's table.
    Excluder,
    /// A pattern that cannot stand, so that one of its other candidates, its guardians, is true.
    Deadly,
    /// Only shaded; it takes no part in the proof.
    Cover,
    /// An almost hidden set: n digits that a house confines to n + 1 cells.
    Ahs,
}

/// What brings one conclusion about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cause {
    /// The candidate that is placed or removed.
    pub target: Candidate,
    /// Indexes into the nodes.
    pub nodes: Vec<usize>,
    /// Indexes into the sets.
    pub sets: Vec<usize>,
}

/// The combinations that an exclusion tries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Table {
    /// The columns.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Member>"))]
    pub cells: Vec<Cell>,
    /// Every combination of those cells' pencil marks.
    pub rows: Vec<Row>,
}

/// One digit for each of the table's cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row {
    /// In the order of the cells.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
    pub digits: Vec<Digit>,
    /// Absent if the combination is possible.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub struck: Option<Strike>,
}

/// Why a combination is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Strike {
    /// It has a digit twice in a house.
    Repeat,
    /// The set with this index could not then be filled.
    Set(usize),
}

impl Table {
    /// Each digit of `row` in its cell.
    pub fn candidates(&self, row: &Row) -> CandidateSet {
        row.digits.iter().zip(&self.cells).map(|(digit, &cell)| digit.at(cell)).collect()
    }
}

impl Node {
    /// The node as a group, if it is about one digit.
    pub fn group(&self) -> Option<Group> {
        let digit = self.candidates.digits().single()?;
        Some(digit.among(self.candidates[digit]))
    }
}

impl Set {
    /// The members that are cells.
    pub fn cells(&self) -> CellSet {
        self.members.iter().filter(|member| member.house().is_none()).map(|member| member.cells()).collect()
    }

    /// The houses of the members that are not cells.
    pub fn houses(&self) -> HouseSet {
        self.members.iter().filter_map(|member| member.house()).collect()
    }

    /// The digits of the members that are not cells.
    pub fn digits(&self) -> DigitSet {
        self.members.iter().filter_map(|member| member.digit()).collect()
    }

    /// Every pencil mark that could fill a member.
    pub fn candidates(&self, position: &Position) -> CandidateSet {
        self.members.iter().fold(CandidateSet::EMPTY, |all, &member| all | position.options(member))
    }
}

impl Graph {
    /// The cells and houses that the proof rests on, each once.
    pub fn premises(&self) -> Vec<Member> {
        let proving = self.sets.iter().filter(|set| set.role != SetRole::Cover);
        let in_links = self.links.iter().filter_map(|link| link.because?.member());
        let members = proving.flat_map(|set| set.members.iter().copied()).chain(in_links);
        let mut members = members.sorted_by_cached_key(|member| member.index()).collect_vec();
        members.dedup();
        members
    }

    /// The nodes that an argument follows one by one: all but a deadly pattern's, which comes after them.
    pub fn followed(&self) -> &[Node] {
        match &self.nodes[..] {
            [followed @ .., last] if last.role == Some(NodeRole::Deadly) && last.state.is_none() => followed,
            all => all,
        }
    }

    /// The indexes of the nodes with that role.
    pub fn nodes_with(&self, role: NodeRole) -> impl Iterator<Item = usize> + Clone {
        (0..self.nodes.len()).filter(move |&node| self.nodes[node].role == Some(role))
    }

    /// The indexes of the sets with that role.
    pub fn sets_with(&self, role: SetRole) -> impl Iterator<Item = usize> + Clone {
        (0..self.sets.len()).filter(move |&set| self.sets[set].role == role)
    }

    /// The first set with that role.
    pub fn set_with(&self, role: SetRole) -> Option<&Set> {
        self.sets.iter().find(|set| set.role == role)
    }

    /// All that the nodes with that role hold.
    pub fn candidates_with(&self, role: NodeRole) -> CandidateSet {
        self.candidates_of(self.nodes_with(role))
    }

    /// All that those nodes hold.
    pub fn candidates_of(&self, nodes: impl IntoIterator<Item = usize>) -> CandidateSet {
        nodes.into_iter().fold(CandidateSet::EMPTY, |all, node| all | self.nodes[node].candidates)
    }

    /// The cell or house that makes a link hold, where one does.
    pub fn member_behind(&self, link: &Link) -> Option<Member> {
        match link.because {
            Some(because) => because.member(),
            None => {
                let both = self.nodes[link.from].candidates | self.nodes[link.to].candidates;
                let in_house =
                    || Some(Member::House(both.digits().single()?, both.cells().shared_houses().first()?));
                both.cells().single().map(Member::Cell).or_else(in_house)
            }
        }
    }
}
