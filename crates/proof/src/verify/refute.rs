//! Decides whether a graph's premises leave any way out.

use lens_grid::{Candidate, CandidateSet, Cell, Digit};

/// Bounds the work of verifying one step, in clauses looked at. The largest nets need a small part of it.
const BUDGET: usize = 60_000_000;

/// At least one of these candidates is true.
pub(super) type Clause = Vec<Candidate>;

/// The search ran out of budget.
pub(super) struct TooLarge;

pub(super) struct Refuter {
    budget: usize,
}

#[derive(Clone, Copy)]
struct Assignment {
    chosen: CandidateSet,
    ruled_out: CandidateSet,
}

impl Assignment {
    fn choose(&mut self, Candidate { digit, cell }: Candidate) {
        self.chosen[digit].insert(cell);
        self.ruled_out[digit] |= Cell::peers(cell);
        Digit::all().filter(|&other| other != digit).for_each(|other| self.ruled_out[other].insert(cell));
    }
}

impl Refuter {
    pub fn new() -> Self {
        Self { budget: BUDGET }
    }

    /// Whether the clauses cannot all hold with `on` true and `off` false.
    pub fn impossible(
        &mut self,
        clauses: &[Clause],
        on: CandidateSet,
        off: CandidateSet,
    ) -> Result<bool, TooLarge> {
        let mut assignment = Assignment { chosen: CandidateSet::EMPTY, ruled_out: off };
        for candidate in on.iter() {
            if assignment.ruled_out.contains(candidate) {
                return Ok(true);
            }
            assignment.choose(candidate);
        }
        Ok(!self.search(clauses.iter().collect(), assignment, &mut |_| true)?)
    }

    /// The ways to make every clause hold, as far as the first `most`.
    pub fn fillings(&mut self, clauses: &[Clause], most: usize) -> Result<Vec<CandidateSet>, TooLarge> {
        let mut found = Vec::new();
        let blank = Assignment { chosen: CandidateSet::EMPTY, ruled_out: CandidateSet::EMPTY };
        self.search(clauses.iter().collect(), blank, &mut |filling| {
            found.push(filling);
            found.len() == most
        })?;
        Ok(found)
    }

    /// Whether `accepts` takes some way to make the clauses hold. It recurses once for each chosen
    /// candidate, so at most 81 deep.
    fn search(
        &mut self,
        mut open: Vec<&Clause>,
        mut assignment: Assignment,
        accepts: &mut dyn FnMut(CandidateSet) -> bool,
    ) -> Result<bool, TooLarge> {
        loop {
            let work = 1 + open.iter().map(|clause| clause.len()).sum::<usize>();
            self.budget = self.budget.checked_sub(work).ok_or(TooLarge)?;
            open.retain(|clause| !clause.iter().any(|&candidate| assignment.chosen.contains(candidate)));
            let ruled_out = assignment.ruled_out;
            let alive = |candidate: &&Candidate| !ruled_out.contains(**candidate);
            let counted = open.iter().map(|clause| (clause.iter().filter(alive).count(), *clause));
            let Some((options, tightest)) = counted.min_by_key(|&(options, _)| options) else {
                return Ok(accepts(assignment.chosen));
            };
            let Some(&choice) = tightest.iter().find(alive) else { return Ok(false) };
            if options == 1 {
                assignment.choose(choice);
                continue;
            }
            let mut branch = assignment;
            branch.choose(choice);
            if self.search(open.clone(), branch, accepts)? {
                return Ok(true);
            }
            assignment.ruled_out.insert(choice);
        }
    }
}
