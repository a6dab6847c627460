//! The link graph. Its conclusions follow from its links and sets plus one rule:
//! no cell holds two digits, and no house holds a digit twice.
//!
//! The order of the enums' cases is part of the stored form. Add new cases at the end.

use serde::{Deserialize, Serialize};

use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, Group, House, HouseSet, Member, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// In reading order.
    pub links: Vec<Link>,
    pub sets: Vec<Set>,
    /// For each conclusion, what brings it about.
    pub causes: Vec<Cause>,
}

/// True when any of its candidates is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GraphNode"))]
pub struct Node {
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Candidate>"))]
    pub candidates: CandidateSet,
    /// As the walk-through reaches it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub state: Option<State>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub role: Option<NodeRole>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum State {
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum NodeRole {
    Start,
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
    Fin,
    /// The candidates that would make a second solution.
    Deadly,
    /// A way out of a deadly pattern.
    Extra,
    ColorA,
    ColorB,
    ColorC,
    ColorD,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub kind: LinkKind,
    /// Every strong link has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub because: Option<Because>,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Because {
    Member(Member),
    Set(usize),
}

impl Because {
    pub fn member(self) -> Option<Member> {
        if let Self::Member(member) = self { Some(member) } else { None }
    }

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
    pub role: SetRole,
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum SetRole {
    Als,
    /// A fish's base houses, a subset, a stem, or the cells that an exclusion enumerates.
    Base,
    Excluder,
    /// The cells of a uniqueness pattern.
    Deadly,
    /// Only shaded; it takes no part in the proof.
    Cover,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cause {
    pub target: Candidate,
    pub nodes: Vec<usize>,
    pub sets: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Table {
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Member>"))]
    pub cells: Vec<Cell>,
    pub rows: Vec<Row>,
}

/// One digit for each of the table's cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row {
    #[cfg_attr(feature = "typescript", ts(as = "Vec<u8>"))]
    pub digits: Vec<Digit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub struck: Option<Strike>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Strike {
    Repeat,
    Set(usize),
}

impl Table {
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

    pub fn houses(&self) -> HouseSet {
        self.members.iter().filter_map(|member| member.house()).collect()
    }

    /// Every pencil mark that could fill a member.
    pub fn candidates(&self, position: &Position) -> CandidateSet {
        self.members.iter().fold(CandidateSet::EMPTY, |all, &member| all | position.options(member))
    }
}

impl Member {
    pub fn of_cells(cells: CellSet) -> Vec<Self> {
        cells.iter().map(Self::Cell).collect()
    }

    pub fn of_houses(digits: impl IntoIterator<Item = Digit>, houses: HouseSet) -> Vec<Self> {
        let in_houses = |digit: Digit| houses.iter().map(move |house: House| Self::House(digit, house));
        digits.into_iter().flat_map(in_houses).collect()
    }
}

impl Graph {
    /// The cells and houses that the proof rests on, each once.
    pub fn premises(&self) -> Vec<Member> {
        let proving = self.sets.iter().filter(|set| set.role != SetRole::Cover);
        let in_links = self.links.iter().filter_map(|link| link.because?.member());
        let members = proving.flat_map(|set| set.members.iter().copied()).chain(in_links);
        let mut members = crate::sorted_by_key(members, |member| member.index());
        members.dedup();
        members
    }

    pub fn add_node(
        &mut self,
        candidates: impl Into<CandidateSet>,
        state: impl Into<Option<State>>,
        role: impl Into<Option<NodeRole>>,
    ) -> usize {
        self.nodes.push(Node { candidates: candidates.into(), state: state.into(), role: role.into() });
        self.nodes.len() - 1
    }

    pub fn add_strong(&mut self, from: usize, to: usize, because: Because) {
        self.links.push(Link { from, to, kind: LinkKind::Strong, because: Some(because) });
    }

    pub fn add_weak(&mut self, from: usize, to: usize) {
        self.links.push(Link { from, to, kind: LinkKind::Weak, because: None });
    }

    pub fn add_set(&mut self, role: SetRole, members: Vec<Member>) -> usize {
        self.sets.push(Set { label: String::new(), role, members });
        self.sets.len() - 1
    }

    /// Adds cells as a set with the next free letter, unless they are such a set already.
    pub fn add_lettered_set(&mut self, role: SetRole, cells: CellSet) -> usize {
        self.sets.iter().position(|set| set.role == role && set.cells() == cells).unwrap_or_else(|| {
            let taken = self.sets.iter().filter(|set| !set.label.is_empty()).count();
            let label = ('A'..='Z').nth(taken).map_or_else(|| format!("S{taken}"), String::from);
            self.sets.push(Set { label, role, members: Member::of_cells(cells) });
            self.sets.len() - 1
        })
    }

    /// Records what brings about each of `targets` that has no cause yet.
    pub fn add_cause(&mut self, targets: impl Into<CandidateSet>, nodes: &[usize], sets: &[usize]) {
        let explained: CandidateSet = self.causes.iter().map(|cause| cause.target).collect();
        for target in (targets.into() - explained).iter() {
            self.causes.push(Cause { target, nodes: nodes.to_vec(), sets: sets.to_vec() });
        }
    }

    pub fn nodes_with(&self, role: NodeRole) -> impl Iterator<Item = usize> + Clone {
        (0..self.nodes.len()).filter(move |&node| self.nodes[node].role == Some(role))
    }

    pub fn sets_with(&self, role: SetRole) -> impl Iterator<Item = usize> + Clone {
        (0..self.sets.len()).filter(move |&set| self.sets[set].role == role)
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
