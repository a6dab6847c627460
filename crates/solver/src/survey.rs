//! What the searches share about a position, worked out once and only if asked for.

use std::cell::OnceCell;

use lens_model::{Candidate, CandidateSet, CellSet, Digit, Error, Position, Solution, Solutions};

use crate::search::{AlmostLockedSet, Network, Weak, almost_locked_sets, unreachable_places};

/// What backtracking says about a puzzle. No sound step changes it, so a whole path shares one.
pub(crate) struct Ending {
    solution: Solution,
    pub is_unique: bool,
    givens_suffice: OnceCell<bool>,
}

impl Ending {
    pub fn of(position: &Position) -> Result<Self, Error> {
        let solutions = position.solutions();
        let solution = solutions.any().ok_or_else(|| position.no_solution())?;
        let is_fresh = *position == position.keeping(position.givens());
        let givens_suffice = if is_fresh { OnceCell::from(true) } else { OnceCell::new() };
        Ok(Self { solution, is_unique: matches!(solutions, Solutions::One(_)), givens_suffice })
    }
}

pub(crate) struct Survey<'a> {
    pub position: &'a Position,
    pub ending: &'a Ending,
    /// Set when the only question is how to remove this candidate.
    pub target: Option<Candidate>,
    sets: OnceCell<Vec<AlmostLockedSet>>,
    set_network: OnceCell<Network<'a>>,
    unreachable: [OnceCell<CellSet>; 9],
}

impl<'a> Survey<'a> {
    pub fn new(position: &'a Position, ending: &'a Ending) -> Self {
        Self {
            position,
            ending,
            target: None,
            sets: OnceCell::new(),
            set_network: OnceCell::new(),
            unreachable: Default::default(),
        }
    }

    pub fn aimed_at(self, target: Candidate) -> Self {
        Self { target: Some(target), ..self }
    }

    /// One solution. Searches use it only to skip work that cannot succeed.
    pub fn solution(&self) -> &Solution {
        &self.ending.solution
    }

    /// The candidates that a step could possibly remove.
    pub fn suspects(&self) -> CandidateSet {
        self.target.map_or(*self.position.candidates(), CandidateSet::from) - self.ending.solution
    }

    /// Smallest first.
    pub fn sets(&self) -> &[AlmostLockedSet] {
        self.sets.get_or_init(|| almost_locked_sets(self.position))
    }

    /// The sets with that many cells.
    pub fn sets_of(&self, size: usize) -> &[AlmostLockedSet] {
        let first_of = |size: usize| self.sets().partition_point(|set| set.cells.len() < size);
        &self.sets()[first_of(size)..first_of(size + 1)]
    }

    /// The links between the sets. Its bundles are numbered as the sets are.
    pub fn set_network(&self) -> &Network<'a> {
        self.set_network.get_or_init(|| Network::new(self.position, &[], self.sets(), Weak::WithinDigits))
    }

    /// The places that no full pattern of `digit` uses. No argument about that digit alone can remove any other.
    pub fn unreachable(&self, digit: Digit) -> CellSet {
        let places = self.position.places(digit);
        *self.unreachable[digit.index()]
            .get_or_init(|| unreachable_places(places, places & self.solution()[digit]))
    }

    /// Whether the givens alone have one solution.
    pub fn givens_suffice(&self) -> bool {
        let ending = self.ending;
        ending.is_unique && *ending.givens_suffice.get_or_init(|| self.suffice(self.position.givens()))
    }

    /// Whether the digits alone, without the pencil marks, have one solution.
    pub fn digits_suffice(&self) -> bool {
        self.givens_suffice() || (self.ending.is_unique && self.suffice(CellSet::ALL))
    }

    fn suffice(&self, cells: CellSet) -> bool {
        self.position.keeping(cells).solutions().unique().is_some()
    }
}
