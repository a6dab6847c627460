//! Every way to change one field of a proof. Lists are changed at every index; values are drawn by seed.

use lens_model::graph::{Because, LinkKind, NodeRole, SetRole, State, Strike};
use lens_model::{Candidate, CandidateSet, Cell, Deduction, Digit, Member, Position, Technique, Variant};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

const VARIANTS: [Variant; 22] = {
    use Variant::*;
    [
        Type1,
        Type2,
        Type3,
        Type4,
        Type5,
        Type6,
        Locked,
        Finned,
        Sashimi,
        Grouped,
        Trap,
        Wrap,
        Simplest,
        DoublyLinked,
        Loop,
        ProvesStart,
        Cell,
        House,
        Contradiction,
        BranchingXy,
        Nested,
        Guardians,
    ]
};
const NODE_ROLES: [NodeRole; 14] = {
    use NodeRole::*;
    [
        Start,
        End,
        Assumption,
        Refuted,
        Contradiction,
        Case,
        Locked,
        Fin,
        Deadly,
        Extra,
        ColorA,
        ColorB,
        ColorC,
        ColorD,
    ]
};
const SET_ROLES: [SetRole; 6] =
    [SetRole::Als, SetRole::Base, SetRole::Excluder, SetRole::Deadly, SetRole::Cover, SetRole::Ahs];

pub struct Mutants<'a> {
    position: &'a Position,
    original: &'a Deduction,
    random: TestRng,
    /// Each with the field that was changed.
    made: Vec<(&'static str, Deduction)>,
}

fn or_none<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    values.into_iter().map(Some).chain([None])
}

impl<'a> Mutants<'a> {
    pub fn of(position: &'a Position, original: &'a Deduction, seed: u8) -> Vec<(&'static str, Deduction)> {
        let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut mutants = Self { position, original, random, made: Vec::new() };
        mutants.names();
        mutants.conclusions();
        (0..original.graph.nodes.len()).for_each(|node| mutants.node(node));
        (0..original.graph.links.len()).for_each(|link| mutants.link(link));
        (0..original.graph.sets.len()).for_each(|set| mutants.set(set));
        (0..original.graph.causes.len()).for_each(|cause| mutants.cause(cause));
        mutants.additions();
        mutants.table();
        mutants.made
    }

    fn change(&mut self, field: &'static str, change: impl FnOnce(&mut Deduction)) {
        let mut mutant = self.original.clone();
        change(&mut mutant);
        if mutant != *self.original {
            self.made.push((field, mutant));
        }
    }

    /// An index into a list of that length, or one past its end.
    fn index(&mut self, length: usize) -> usize {
        self.random.random_range(0..=length)
    }

    fn one_of(&mut self, candidates: CandidateSet) -> Candidate {
        candidates.iter().nth(self.index(candidates.len() - 1)).unwrap()
    }

    /// Pencil marks only, because anything else is refused for not being there.
    fn mark(&mut self) -> Candidate {
        self.one_of(*self.position.candidates())
    }

    fn member(&mut self) -> Member {
        self.mark().members()[self.index(3)]
    }

    fn names(&mut self) {
        for technique in Technique::all() {
            self.change("technique", |it| it.technique = technique);
            self.change("also", |it| it.also.insert(technique));
        }
        or_none(VARIANTS).for_each(|variant| self.change("variant", |it| it.variant = variant));
    }

    fn conclusions(&mut self) {
        for target in self.position.candidates().iter() {
            let with_cause = |it: &mut Deduction| {
                let (nodes, sets) =
                    it.graph.causes.first().map(|c| (c.nodes.clone(), c.sets.clone())).unwrap_or_default();
                it.graph.add_cause(target, &nodes, &sets);
            };
            self.change("eliminations", |it| {
                it.eliminations.insert(target);
                with_cause(it);
            });
            self.change("placements", |it| {
                it.placements.insert(target);
                with_cause(it);
            });
        }
        self.change("conclusions", |it| std::mem::swap(&mut it.placements, &mut it.eliminations));
    }

