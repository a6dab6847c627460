//! One supposition, followed a round of singles at a time.

use itertools::Itertools;
use lens_grid::{Candidate, CandidateSet, Member, Position};

use crate::net::{Blocker, Clash, Consequences, Ground, Source};

/// A bit for each fact. Each but the first fills a cell, so there are at most 82.
type Support = u128;

const SUPPOSITION: Support = 1;

/// Something that is true under the supposition.
#[derive(Clone, Copy)]
pub struct Fact {
    /// One candidate, except where a mark is supposed false: then the others of its cell.
    pub candidates: CandidateSet,
    /// The supposition's is 0.
    pub round: usize,
    /// What has no other option left. The supposition has none.
    pub member: Option<Member>,
    /// The facts that it rests on, and itself.
    support: Support,
}

/// All that singles make of a supposition.
pub struct Spread {
    position: Position,
    /// The mark that it is about.
    pub mark: Candidate,
    /// Whether that is supposed true.
    pub is_true: bool,
    /// In order, from the supposition.
    pub facts: Vec<Fact>,
    /// What the last round left with no option.
    pub emptied: Option<Member>,
    alive: CandidateSet,
    /// For each candidate, the first fact that rules it out.
    excluders: Vec<Option<usize>>,
}

impl Spread {
    /// `mark` must be a candidate of the position.
    pub fn new(position: &Position, mark: Candidate, is_true: bool) -> Self {
        let mut spread = Self {
            position: position.clone(),
            mark,
            is_true,
            facts: Vec::new(),
            emptied: None,
            alive: *position.candidates(),
            excluders: vec![None; Candidate::COUNT],
        };
        let others = position.options(Member::Cell(mark.cell)) - mark.into();
        let (candidates, excluded) =
            if is_true { (mark.into(), mark.rivals()) } else { (others, mark.into()) };
        spread.learn(Fact { candidates, round: 0, member: None, support: 0 }, excluded);
        for round in 1.. {
            spread.emptied = spread.left_with(0).into_iter().next();
            if spread.emptied.is_some() || !spread.fill_singles(round) {
                break;
            }
        }
        spread
    }

    fn learn(&mut self, fact: Fact, excluded: CandidateSet) {
        let number = self.facts.len();
        for candidate in (excluded & self.alive).iter() {
            self.excluders[candidate.index()] = Some(number);
        }
        self.alive -= excluded;
        self.facts.push(Fact { support: fact.support | 1 << number, ..fact });
    }

    /// The unfilled members with that many options, those that rest on the fewest facts first.
    fn left_with(&self, count: usize) -> Vec<Member> {
        let known = self.true_by(usize::MAX);
        let has_that_many = |member: &Member| {
            let options = self.position.options(*member);
            !options.is_empty() && (options & self.alive).len() == count && (options & known).is_empty()
        };
        let members = Member::all().filter(has_that_many);
        members.sorted_by_cached_key(|&member| self.grounds(member).count_ones() as usize).collect()
    }

    /// Says whether there were any. One that an earlier single of the round rules out is a contradiction to come.
    fn fill_singles(&mut self, round: usize) -> bool {
        let known = self.facts.len();
        for member in self.left_with(1) {
            let open = (self.position.options(member) & self.alive) - self.true_by(round);
            if let Some(single) = open.iter().next() {
                let fact =
                    Fact { candidates: open, round, member: Some(member), support: self.grounds(member) };
                self.learn(fact, single.rivals());
            }
        }
        self.facts.len() > known
    }

    /// All that the member's lost options rest on.
    fn grounds(&self, member: Member) -> Support {
        let excluders = self.position.options(member).iter().filter_map(|option| self.excluder(option));
        excluders.fold(0, |all, fact| all | self.facts[fact].support)
    }

    fn numbers(&self, support: Support) -> impl Iterator<Item = usize> + use<> {
        (0..self.facts.len()).filter(move |number| support >> number & 1 == 1)
    }

    /// The last round in which something was found.
    pub fn rounds(&self) -> usize {
        self.facts.last().map_or(0, |fact| fact.round)
    }

    /// The number of the fact that rules the mark out.
    pub fn excluder(&self, mark: Candidate) -> Option<usize> {
        self.excluders[mark.index()]
    }

    /// The number of the fact that the mark is, or that rules it out, if it is known by that round.
    pub fn fact_about(&self, mark: Candidate, round: usize) -> Option<usize> {
        let is_it = |fact: &Fact| fact.candidates == mark.into() && (self.is_true || fact.round > 0);
        let number = self.excluder(mark).or_else(|| self.facts.iter().position(is_it))?;
        (self.facts[number].round <= round).then_some(number)
    }

    /// What is true after that many rounds.
    pub fn true_by(&self, round: usize) -> CandidateSet {
        let facts = self.facts.iter().filter(|fact| fact.round <= round && (self.is_true || fact.round > 0));
        facts.fold(CandidateSet::EMPTY, |all, fact| all | fact.candidates)
    }

    /// What is false by then.
    pub fn false_by(&self, round: usize) -> CandidateSet {
        let gone = (*self.position.candidates() - self.alive).iter();
        gone.filter(|&mark| self.fact_about(mark, round).is_some()).collect()
    }

    /// The numbers of all the facts on the way to that one, in order and with itself.
    pub fn way_to(&self, fact: usize) -> Vec<usize> {
        self.numbers(self.facts[fact].support).collect()
    }

    /// The same for the contradiction, if there is one.
    pub fn way_to_clash(&self) -> Vec<usize> {
        self.emptied.map_or_else(Vec::new, |member| self.numbers(self.grounds(member)).collect())
    }

    /// Whether the fact would not hold without the supposition.
    pub fn depends(&self, fact: usize) -> bool {
        self.facts[fact].support & SUPPOSITION != 0
    }

    /// The member's lost options, gathered by the fact that rules them out, the earliest first.
    pub fn blockers(&self, member: Member) -> Vec<Blocker> {
        let mut blockers: Vec<Blocker> = Vec::new();
        for option in self.position.options(member).iter() {
            let Some(excluder) = self.excluder(option) else { continue };
            match blockers.iter_mut().find(|(_, known)| *known == excluder) {
                Some((options, _)) => options.insert(option),
                None => blockers.push((option.into(), excluder)),
            }
        }
        blockers.into_iter().sorted_by_cached_key(|&(_, excluder)| excluder).collect()
    }
}

impl Consequences for Spread {
    fn fact(&self, number: usize) -> (CandidateSet, Source<'_, Self>) {
        let Fact { candidates, member, .. } = self.facts[number];
        let forced = |member| Source::Forced(Ground::Member(member), self.blockers(member));
        (candidates, member.map_or(Source::Supposed, forced))
    }

    fn is_refutation(&self, _: usize) -> bool {
        false
    }

    fn clash(&self) -> Option<Clash> {
        let member = self.emptied?;
        let mut blockers = self.blockers(member);
        let (mut last, excluder) = blockers.pop()?;
        // Where one fact takes every option, they are split in two, so that a link can join them.
        if blockers.is_empty() {
            let first = last.iter().next()?;
            last.remove(first);
            blockers.push((first.into(), excluder));
        }
        Some(Clash { ground: Ground::Member(member), blockers, last: (last, excluder) })
    }
}
