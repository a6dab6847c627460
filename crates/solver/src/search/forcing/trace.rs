//! Follows a supposition, and remembers what each consequence rests on.
//!
//! Consequences are taken cheapest first, where the cost is the number of links needed to show
//! them. The first contradiction that turns up is therefore a small one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use lens_model::{Candidate, CandidateSet, Group, Member, Position};

/// Facts are numbered in the order they were found. There are at most 81 digits to place, 162
/// groups to confine and, in a nested net, some hundreds of candidates to refute.
const MOST_FACTS: usize = 512;
/// A weak link to the false option, and a link from it to what is forced.
const LINKS_PER_BLOCKER: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Inference {
    /// A consequence rests on one earlier fact.
    Linear,
    Merging,
}

/// The numbers of the facts that something rests on, directly or not.
#[derive(Clone, Copy, Default)]
pub(super) struct Support([u64; MOST_FACTS / 64]);

impl Support {
    fn with(mut self, fact: usize) -> Self {
        self.0[fact / 64] |= 1 << (fact % 64);
        self
    }

    fn union(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(word, bits)| {
            let rest = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            rest.take_while(|&bits| bits != 0).map(move |bits| word * 64 + bits.trailing_zeros() as usize)
        })
    }
}

#[derive(Clone)]
pub(super) enum Basis<'a> {
    Supposed,
    /// Every other option of the member is false.
    Forced(Member),
    /// The fact's candidate is false: supposing it leads to this contradiction.
    Refuted(Rc<Trace<'a>>),
}

#[derive(Clone)]
pub(super) struct Fact<'a> {
    pub group: Group,
    pub basis: Basis<'a>,
    /// It includes the fact itself.
    pub support: Support,
    /// The links that this fact adds to a graph.
    weight: usize,
}

/// Something that is ready to be concluded. A clash goes before anything else of its cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pending {
    Clash(Member),
    Forced(Member, usize),
    Lemma(usize),
}

#[derive(Clone)]
pub(super) struct Trace<'a> {
    pub position: &'a Position,
    inference: Inference,
    alive: CandidateSet,
    pub facts: Vec<Fact<'a>>,
    /// For each candidate that is no longer alive, the fact that ruled it out.
    excluders: Box<[u16; Candidate::COUNT]>,
    /// The member that was left with no option, and the links that it takes to show that.
    clash: Option<(Member, usize)>,
}

type Queue = BinaryHeap<Reverse<(usize, Pending)>>;

impl<'a> Trace<'a> {
    pub fn new(position: &'a Position, inference: Inference) -> Self {
        let excluders = Box::new([0; Candidate::COUNT]);
        Self { position, inference, alive: *position.candidates(), facts: Vec::new(), excluders, clash: None }
    }

    pub fn alive(&self) -> &CandidateSet {
        &self.alive
    }

    pub fn clash(&self) -> Option<Member> {
        self.clash.map(|(member, _)| member)
    }

    pub fn links_to_clash(&self) -> Option<usize> {
        self.clash.map(|(_, links)| links)
    }

    /// The number of the fact that ruled `candidate` out.
    pub fn excluder(&self, candidate: Candidate) -> usize {
        self.excluders[candidate.index()].into()
    }

    pub fn excluder_of(&self, candidate: Candidate) -> Group {
        self.facts[self.excluder(candidate)].group
    }

    pub fn links_to_exclude(&self, candidate: Candidate) -> usize {
        self.cost(self.facts[self.excluder(candidate)].support)
    }

    fn is_linear(&self, support: Support) -> bool {
        support.iter().all(|fact| self.facts[fact].weight <= LINKS_PER_BLOCKER)
    }

    pub fn clash_is_linear(&self) -> bool {
        self.clash().is_some_and(|member| self.is_linear(self.grounds(member).0))
    }

    pub fn excludes_linearly(&self, candidate: Candidate) -> bool {
        self.is_linear(self.facts[self.excluder(candidate)].support)
    }

    /// This trace carried on with one more supposition, as far as `most_links` can show.
    pub fn supposing(&self, candidate: Candidate, most_links: usize) -> Self {
        let (mut trace, mut queue) = (self.clone(), Queue::new());
        trace.learn(candidate.into(), Basis::Supposed, Support::default(), 0, &mut queue);
        trace.run(queue, &[], most_links);
        trace
    }

    /// Carries on with candidates that `lemmas`, each this trace and one more supposition, have refuted.
    pub fn use_lemmas(&mut self, lemmas: Vec<Self>, most_links: usize) {
        let known = self.facts.len();
        let cheapest_first = lemmas
            .iter()
            .enumerate()
            .filter_map(|(i, lemma)| Some(Reverse((lemma.links_to_clash()?, Pending::Lemma(i)))));
        let queue = cheapest_first.collect();
        let lemmas: Vec<(Rc<Self>, usize)> =
            lemmas.into_iter().map(|lemma| (Rc::new(lemma), known)).collect();
        self.run(queue, &lemmas, most_links);
    }

