//! Follows suppositions as a person does: one sentence for each thing that is forced, which names
//! what rules out the other options.

use super::Narrator;
use super::phrases::{cells, is_false, is_true, marks};
use super::prose::{a_digit, agreeing, houses, list, number};
use crate::grid::{CandidateSet, Member};
use crate::proof::argument::Lock;
use crate::proof::graph::{Because, Link, LinkKind, NodeRole, SetRole, State};

impl Narrator<'_> {
    /// Tells every node in turn. A false one waits for the sentence that needs it.
    pub(super) fn follow_suppositions(&mut self) {
        let mut cases = 0;
        for (node, reached) in self.graph.followed().iter().enumerate() {
            let lead = match reached.role {
                Some(NodeRole::Assumption) if node == 0 => "Suppose".to_owned(),
                Some(NodeRole::Assumption) => "Now suppose as well that".to_owned(),
                Some(NodeRole::Refuted) => "So the inner supposition fails, and".to_owned(),
                Some(NodeRole::Case) => {
                    cases += 1;
                    format!("Case {cases}: suppose")
                }
                Some(NodeRole::Locked) => {
                    if reached.state.is_some() {
                        self.arrive_by_lock(node);
                    }
                    continue;
                }
                _ => {
                    self.arrive_at(node);
                    continue;
                }
            };
            self.say(format!("{lead} {}.", self.fact(node))).nodes([node]);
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

        let losses = self.losses(because.member(), &options);
        let result = match is_clash {
            true => format!("That leaves {}: a contradiction", self.nothing_left(because)),
            false => self.what_is_left(because, self.candidates_of(options.iter().copied()), node),
        };
        let nodes = links.iter().map(|&link| graph.links[link].from).chain([node]);
        self.say(format!("{losses}. {result}.")).nodes(nodes).links(links.clone()).sets(because.set());
    }

    fn arrive_by_lock(&mut self, node: usize) {
        let (graph, lock) = (self.graph, Lock::before(self.graph, node));
        let narrowing: Vec<usize> = lock.nodes.clone().flat_map(|part| self.links_into(part)).collect();
        let is_lost = |option: &usize| narrowing.iter().any(|&link| graph.links[link].from == *option);
        let options: Vec<usize> = (0..lock.nodes.start).filter(is_lost).collect();
        let mut links: Vec<usize> = options.iter().flat_map(|&option| self.links_into(option)).collect();
        links.extend(narrowing);

        let (digits, size) = (list(lock.left.digits(), "and"), lock.members.len());
        let pattern = if lock.lines().is_empty() {
            format!("{} with only {digits}, and they need them all", cells(lock.left.cells(), "and"))
        } else {
            format!(
                "the {digits}s of {} in {} crossing lines, one in each",
                houses(lock.lines()),
                number(size)
            )
        };
        let (losses, needed) = (self.losses(None, &options), is_true(self.candidates(node)));
        let nodes = links.iter().map(|&link| graph.links[link].from).chain(lock.nodes.start..node + 1);
        self.say(format!("{losses}. That leaves {pattern}, so {needed}.")).nodes(nodes).links(links.clone());
    }

    /// The options that are false, each with what rules it out.
    fn losses(&self, member: Option<Member>, options: &[usize]) -> String {
        let each = |name: &dyn Fn(CandidateSet) -> String, conjunction: &str| {
            let told =
                |&option: &usize| format!("{} ({})", name(self.candidates(option)), self.cause(option));
            list(options.iter().map(told), conjunction)
        };
        match member {
            Some(Member::Cell(cell)) => {
                format!("{cell} cannot be {}", each(&|option| list(option.digits(), "or"), "or"))
            }
            Some(Member::House(digit, house)) => {
                format!("The {digit} of {house} cannot go in {}", each(&|it| cells(it.cells(), "or"), "or"))
            }
            None => format!("Now {}", each(&is_false, "and")),
        }
    }

    /// What makes an option false: "it sees the 3 in r1c1", "it is 5".
    fn cause(&self, option: usize) -> String {
        let excludes = |link: &&Link| link.to == option && link.kind == LinkKind::Weak;
        let Some(link) = self.graph.links.iter().find(excludes) else { return "shown above".to_owned() };
        let (cause, lost) = (self.candidates(link.from), self.candidates(option));
        let sees = agreeing(lost.len(), "it sees", "they see");
        match cause.digits().single() {
            _ if cause.cells() == lost.cells() => format!("it is {}", list(cause.digits(), "or")),
            Some(digit) if cause.len() > 1 => format!("{sees} the {digit} in {}", cells(cause.cells(), "or")),
            _ => format!("{sees} {}", marks(cause)),
        }
    }

    fn what_is_left(&self, because: Because, lost: CandidateSet, node: usize) -> String {
        let left = self.candidates(node);
        match because {
            Because::Member(Member::Cell(cell)) => {
                format!("So {cell} is {}, its last digit", list(left.digits(), "or"))
            }
            Because::Member(Member::House(..)) => format!("No other place is left, so {}", is_true(left)),
            Because::Set(set) => {
                super::capitalised(format!("{}, so {}", self.why_in_set(set, lost), is_true(left)))
            }
        }
    }

    /// It completes "That leaves …".
    pub(super) fn nothing_left(&self, because: Because) -> String {
        match because {
            Because::Member(Member::Cell(cell)) => format!("no digit for {cell}"),
            Because::Member(Member::House(digit, house)) => {
                format!("{house} with no place for {}", a_digit(digit))
            }
            Because::Set(set) => {
                let set = &self.graph.sets[set];
                let lack = if set.role == SetRole::Deadly { "with no guardian" } else { "short of digits" };
                format!("{} {lack}", self.set_name(set))
            }
        }
    }
}
