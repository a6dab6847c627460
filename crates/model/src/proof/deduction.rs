//! A deduction: what is concluded, and the graph that proves it.

use serde::Deserialize;

use super::graph::{Graph, Table};
use super::{Proof, Technique, TechniqueSet, Variant};
use crate::grid::{Candidate, CandidateSet, Position};

/// What a deduction changes on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Conclusions {
    /// The candidates that are true.
    pub placements: CandidateSet,
    /// The candidates that are false.
    pub eliminations: CandidateSet,
}

impl Conclusions {
    /// Placements only.
    pub fn placing(placements: impl Into<CandidateSet>) -> Self {
        Self { placements: placements.into(), ..Self::default() }
    }

    /// Eliminations only.
    pub fn removing(eliminations: impl Into<CandidateSet>) -> Self {
        Self { eliminations: eliminations.into(), ..Self::default() }
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.eliminations.is_empty() && self.placements.is_empty()
    }

    /// Whether the candidate goes, either directly or because a rival is placed.
    pub fn removes(&self, candidate: Candidate) -> bool {
        self.eliminations.contains(candidate) || !(self.placements & candidate.rivals()).is_empty()
    }

    /// The candidates that are placed or removed.
    pub fn targets(&self) -> CandidateSet {
        self.placements | self.eliminations
    }
}

impl Position {
    /// Makes the changes, without asking whether they are right; see [`Deduction::verify`].
    pub fn apply(&mut self, conclusions: &Conclusions) {
        conclusions.eliminations.iter().for_each(|candidate| self.remove(candidate));
        conclusions.placements.iter().for_each(|candidate| self.place(candidate));
    }

    /// Adds what has been found in `other`, a position of the same puzzle.
    pub fn catch_up(&mut self, other: &Self) {
        self.apply(&Conclusions::placing(other.placed()));
        self.retain(*other.candidates());
    }
}

/// A step without its words: all that is needed to verify, store and draw it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Deduction {
    /// The simplest enabled technique that the proof fits.
    pub technique: Technique,
    /// Other techniques that this proof fits.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Technique>"))]
    pub also: TechniqueSet,
    /// The form of the technique, if it has several.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub variant: Option<Variant>,
    /// The candidates that it proves true.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Candidate>"))]
    pub placements: CandidateSet,
    /// The candidates that it proves false.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Candidate>"))]
    pub eliminations: CandidateSet,
    /// The proof.
    pub graph: Graph,
    /// For exclusions: each combination, and what struck it.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub table: Option<Table>,
}

impl Deduction {
    /// A deduction that names no other technique.
    pub fn new(technique: Technique, conclusions: Conclusions, proof: Proof) -> Self {
        let Conclusions { placements, eliminations } = conclusions;
        let Proof { variant, graph, table } = proof;
        Self { technique, also: TechniqueSet::EMPTY, variant, placements, eliminations, graph, table }
    }

    /// Its placements and eliminations together.
    pub fn conclusions(&self) -> Conclusions {
        Conclusions { placements: self.placements, eliminations: self.eliminations }
    }
}
