//! Follows suppositions as a person does: one sentence for each thing that is forced, which names
//! what rules out the other options.

use super::Narrator;
use super::phrases::{is_false, is_true, marks};
use lens_grid::{CandidateSet, Member};
use lens_messages::{Arg, Message, msg};
use lens_proof::argument::Lock;
use lens_proof::graph::{Because, Link, LinkKind, NodeRole, SetRole, State};

impl Narrator<'_> {
    /// Tells every node in turn. A false one waits for the sentence that needs it.
    pub(super) fn follow_suppositions(&mut self) {
        let (mut cases, mut case, mut suppositions) = (0, None, Vec::new());
        for (node, reached) in self.graph.followed().iter().enumerate() {
            match reached.role {
                Some(NodeRole::Assumption) => {
                    suppositions.push((self.open_passage(), node));
                    let fact = self.fact(node);
                    self.say(if node == 0 { msg!(suppose, fact) } else { msg!(suppose_as_well, fact) })
                        .nodes([node]);
                }
                Some(NodeRole::Refuted) => {
                    if let Some((opening, supposed)) = suppositions.pop() {
                        self.close_supposition(opening, supposed);
                    }
                    self.say(msg!(inner_supposition_fails, fact = self.fact(node))).nodes([node]);
                }
                Some(NodeRole::Case) => {
                    if let Some((opening, supposed)) = case {
                        self.close_case(opening, cases, supposed);
                    }
                    (cases, case) = (cases + 1, Some((self.open_passage(), node)));
                    self.say(msg!(suppose_case, number = cases, fact = self.fact(node))).nodes([node]);
                }
                Some(NodeRole::Locked) if reached.state.is_some() => self.arrive_by_lock(node),
                Some(NodeRole::Locked) => {}
                _ => self.arrive_at(node),
            }
        }
        while let Some((opening, supposed)) = suppositions.pop() {
            self.close_supposition(opening, supposed);
        }
        if let Some((opening, supposed)) = case {
            self.close_case(opening, cases, supposed);
        }
    }

    fn links_into(&self, node: usize) -> Vec<usize> {
        (0..self.graph.links.len()).filter(|&link| self.graph.links[link].to == node).collect()
    }

    fn arrive_at(&mut self, node: usize) {
        let (graph, arriving) = (self.graph, self.links_into(node));
        if graph.nodes[node].state == Some(State::Off) {
            if graph.links.iter().all(|link| link.from != node) {
                arriving.into_iter().for_each(|link| self.follow(link));
            }
            return;
        }
        let Some(because) = arriving.iter().find_map(|&link| graph.links[link].because) else { return };
        // In a clash the last option is ruled out too, by a weak link into the node itself.
        let is_clash = graph.nodes[node].role == Some(NodeRole::Contradiction);
        let forcing = arriving.iter().map(|&link| &graph.links[link]).filter(|it| it.kind != LinkKind::Weak);
        let mut options: Vec<usize> = forcing.map(|link| link.from).collect();
        let mut links: Vec<usize> = options.iter().flat_map(|&option| self.links_into(option)).collect();
        links.extend(&arriving);
        options.extend(is_clash.then_some(node));

        let first = self.losses(because.member(), &options);
        let second = match is_clash {
            true => msg!(contradiction, lack = self.nothing_left(because)),
            false => self.what_is_left(because, self.candidates_of(options.iter().copied()), node),
        };
        let nodes = links.iter().map(|&link| graph.links[link].from).chain([node]);
        self.say(msg!(two_sentences, first, second)).nodes(nodes).links(links.clone()).sets(because.set());
    }

    fn arrive_by_lock(&mut self, node: usize) {
        let (graph, lock) = (self.graph, Lock::before(self.graph, node));
        let narrowing: Vec<usize> = lock.nodes.clone().flat_map(|part| self.links_into(part)).collect();
        let is_lost = |option: &usize| narrowing.iter().any(|&link| graph.links[link].from == *option);
        let options: Vec<usize> = (0..lock.nodes.start).filter(is_lost).collect();
        let mut links: Vec<usize> = options.iter().flat_map(|&option| self.links_into(option)).collect();
        links.extend(narrowing);

        let (digits, needed) = (lock.left.digits(), is_true(self.candidates(node)));
        let second = if lock.lines().is_empty() {
            msg!(leaves_subset, digits, needed, cells = lock.left.cells())
        } else {
            msg!(leaves_fish, digits, needed, lines = lock.lines(), count = lock.members.len())
        };
        let nodes = links.iter().map(|&link| graph.links[link].from).chain(lock.nodes.start..node + 1);
        self.say(msg!(two_sentences, second, first = self.losses(None, &options)))
            .nodes(nodes)
            .links(links.clone());
    }

    /// The options that are false, each with what rules it out.
    fn losses(&self, member: Option<Member>, options: &[usize]) -> Message {
        let each = |name: fn(CandidateSet) -> Arg| {
            let told = |&option: &usize| {
                msg!(with_cause, lost = name(self.candidates(option)), cause = self.cause(option))
            };
            Arg::list(options.iter().map(told))
        };
        match member {
            Some(Member::Cell(cell)) => {
                msg!(cell_loses, cell, options = each(|option| option.digits().into()))
            }
            Some(Member::House(digit, house)) => {
                msg!(house_loses, digit, house, options = each(|option| option.cells().into()))
            }
            None => msg!(set_loses, options = each(|option| msg!(fact, fact = is_false(option)).into())),
        }
    }

    /// What makes an option false: "it sees the 3 in r1c1", "it is 5".
    fn cause(&self, option: usize) -> Message {
        let excludes = |link: &&Link| link.to == option && link.kind == LinkKind::Weak;
        let Some(link) = self.graph.links.iter().find(excludes) else { return msg!(cause_above) };
        let (cause, lost) = (self.candidates(link.from), self.candidates(option));
        let count = lost.len();
        match cause.digits().single() {
            _ if cause.cells() == lost.cells() => msg!(cause_in_cell, digits = cause.digits()),
            Some(digit) if cause.len() > 1 => msg!(cause_group, count, digit, cells = cause.cells()),
            _ => msg!(cause_marks, count, marks = marks(cause)),
        }
    }

    fn what_is_left(&self, because: Because, lost: CandidateSet, node: usize) -> Message {
        let left = self.candidates(node);
        match because {
            Because::Member(Member::Cell(cell)) => msg!(last_digit, cell, digits = left.digits()),
            Because::Member(Member::House(..)) => msg!(last_place, fact = is_true(left)),
            Because::Set(set) => msg!(follow, why = self.why_in_set(set, lost), fact = is_true(left)),
        }
    }

    /// What a contradiction leaves.
    pub(super) fn nothing_left(&self, because: Because) -> Message {
        match because {
            Because::Member(Member::Cell(cell)) => msg!(lack_in_cell, cell),
            Because::Member(Member::House(digit, house)) => msg!(lack_in_house, house, digit),
            Because::Set(set) => {
                let (role, set) = (self.graph.sets[set].role, self.set_name(&self.graph.sets[set]));
                if role == SetRole::Deadly { msg!(lack_of_guardian, set) } else { msg!(lack_in_set, set) }
            }
        }
    }
}
