//! A deduction: what is concluded, and the graph that proves it.

use serde::Deserialize;

use super::graph::{Graph, Table};
use super::{Proof, Technique, TechniqueSet, Variant};
use lens_grid::{CandidateSet, Conclusions};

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
    #[cfg_attr(feature = "typescript", ts(as = "Vec<lens_grid::Candidate>"))]
    pub placements: CandidateSet,
    /// The candidates that it proves false.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<lens_grid::Candidate>"))]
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
