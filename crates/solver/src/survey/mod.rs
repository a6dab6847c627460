//! What the searches share about a position, worked out once and only if asked for.

pub(crate) mod deadly;
mod links;
mod network;
mod screen;
mod sets;
mod solvability;
mod suspects;

use std::cell::OnceCell;

use lens_model::argument::{Deadly, Overlay};
use lens_model::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Position, Solution};

pub(crate) use self::links::{cell_links, house_links};
pub(crate) use self::network::{Network, Weak};
pub(crate) use self::screen::Screen;
pub(crate) use self::sets::{AlmostLockedSet, LooseSubset, almost_locked_sets, loose_subsets};
pub(crate) use self::solvability::Solvability;
pub(crate) use self::suspects::Suspects;

pub(crate) struct Survey<'a> {
    pub position: &'a Position,
    pub solvability: &'a Solvability,
    /// Set when the only question is how to remove this candidate.
    pub target: Option<Candidate>,
    sets: OnceCell<Vec<AlmostLockedSet>>,
    clashes: OnceCell<Vec<CandidateSet>>,
    each_suspect: OnceCell<Vec<Suspects>>,
    plain_network: OnceCell<Network<'a>>,
    grouped_network: OnceCell<Network<'a>>,
    set_network: OnceCell<Network<'a>>,
    oddagons: OnceCell<Vec<Deadly>>,
    tridagons: OnceCell<Vec<Deadly>>,
    unreachable: [OnceCell<CellSet>; 9],
}

impl<'a> Survey<'a> {
    pub fn new(position: &'a Position, solvability: &'a Solvability) -> Self {
        Self {
            position,
            solvability,
            target: None,
            sets: OnceCell::new(),
            clashes: OnceCell::new(),
            each_suspect: OnceCell::new(),
            plain_network: OnceCell::new(),
            grouped_network: OnceCell::new(),
            set_network: OnceCell::new(),
            oddagons: OnceCell::new(),
            tridagons: OnceCell::new(),
            unreachable: Default::default(),
        }
    }

    pub fn aimed_at(self, target: Candidate) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The same, but its only almost locked sets are those of `lists`, and their cells one by one.
    pub fn with_sets_among(self, lists: &[CellSet]) -> Self {
        Self { sets: sets::among(self.position, lists).into(), ..self }
    }

    /// One solution. Searches use it only to skip work that cannot succeed.
    pub fn solution(&self) -> &Solution {
        &self.solvability.solution
    }

    /// The candidates that a step could possibly remove.
    pub fn suspects(&self) -> CandidateSet {
        self.target.map_or(*self.position.candidates(), CandidateSet::from) - self.solvability.solution
    }

    /// See [`Suspects::one_by_one`].
    pub fn each_suspect(&self) -> &[Suspects] {
        self.each_suspect.get_or_init(|| Suspects::one_by_one(self.suspects()))
    }

    /// The candidates that `suspects` stands for.
    pub fn suspects_in(&self, suspects: Suspects) -> impl Iterator<Item = Candidate> {
        let each = self.each_suspect();
        self.suspects().iter().filter(move |it| suspects.meets(each[it.index()]))
    }

    /// The links of cells and houses between single candidates.
    pub fn plain_network(&self) -> &Network<'a> {
        self.plain_network.get_or_init(|| self.network_of_members(1))
    }

    /// The same, with groups.
    pub fn grouped_network(&self) -> &Network<'a> {
        self.grouped_network.get_or_init(|| self.network_of_members(3))
    }

    fn network_of_members(&self, largest_group: usize) -> Network<'a> {
        let mut links = cell_links(self.position, self.position.open());
        links.extend(house_links(self.position, DigitSet::ALL, largest_group));
        Network::wiring(self.position, Weak::AlsoInCells).with(&links).finish()
    }

    /// Smallest first.
    pub fn sets(&self) -> &[AlmostLockedSet] {
        self.sets.get_or_init(|| almost_locked_sets(self.position, self.position.open(), 8))
    }

    /// The sets with that many cells.
    pub fn sets_of(&self, size: usize) -> &[AlmostLockedSet] {
        let first_of = |size: usize| self.sets().partition_point(|set| set.cells.len() < size);
        &self.sets()[first_of(size)..first_of(size + 1)]
    }

    /// See [`sets::clashes`].
    pub fn clashes(&self) -> &[CandidateSet] {
        self.clashes.get_or_init(|| sets::clashes(self.position, self.sets()))
    }

    /// The links between the sets. Its bundles are numbered as the sets are.
    pub fn set_network(&self) -> &Network<'a> {
        self.set_network
            .get_or_init(|| Network::wiring(self.position, Weak::WithinDigits).with(self.sets()).finish())
    }

    pub fn oddagons(&self) -> &[Deadly] {
        self.oddagons.get_or_init(|| deadly::oddagons(self.position))
    }

    /// Fewest guardians first.
    pub fn tridagons(&self) -> &[Deadly] {
        self.tridagons.get_or_init(|| deadly::tridagons(self.position))
    }

    /// The places that no full pattern of `digit` uses. No argument about that digit alone can remove any other.
    pub fn unreachable(&self, digit: Digit) -> CellSet {
        let lay_out = || Overlay::new(self.position, digit, self.solution()[digit]).unreachable;
        *self.unreachable[digit.index()].get_or_init(lay_out)
    }

    /// Whether the givens alone have one solution.
    pub fn givens_suffice(&self) -> bool {
        self.solvability.givens_suffice(self.position)
    }

    /// Whether steps may assume a single solution: the options allow that, and the digits alone, without
    /// the pencil marks, have one.
    pub fn digits_suffice(&self) -> bool {
        self.solvability.may_be_assumed && self.solvability.digits_suffice(self.position)
    }
}
