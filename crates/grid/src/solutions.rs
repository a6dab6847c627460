//! Backtracking. It never supplies a step's reasons, only the facts that the solutions settle.
//!
//! Branching where there are fewest options is quick for puzzles, but one wrong early choice can
//! cost it millions of branches in a sparse grid. So a long search starts again, with twice the
//! allowance each time, and branches first on the cells and houses where it has run into trouble.

use super::{Candidate, CandidateSet, Digit, House, Member, Position, Trial};

/// Far more branches than any known puzzle needs; it keeps a crafted position from running for ever.
const MOST_BRANCHES: usize = 300_000;
/// The hardest ordinary puzzles need fewer than this, and so never pay for a second run.
const FIRST_RUN: usize = 4096;
/// Every number of options divides it.
const TROUBLE_SCALE: u64 = 2520;

/// A filled grid, as its 81 true candidates.
pub type Solution = CandidateSet;

/// How many ways there are to finish a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It cannot be finished.
    None,
    /// The only one.
    One(Solution),
    /// One of several.
    Many(Solution),
}

impl Solutions {
    /// A solution, if there is one.
    pub fn any(self) -> Option<Solution> {
        match self {
            Self::None => None,
            Self::One(solution) | Self::Many(solution) => Some(solution),
        }
    }

    /// The solution, if there is no other.
    pub fn unique(self) -> Option<Solution> {
        self.any().filter(|_| matches!(self, Self::One(_)))
    }
}

/// The search reached its limit before it could count the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsettled {
    /// A solution, if it had found one by then.
    pub found: Option<Solution>,
}

#[expect(clippy::result_large_err, reason = "both sides hold one solution")]
impl Position {
    /// Counts the ways to finish the grid from its pencil marks. It gives up after 300,000 branches.
    pub fn try_solutions(&self) -> Result<Solutions, Unsettled> {
        self.solutions_within(MOST_BRANCHES)
    }

    fn solutions_within(&self, mut budget: usize) -> Result<Solutions, Unsettled> {
        let mut search = Backtracking::default();
        let mut allowance = FIRST_RUN;
        loop {
            search.branches_left = allowance.min(budget);
            budget -= search.branches_left;
            let is_complete = search.explore(Trial::new(self));
            match search.found[..] {
                [solution, _, ..] => return Ok(Solutions::Many(solution)),
                [solution] if is_complete => return Ok(Solutions::One(solution)),
                [] if is_complete => return Ok(Solutions::None),
                _ if budget == 0 => return Err(Unsettled { found: search.found.pop() }),
                _ => {}
            }
            search.failures.resize(Member::COUNT, 0);
            allowance = allowance.saturating_mul(2);
        }
    }
}

#[derive(Default)]
struct Backtracking {
    /// Different solutions, from all runs.
    found: Vec<Solution>,
    branches_left: usize,
    /// How often each member was left without an option. The first run keeps no count.
    failures: Vec<u32>,
}

impl Backtracking {
    /// Whether it tried every way on from `trial`.
    fn explore(&mut self, mut trial: Trial) -> bool {
        while trial.settle() {
            let Some(choice) = self.choice(&trial) else {
                if !self.found.contains(trial.alive()) {
                    self.found.push(*trial.alive());
                }
                return self.found.len() < 2;
            };
            if self.branches_left == 0 {
                return false;
            }
            self.branches_left -= 1;
            let mut branch = trial;
            branch.place(choice);
            if !self.explore(branch) {
                return false;
            }
            trial.remove(choice);
        }
        for (failures, member) in self.failures.iter_mut().zip(Member::all()) {
            *failures = failures.saturating_add(u32::from(options(&trial, member).0 == 0));
        }
        true
    }

    fn choice(&self, trial: &Trial) -> Option<Candidate> {
        if self.failures.is_empty() {
            return tightest_choice(trial);
        }
        let undecided = Member::all().zip(&self.failures).filter_map(|(member, &failures)| {
            let (count, first) = options(trial, member);
            let trouble = (u64::from(failures) + 1) * TROUBLE_SCALE / count.max(1) as u64;
            first.filter(|_| count > 1).map(|first| (trouble, first))
        });
        undecided.max_by_key(|&(trouble, _)| trouble).map(|(_, first)| first)
    }
}

/// How many options a member has left, and the first of them. A filled member has one.
fn options(trial: &Trial, member: Member) -> (usize, Option<Candidate>) {
    match member {
        Member::Cell(cell) => {
            let digits = trial.alive().digits_in(cell);
            (digits.len(), digits.first().map(|digit| digit.at(cell)))
        }
        Member::House(digit, house) => {
            let places = trial.alive()[digit] & house.cells();
            (places.len(), places.first().map(|cell| digit.at(cell)))
        }
    }
}

/// A candidate from a cell or house with as few options as any. Houses matter for sparse grids,
/// where branching on cells alone can wander for minutes.
fn tightest_choice(trial: &Trial) -> Option<Candidate> {
    let (alive, open) = (trial.alive(), trial.open());
    let in_cell = |cell| Some(alive.digits_in(cell).first()?.at(cell));
    let [_, _, thrice] = alive.tally();
    if let Some(cell) = (open - thrice).iter().max_by_key(|cell| (cell.peers() & open).len()) {
        return in_cell(cell);
    }
    let cells = open.iter().map(|cell| (alive.digits_in(cell).len(), in_cell(cell)));
    let houses = Digit::all().flat_map(|digit| {
        let places = House::all().map(move |house| alive[digit] & house.cells() & open);
        places.filter_map(move |places| Some((places.len(), Some(digit.at(places.first()?)))))
    });
    cells.chain(houses).min_by_key(|&(options, _)| options)?.1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, DigitSet};

    fn narrow(position: &mut Position, cell: usize, digits: &str) {
        let kept: DigitSet = digits.chars().filter_map(Digit::from_char).collect();
        let cell = Cell::new(cell).unwrap();
        (DigitSet::ALL - kept).iter().for_each(|digit| position.remove(digit.at(cell)));
    }

    /// Six cells of the bottom row need 1, 3, 4, 5, 6 and 7, which no single shows. The first run
    /// tries 1 in r9c9, and is then drawn away by bivalue cells that have nothing to do with it.
    fn trap(last_cell: &str) -> Position {
        let mut position = Position::empty();
        narrow(&mut position, 80, last_cell);
        (72..78).for_each(|cell| narrow(&mut position, cell, "134567"));
        let decoys = ["12", "34", "56", "78"].into_iter().cycle();
        (0..72).step_by(4).zip(decoys).for_each(|(cell, digits)| narrow(&mut position, cell, digits));
        position
    }

    #[test]
    fn a_wrong_first_choice_does_not_hide_the_solutions() {
        assert_eq!(trap("12").solutions_within(FIRST_RUN), Err(Unsettled { found: None }));
        let Ok(Solutions::Many(solution)) = trap("12").try_solutions() else { panic!("not solved") };
        assert!(solution.contains("2r9c9".parse().unwrap()) && solution.len() == 81);
    }

    #[test]
    fn no_solution_is_reported_only_once_it_is_proven() {
        assert_eq!(trap("13").solutions_within(FIRST_RUN), Err(Unsettled { found: None }));
        assert_eq!(trap("13").try_solutions(), Ok(Solutions::None));
    }
}