    fn run(&mut self, mut queue: Queue, lemmas: &[(Rc<Self>, usize)], most_links: usize) {
        while let Some(Reverse((cost, pending))) = queue.pop() {
            if cost > most_links || self.facts.len() == MOST_FACTS {
                return;
            }
            match pending {
                Pending::Clash(member) => return self.clash = Some((member, cost)),
                Pending::Forced(member, options) => {
                    // If an option has gone since, a later entry speaks for the member.
                    if let Some(group) =
                        self.left_in(member).filter(|it| it.cells.len() == options && self.excludes_more(*it))
                    {
                        let (support, weight) = self.grounds(member);
                        self.learn(group, Basis::Forced(member), support, weight, &mut queue);
                    }
                }
                Pending::Lemma(index) => self.learn_lemma(&lemmas[index], cost, &mut queue),
            }
        }
    }

    fn learn_lemma(&mut self, (lemma, known): &(Rc<Self>, usize), cost: usize, queue: &mut Queue) {
        let (Some(refuted), Some(clash)) = (lemma.facts[*known].group.single(), lemma.clash()) else {
            return;
        };
        // A last option is about to be forced, and will run into the same contradiction by itself.
        if self.alive.contains(refuted)
            && refuted.members().into_iter().all(|member| self.count_left(member) > 1)
        {
            let outer = lemma
                .grounds(clash)
                .0
                .iter()
                .filter(|fact| fact < known)
                .fold(Support::default(), Support::with);
            self.learn(
                refuted.into(),
                Basis::Refuted(lemma.clone()),
                outer,
                cost.saturating_sub(self.cost(outer)),
                queue,
            );
        }
    }

    fn learn(&mut self, group: Group, basis: Basis<'a>, support: Support, weight: usize, queue: &mut Queue) {
        let number = self.facts.len();
        if number == MOST_FACTS {
            return;
        }
        let excluded =
            if matches!(basis, Basis::Refuted(_)) { group.into() } else { group.rivals() & self.alive };
        self.facts.push(Fact { group, basis, support: support.with(number), weight });
        self.alive -= excluded;
        excluded.iter().for_each(|candidate| self.excluders[candidate.index()] = number as u16);
        for member in excluded.iter().flat_map(Candidate::members) {
            let pending = match (self.count_left(member), self.left_in(member)) {
                // A member that one fact empties is a single or an intersection, and has no link to draw.
                (0, _) if self.blockers(member).len() > 1 => Pending::Clash(member),
                (options, Some(group)) if self.excludes_more(group) && self.may_force(member, number) => {
                    Pending::Forced(member, options)
                }
                _ => continue,
            };
            let (support, weight) = self.grounds(member);
            queue.push(Reverse((self.cost(support) + weight, pending)));
        }
    }

    #[inline]
    fn count_left(&self, member: Member) -> usize {
        match member {
            Member::Cell(cell) => self.alive.digits_in(cell).len(),
            Member::House(digit, house) => (self.alive[digit] & house.cells()).len(),
        }
    }

    /// The member's remaining options, if they are one candidate or one aligned group.
    #[inline]
    fn left_in(&self, member: Member) -> Option<Group> {
        match member {
            Member::Cell(cell) => Some(self.alive.digits_in(cell).single()?.at(cell).into()),
            Member::House(digit, house) => {
                let places = self.alive[digit] & house.cells();
                (places.len() <= 3 && places.is_aligned()).then_some(digit.among(places))
            }
        }
    }

    fn excludes_more(&self, group: Group) -> bool {
        let shares_cell = |only: Candidate| self.alive.digits_in(only.cell).len() > 1;
        group.cells.common_peers().meets(self.alive[group.digit]) || group.single().is_some_and(shares_cell)
    }

    fn may_force(&self, member: Member, newest: usize) -> bool {
        self.inference == Inference::Merging
            || matches!(self.blockers(member)[..], [(_, only)] if only == newest)
    }

    /// The member's options that are false, as nodes, each with the fact that excludes it.
    pub fn blockers(&self, member: Member) -> Vec<(Group, usize)> {
        let mut blockers: Vec<(Group, usize)> = Vec::new();
        for option in (self.position.options(member) - self.alive).iter() {
            let excluder = self.excluder(option);
            let joins = |(group, by): &&mut (Group, usize)| {
                *by == excluder && group.digit == option.digit && group.cells.with(option.cell).is_aligned()
            };
            match blockers.iter_mut().find(joins) {
                Some((group, _)) => group.cells.insert(option.cell),
                None => blockers.push((option.into(), excluder)),
            }
        }
        blockers
    }

    /// What the member's false options rest on, and the links from there to a conclusion about it.
    fn grounds(&self, member: Member) -> (Support, usize) {
        let blockers = self.blockers(member);
        let support =
            blockers.iter().fold(Support::default(), |all, &(_, fact)| all.union(&self.facts[fact].support));
        (support, LINKS_PER_BLOCKER * blockers.len())
    }

    fn cost(&self, support: Support) -> usize {
        support.iter().map(|fact| self.facts[fact].weight).sum()
    }
}
