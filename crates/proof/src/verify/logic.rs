//! The proof itself. The conclusions must follow from the links and sets, and one rule: no cell holds
//! two digits, and no house holds a digit twice.

use super::deadly::{DeadlySet, Threat};
use super::flaw::{Flaw, demand};
use super::refute::{Clause, Refuter, TooLarge};
use crate::graph::{Because, Graph, Link, LinkKind, Set, SetRole, Strike, Table};
use crate::{Deduction, Technique};
use lens_grid::{CandidateSet, Member, Position, Solution, Solutions};

const NOTHING: CandidateSet = CandidateSet::EMPTY;

pub(super) fn check(position: &Position, deduction: &Deduction) -> Result<(), Flaw> {
    let mut logic = Logic::new(position, &deduction.graph)?;
    let premises = logic.premises()?;
    if let Some(table) = &deduction.table {
        logic.check_strikes(table)?;
    }
    if logic.rests_on_a_twin || deduction.technique.assumes_uniqueness() {
        only_solution(&deduction.clues(position))?;
    }
    if deduction.technique == Technique::Guess {
        return check_guess(position, deduction);
    }
    for target in deduction.eliminations.iter() {
        demand(logic.refuter.impossible(&premises, target.into(), NOTHING)?, Flaw::NotRuledOut(target))?;
    }
    for target in deduction.placements.iter() {
        demand(logic.refuter.impossible(&premises, NOTHING, target.into())?, Flaw::NotForced(target))?;
    }
    Ok(())
}

fn only_solution(position: &Position) -> Result<Solution, Flaw> {
    position.try_solutions().ok().and_then(Solutions::unique).ok_or(Flaw::NeedsOneSolution)
}

fn check_guess(position: &Position, guess: &Deduction) -> Result<(), Flaw> {
    let solution = only_solution(position)?;
    let wrong = (guess.eliminations & solution) | (guess.placements - solution);
    demand(wrong.is_empty(), Flaw::WrongGuess(wrong.cells()))
}

struct Logic<'a> {
    position: &'a Position,
    graph: &'a Graph,
    /// What each set asserts.
    sets: Vec<Vec<Clause>>,
    rests_on_a_twin: bool,
    refuter: Refuter,
}

impl<'a> Logic<'a> {
    fn new(position: &'a Position, graph: &'a Graph) -> Result<Self, Flaw> {
        let mut logic =
            Self { position, graph, sets: Vec::new(), rests_on_a_twin: false, refuter: Refuter::new() };
        for set in &graph.sets {
            let clauses = logic.asserted_by(set)?;
            logic.sets.push(clauses);
        }
        Ok(logic)
    }

    fn asserted_by(&mut self, set: &Set) -> Result<Vec<Clause>, Flaw> {
        Ok(match set.role {
            SetRole::Cover => Vec::new(),
            SetRole::Deadly => {
                let deadly = DeadlySet::new(self.position, self.graph, set);
                self.rests_on_a_twin |= deadly.threat(&mut self.refuter)? == Threat::Ambiguous;
                deadly.clauses()
            }
            SetRole::Als | SetRole::Ahs | SetRole::Base | SetRole::Excluder => {
                set.members.iter().map(|&member| self.position.options(member).iter().collect()).collect()
            }
        })
    }

    /// Checks every link, and returns all that the graph asserts, each once.
    fn premises(&mut self) -> Result<Vec<Clause>, Flaw> {
        let mut premises: Vec<Clause> = Vec::new();
        let mut assert = |clause: Clause| {
            if !premises.contains(&clause) {
                premises.push(clause);
            }
        };
        self.sets.concat().into_iter().for_each(&mut assert);
        for (index, link) in self.graph.links.iter().enumerate() {
            let ends = self.ends(link);
            let holds = match link.kind {
                LinkKind::Weak => self.is_weak(link)?,
                LinkKind::Strong | LinkKind::Forced => {
                    assert(ends.iter().collect());
                    self.one_is_true(ends, link.because)?
                }
            };
            demand(holds, Flaw::FalseLink(index, ends.cells()))?;
        }
        Ok(premises)
    }

    /// The candidates of a link's nodes; for a forced link, with those of its siblings.
    fn ends(&self, link: &Link) -> CandidateSet {
        let own = self.graph.candidates_of([link.from, link.to]);
        if link.kind != LinkKind::Forced {
            return own;
        }
        let siblings = self.graph.links.iter().filter(|other| other.kind == link.kind && other.to == link.to);
        own | self.graph.candidates_of(siblings.map(|sibling| sibling.from))
    }

    fn one_is_true(&mut self, ends: CandidateSet, because: Option<Because>) -> Result<bool, TooLarge> {
        let is_covered = |member: Member| {
            let options = self.position.options(member);
            !options.is_empty() && options.is_subset(&ends)
        };
        match because {
            Some(Because::Member(member)) => Ok(is_covered(member)),
            Some(Because::Set(set)) => self.refuter.impossible(&self.sets[set], NOTHING, ends),
            None if ends.iter().flat_map(|candidate| candidate.members()).any(is_covered) => Ok(true),
            None => self.breaks_a_set(NOTHING, ends),
        }
    }

    fn is_weak(&mut self, link: &Link) -> Result<bool, TooLarge> {
        let [from, to] = [link.from, link.to].map(|node| self.graph.nodes[node].candidates);
        if !(from & to).is_empty() {
            return Ok(false);
        }
        if let Some(Because::Member(member)) = link.because {
            return Ok((from | to).is_subset(&self.position.options(member)));
        }
        for own in from.iter() {
            for other in (to - own.rivals()).iter() {
                let both = CandidateSet::from_iter([own, other]);
                let clash = match link.because.and_then(Because::set) {
                    Some(set) => self.refuter.impossible(&self.sets[set], both, NOTHING)?,
                    None => self.breaks_a_set(both, NOTHING)?,
                };
                if !clash {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn breaks_a_set(&mut self, on: CandidateSet, off: CandidateSet) -> Result<bool, TooLarge> {
        for set in &self.sets {
            if self.refuter.impossible(set, on, off)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn check_strikes(&mut self, table: &Table) -> Result<(), Flaw> {
        for (index, row) in table.rows.iter().enumerate() {
            let clauses = match row.struck {
                None => continue,
                Some(Strike::Repeat) => &[][..],
                Some(Strike::Set(set)) => &self.sets[set],
            };
            demand(
                self.refuter.impossible(clauses, table.candidates(row), NOTHING)?,
                Flaw::FalseStrike(index),
            )?;
        }
        Ok(())
    }
}
