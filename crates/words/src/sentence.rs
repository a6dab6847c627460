use serde::Serialize;

use lens_grid::{Candidate, CandidateSet};
use lens_messages::Message;

/// One move of a walk-through, with the parts of the graph that it speaks of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sentence {
    /// The id of its message, which no language changes.
    #[serde(skip)]
    pub id: &'static str,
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
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Candidate>>", optional))]
    pub targets: Vec<Candidate>,
}

impl Sentence {
    pub(super) fn new(message: &Message) -> Self {
        Self { id: message.id(), text: message.sentence(), ..Self::default() }
    }

    pub(super) fn nodes(&mut self, nodes: impl IntoIterator<Item = usize>) -> &mut Self {
        self.nodes.extend(nodes);
        self
    }

    pub(super) fn links(&mut self, links: impl IntoIterator<Item = usize>) -> &mut Self {
        self.links.extend(links);
        self
    }

    pub(super) fn sets(&mut self, sets: impl IntoIterator<Item = usize>) -> &mut Self {
        self.sets.extend(sets);
        self
    }

    pub(super) fn rows(&mut self, rows: impl IntoIterator<Item = usize>) -> &mut Self {
        self.rows.extend(rows);
        self
    }

    pub(super) fn targets(&mut self, targets: CandidateSet) -> &mut Self {
        self.targets.extend(targets.iter());
        self
    }
}
