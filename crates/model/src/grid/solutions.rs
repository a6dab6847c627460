//! Backtracking. It never supplies a step's reasons, only the facts that the solutions settle.

use super::{Candidate, CandidateSet, Digit, House, Position};
use crate::proving::Trial;

/// Far more branches than any known puzzle needs; it keeps a crafted position from running for ever.
const MOST_BRANCHES: usize = 300_000;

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

impl Position {
    /// Counts the ways to finish the grid from its pencil marks.
    pub fn solutions(&self) -> Solutions {
        let mut search = Backtracking { found: Vec::new(), branches_left: MOST_BRANCHES };
        search.explore(Trial::new(self));
        match search.found[..] {
            [] => Solutions::None,
            [solution] if search.branches_left > 0 => Solutions::One(solution),
            [solution, ..] => Solutions::Many(solution),
        }
    }
}

struct Backtracking {
    found: Vec<Solution>,
    branches_left: usize,
}

impl Backtracking {
    fn explore(&mut self, mut trial: Trial) {
        while self.found.len() < 2 && self.branches_left > 0 && trial.settle() {
            let Some(choice) = tightest_choice(&trial) else {
                return self.found.push(*trial.alive());
            };
            self.branches_left -= 1;
            let mut branch = trial;
            branch.place(choice);
            self.explore(branch);
            trial.remove(choice);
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
