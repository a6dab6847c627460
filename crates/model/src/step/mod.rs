//! Deductions, the graphs that prove them, and the steps that tell them.

mod bits;
mod refute;
mod stored;
mod variant;
mod verify;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
pub use stored::{decode, encode};
pub use variant::Variant;

use crate::graph::{Graph, Table};
use crate::proving::Proof;
use crate::{CandidateSet, Position, Technique, TechniqueSet, words};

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
        self.targets().is_empty()
    }

    /// Whether the candidate goes, either directly or because a rival is placed.
    pub fn removes(&self, candidate: crate::Candidate) -> bool {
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
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::Candidate>"))]
    pub placements: CandidateSet,
    /// The candidates that it proves false.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<crate::Candidate>"))]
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

/// One deduction, proven by its graph and told in a player's words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Step {
    /// With its variant: "Doubly Linked ALS-XZ".
    pub name: String,
    /// The technique, conclusions and graph. A step dereferences to it.
    #[cfg_attr(feature = "typescript", ts(flatten))]
    pub deduction: Deduction,
    /// True when the step assumes a single solution.
    pub uniqueness: bool,
    /// One line; Eureka for every chain.
    pub notation: String,
    /// The conclusions in words: "r1c3 and r4c4 cannot be 2."
    pub summary: String,
    /// The walk-through. Every link belongs to a sentence.
    pub explanation: Vec<Sentence>,
}

impl Step {
    /// Puts a deduction into words. It must hold in `position`; see [`Deduction::verify`].
    pub fn new(position: &Position, deduction: Deduction) -> Self {
        Self {
            name: words::name(&deduction),
            uniqueness: deduction.technique.assumes_uniqueness(),
            notation: words::notation(position, &deduction),
            summary: words::summary(position, &deduction),
            explanation: words::explanation(position, &deduction),
            deduction,
        }
    }
}

// Written out because `flatten` sends every key to JavaScript afresh, which is most of the cost of a single.
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Deduction { technique, also, variant, placements, eliminations, graph, table } = &self.deduction;
        let mut step = serializer.serialize_struct("Step", 12)?;
        step.serialize_field("technique", technique)?;
        step.serialize_field("also", also)?;
        variant.iter().try_for_each(|variant| step.serialize_field("variant", variant))?;
        step.serialize_field("name", &self.name)?;
        step.serialize_field("placements", placements)?;
        step.serialize_field("eliminations", eliminations)?;
        step.serialize_field("uniqueness", &self.uniqueness)?;
        step.serialize_field("graph", graph)?;
        table.iter().try_for_each(|table| step.serialize_field("table", table))?;
        step.serialize_field("notation", &self.notation)?;
        step.serialize_field("summary", &self.summary)?;
        step.serialize_field("explanation", &self.explanation)?;
        step.end()
    }
}

impl std::ops::Deref for Step {
    type Target = Deduction;

    fn deref(&self) -> &Deduction {
        &self.deduction
    }
}

/// One move of a walk-through, with the parts of the graph that it speaks of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sentence {
    /// Plain text.
    pub text: String,
    /// Indexes into the graph's nodes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>", optional))]
    pub nodes: Vec<usize>,
    /// Indexes into the graph's links.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>", optional))]
    pub links: Vec<usize>,
    /// Indexes into the graph's sets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>", optional))]
    pub sets: Vec<usize>,
    /// Rows of the step's table.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<usize>>", optional))]
    pub rows: Vec<usize>,
    /// The placements and eliminations that this sentence draws.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<crate::Candidate>>", optional))]
    pub targets: Vec<crate::Candidate>,
}
