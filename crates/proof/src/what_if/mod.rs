//! What if: suppose something, and follow it with singles alone. Nothing here looks at the solution.

mod proofs;
mod spread;

use lens_grid::{Candidate, CandidateSet, Member, Position};
use serde::{Deserialize, Serialize};

pub use self::spread::{Fact, Spread};
use crate::Deduction;

/// What to suppose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Supposition {
    /// That a pencil mark is true.
    True(Candidate),
    /// That it is false.
    False(Candidate),
    /// Each option in turn of a cell, or of a digit in a house, that has two.
    Both(Member),
}

/// A supposition, followed for some rounds.
pub struct WhatIf {
    /// Where it was made.
    pub position: Position,
    /// What was supposed.
    pub supposition: Supposition,
    /// One, or one for each of a pair.
    pub spreads: Vec<Spread>,
    /// The last that has anything new, or the first that ends in a contradiction.
    pub last_round: usize,
    /// How far it has been followed.
    pub round: usize,
}

impl WhatIf {
    /// `None` unless the position has that mark, or that pair. Without a round it goes to the last.
    pub fn new(position: &Position, supposition: Supposition, round: Option<usize>) -> Option<Self> {
        let (marks, is_true) = match supposition {
            Supposition::True(mark) => (mark.into(), true),
            Supposition::False(mark) => (mark.into(), false),
            Supposition::Both(member) => (Some(position.options(member)).filter(|it| it.len() == 2)?, true),
        };
        if !marks.is_subset(position.candidates()) {
            return None;
        }
        let spreads: Vec<Spread> = marks.iter().map(|mark| Spread::new(position, mark, is_true)).collect();
        let failing = spreads.iter().filter(|spread| spread.emptied.is_some()).map(Spread::rounds).min();
        let last_round = failing.or(spreads.iter().map(Spread::rounds).max())?;
        let round = round.map_or(last_round, |round| round.min(last_round));
        Some(Self { position: position.clone(), supposition, spreads, last_round, round })
    }

    /// The spread that has ended in a contradiction by now.
    pub fn failed(&self) -> Option<&Spread> {
        self.spreads.iter().find(|spread| spread.emptied.is_some() && spread.rounds() <= self.round)
    }

    /// Those of the marks that each of a pair settles, and that would not be settled without it.
    fn agreed(&self, settled: fn(&Spread, usize) -> CandidateSet) -> CandidateSet {
        let [first, second] = &self.spreads[..] else { return CandidateSet::EMPTY };
        let depends =
            |spread: &Spread, mark| spread.fact_about(mark, self.round).is_some_and(|it| spread.depends(it));
        let in_both = settled(first, self.round) & settled(second, self.round);
        in_both.iter().filter(|&mark| depends(first, mark) && depends(second, mark)).collect()
    }

    /// What is false whichever of the pair is true.
    pub fn false_in_both(&self) -> CandidateSet {
        self.agreed(Spread::false_by)
    }

    /// What is true whichever of the pair is.
    pub fn true_in_both(&self) -> CandidateSet {
        self.agreed(Spread::true_by)
    }

    /// The steps that prove the contradiction, or else an agreement: the one on `preferred`, or the
    /// nearest. Each holds after those before it. Any singles that the proof needs come first.
    pub fn proof(&self, preferred: Option<Candidate>) -> Vec<Deduction> {
        if let Some(spread) = self.failed() {
            let is_its_fault = spread.way_to_clash().first() == Some(&0);
            let next = |position: &Position| proofs::against(position, spread.mark, spread.is_true);
            return if is_its_fault { self.steps_about(spread.mark, next) } else { Vec::new() };
        }
        let (Supposition::Both(member), agreed) = (self.supposition, self.false_in_both()) else {
            return Vec::new();
        };
        let distance = |mark: &Candidate| -> usize {
            self.spreads.iter().filter_map(|it| Some(it.way_to(it.excluder(*mark)?).len())).sum()
        };
        let victim =
            preferred.filter(|&mark| agreed.contains(mark)).or_else(|| agreed.iter().min_by_key(distance));
        victim.map_or_else(Vec::new, |victim| {
            self.steps_about(victim, |it| proofs::by_cases(it, member, victim))
        })
    }

    /// Takes steps until one is more than a single, or the mark is settled.
    fn steps_about(&self, mark: Candidate, next: impl Fn(&Position) -> Option<Deduction>) -> Vec<Deduction> {
        let (mut position, mut steps) = (self.position.clone(), Vec::new());
        while let Some(step) = position.has(mark).then(|| next(&position)).flatten() {
            if step.verify(&position).is_err() {
                break;
            }
            position.apply(&step.conclusions());
            let is_single = step.graph.links.is_empty();
            steps.push(step);
            if !is_single {
                break;
            }
        }
        steps
    }
}