    fn node(&mut self, node: usize) {
        let (mark, own) = (self.mark(), self.one_of(self.original.graph.nodes[node].candidates));
        self.change("node candidates", |it| it.graph.nodes[node].candidates = mark.into());
        self.change("node candidates", |it| it.graph.nodes[node].candidates.insert(mark));
        self.change("node candidates", |it| it.graph.nodes[node].candidates.remove(own));
        for state in or_none([State::On, State::Off]) {
            self.change("node state", |it| it.graph.nodes[node].state = state);
        }
        or_none(NODE_ROLES).for_each(|role| self.change("node role", |it| it.graph.nodes[node].role = role));
        self.change("nodes", |it| _ = it.graph.nodes.remove(node));
    }

    fn link(&mut self, link: usize) {
        let graph = &self.original.graph;
        let (node, member, set) =
            (self.index(graph.nodes.len()), self.member(), self.index(graph.sets.len()));
        self.change("link from", |it| it.graph.links[link].from = node);
        self.change("link to", |it| it.graph.links[link].to = node);
        self.change("link direction", |it| {
            let link = &mut it.graph.links[link];
            std::mem::swap(&mut link.from, &mut link.to);
        });
        for kind in [LinkKind::Strong, LinkKind::Weak, LinkKind::Forced] {
            self.change("link kind", |it| it.graph.links[link].kind = kind);
        }
        for because in or_none([Because::Member(member), Because::Set(set)]) {
            self.change("link because", |it| it.graph.links[link].because = because);
        }
        self.change("links", |it| _ = it.graph.links.remove(link));
    }

    fn set(&mut self, set: usize) {
        let (member, at) = (self.member(), self.index(self.original.graph.sets[set].members.len() - 1));
        self.change("set label", |it| it.graph.sets[set].label = "Q".into());
        self.change("set label", |it| it.graph.sets[set].label.clear());
        SET_ROLES.into_iter().for_each(|role| self.change("set role", |it| it.graph.sets[set].role = role));
        self.change("set members", |it| it.graph.sets[set].members[at] = member);
        self.change("set members", |it| it.graph.sets[set].members.push(member));
        self.change("set members", |it| drop(it.graph.sets[set].members.drain(at..=at)));
        self.change("sets", |it| drop(it.graph.sets.remove(set)));
    }

    fn cause(&mut self, cause: usize) {
        let graph = &self.original.graph;
        let (mark, node, set) = (self.mark(), self.index(graph.nodes.len()), self.index(graph.sets.len()));
        self.change("cause target", |it| it.graph.causes[cause].target = mark);
        self.change("cause nodes", |it| it.graph.causes[cause].nodes.push(node));
        self.change("cause nodes", |it| {
            it.graph.causes[cause].nodes.iter_mut().take(1).for_each(|it| *it = node)
        });
        self.change("cause nodes", |it| it.graph.causes[cause].nodes.clear());
        self.change("cause sets", |it| it.graph.causes[cause].sets.push(set));
        self.change("cause sets", |it| it.graph.causes[cause].sets.clear());
        self.change("causes", |it| drop(it.graph.causes.remove(cause)));
    }

    fn additions(&mut self) {
        let (mark, member) = (self.mark(), self.member());
        for role in or_none(NODE_ROLES) {
            for state in or_none([State::On, State::Off]) {
                self.change("nodes", |it| _ = it.graph.add_node(mark, state, role));
            }
        }
        SET_ROLES
            .into_iter()
            .for_each(|role| self.change("sets", |it| _ = it.graph.add_set(role, vec![member])));
        self.change("every state", |it| {
            let flipped = |state: State| if state == State::On { State::Off } else { State::On };
            it.graph.nodes.iter_mut().for_each(|node| node.state = node.state.map(flipped));
        });
        self.change("graph", |it| it.graph = Default::default());
    }

    fn table(&mut self) {
        let Some(table) = &self.original.table else { return };
        let (cell, digit): (Cell, Digit) = (self.mark().cell, self.mark().digit);
        self.change("table", |it| it.table = None);
        self.change("table cells", |it| it.table.as_mut().unwrap().cells[0] = cell);
        for row in 0..table.rows.len() {
            self.change("table rows", |it| drop(it.table.as_mut().unwrap().rows.remove(row)));
            self.change("row digits", |it| it.table.as_mut().unwrap().rows[row].digits[0] = digit);
            let set = self.index(self.original.graph.sets.len());
            for struck in or_none([Strike::Repeat, Strike::Set(set)]) {
                self.change("row struck", |it| it.table.as_mut().unwrap().rows[row].struck = struck);
            }
        }
    }
}
