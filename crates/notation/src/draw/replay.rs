//! Follows a supposition through a few truths, and remembers what each consequence rests on.
//!
//! It replays only the truths that a person wrote, groups and sets among them, so that the graph is their
//! argument. The solver's traces search the whole grid, one candidate at a time, and are built for speed.

use itertools::Itertools;
use lens_grid::{CandidateSet, Member, Position};
use lens_proof::net::Ground;

/// How many inner suppositions may be tried for one graph.
const MOST_SUPPOSITIONS: usize = 400;

/// One of its options is true.
#[derive(Clone)]
pub(crate) struct Truth {
    pub options: CandidateSet,
    pub ground: Ground,
    /// The options that the writer's link leads to.
    pub written: CandidateSet,
    /// Those that it names at its other end too.
    pub shared: CandidateSet,
}

impl Truth {
    pub fn new(options: CandidateSet, ground: Ground) -> Self {
        Self { options, ground, written: CandidateSet::EMPTY, shared: CandidateSet::EMPTY }
    }

    pub fn of_member(position: &Position, member: Member) -> Self {
        Self::new(position.options(member), Ground::Member(member))
    }
}

#[derive(Clone)]
pub(super) enum Basis<'a> {
    Supposed,
    /// The truth's other options are false.
    Forced(&'a Truth),
    /// The fact's candidate is false: supposing it leads to this contradiction.
    Refuted(Box<Replay<'a>>),
}

#[derive(Clone)]
pub(super) struct Fact<'a> {
    pub candidates: CandidateSet,
    /// What it shows to be false.
    pub excludes: CandidateSet,
    pub basis: Basis<'a>,
}

#[derive(Clone)]
pub(super) struct Replay<'a> {
    truths: &'a [Truth],
    pub facts: Vec<Fact<'a>>,
    lost: CandidateSet,
    /// The truth that was left with no option.
    pub clash: Option<&'a Truth>,
}

/// Whether singles alone show that the truths cannot do without `lost`.
pub(crate) fn clashes(truths: &[Truth], lost: CandidateSet) -> bool {
    let mut replay = Replay { lost, ..Replay::new(truths) };
    replay.run();
    replay.clash.is_some()
}

impl<'a> Replay<'a> {
    pub fn new(truths: &'a [Truth]) -> Self {
        Self { truths, facts: Vec::new(), lost: CandidateSet::EMPTY, clash: None }
    }

    fn learn(&mut self, candidates: CandidateSet, basis: Basis<'a>) {
        let excludes =
            if matches!(basis, Basis::Refuted(_)) { candidates } else { candidates.common_rivals() };
        self.lost |= excludes;
        self.facts.push(Fact { candidates, excludes, basis });
    }

    fn knows(&self, candidates: CandidateSet) -> bool {
        self.facts
            .iter()
            .any(|it| !matches!(it.basis, Basis::Refuted(_)) && it.candidates.is_subset(&candidates))
    }

    /// This replay carried on with one more supposition.
    pub fn supposing(&self, candidates: CandidateSet) -> Self {
        let mut replay = self.clone();
        replay.learn(candidates, Basis::Supposed);
        replay.run();
        replay
    }

    /// A supposition, and the links that follow from it in the direction that they were written.
    pub fn as_written(truths: &'a [Truth], supposed: CandidateSet) -> Self {
        let mut replay = Self::new(truths);
        replay.learn(supposed, Basis::Supposed);
        for truth in truths {
            let others = truth.options - truth.written;
            if !truth.written.is_empty() && !others.is_empty() && others.is_subset(&replay.lost) {
                replay.learn(truth.written, Basis::Forced(truth));
            }
        }
        replay
    }

    pub fn run(&mut self) {
        let mut known = usize::MAX;
        while known != self.facts.len() {
            known = self.facts.len();
            for truth in self.truths {
                if truth.options.is_subset(&self.lost) && !matches!(truth.ground, Ground::Lock(_)) {
                    self.clash = Some(truth);
                    return;
                }
                if let Some(left) = self.forced_in(truth) {
                    self.learn(left, Basis::Forced(truth));
                }
            }
        }
    }

    /// What is left of a truth that has lost options, if that is news.
    fn forced_in(&self, truth: &Truth) -> Option<CandidateSet> {
        let mut left = truth.options - self.lost;
        if let Ground::Set(_) = truth.ground {
            let digit = left.digits().single()?;
            left = digit.among(truth.options[digit]).into();
        }
        if let Ground::Lock(_) = truth.ground {
            left = Some(truth.written).filter(|needed| left.is_subset(needed))?;
        }
        (left != truth.options && !left.common_rivals().is_empty() && !self.knows(left)).then_some(left)
    }

    /// Goes on to a clash by refuting further suppositions, nested at most `depth` deep.
    pub fn deepened(mut self, depth: usize) -> Self {
        self.refute(depth, &mut { MOST_SUPPOSITIONS });
        self
    }

    fn refute(&mut self, depth: usize, budget: &mut usize) {
        while self.clash.is_none() && depth > 0 {
            let open =
                self.truths.iter().map(|truth| truth.options - self.lost).filter(|left| left.len() > 1);
            let suspects = open.fold(CandidateSet::EMPTY, |all, left| all | left);
            let refuted = suspects.iter().find_map(|suspect| {
                *budget = budget.checked_sub(1)?;
                let mut lemma = self.supposing(suspect.into());
                lemma.refute(depth - 1, budget);
                lemma.clash.is_some().then_some((suspect, lemma))
            });
            let Some((suspect, lemma)) = refuted else { return };
            self.learn(suspect.into(), Basis::Refuted(Box::new(lemma)));
            self.run();
        }
    }

    /// Parts false candidates into groups, each with one of the first `known` facts that excludes it.
    pub fn blockers(&self, mut lost: CandidateSet, known: usize) -> Vec<(CandidateSet, usize)> {
        let mut blockers = Vec::new();
        let share = |fact: usize, lost: CandidateSet| self.facts[fact].excludes & lost;
        while let Some(fact) =
            (0..known).rev().max_by_key(|&it| share(it, lost).len()).filter(|&it| !share(it, lost).is_empty())
        {
            blockers.extend(share(fact, lost).groups().map(|group| (CandidateSet::from(group), fact)));
            lost -= share(fact, lost);
        }
        blockers.into_iter().sorted_by_cached_key(|&(_, fact)| fact).collect_vec()
    }
}
