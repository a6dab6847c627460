//! The passages of a long walk-through, which a reader may fold or skip.

use lens_messages::{Message, msg};
use serde::Serialize;

use super::Narrator;

/// A shorter run of sentences is quicker to read than to skip.
const FEWEST_TO_FOLD: usize = 6;

/// Sentences that belong together: a case, a supposition, or the spreading of colours. Passages nest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Passage {
    /// Its kind, in every language: `case`, `supposition`, `chain` or `colouring`.
    pub id: &'static str,
    /// What it shows, in place of its sentences: "Case 1: if r1c1 is 3, then r5c5 is 2."
    pub title: String,
    /// What is only supposed while it lasts: "r1c1 is 3".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub supposing: Option<String>,
    /// The index of its first sentence.
    pub first: usize,
    /// The index of its last sentence.
    pub last: usize,
}

/// A passage that has begun.
pub(super) struct Opening {
    /// Its place in the outline.
    place: usize,
    /// Its first sentence.
    first: usize,
}

impl Narrator<'_> {
    /// Begins a passage with the next sentence.
    pub(super) fn open_passage(&self) -> Opening {
        Opening { place: self.told.outline.len(), first: self.told.sentences.len() }
    }

    /// Ends it on the last sentence. It goes before the passages that it holds.
    fn close(&mut self, opening: Opening, id: &'static str, title: Message, supposed: Option<usize>) {
        let supposing = supposed.map(|node| msg!(fact, fact = self.fact(node)).to_string());
        let (first, last) = (opening.first, self.told.sentences.len().saturating_sub(1));
        self.told
            .outline
            .insert(opening.place, Passage { id, title: title.sentence(), supposing, first, last });
    }

    fn length(&self, opening: &Opening) -> usize {
        self.told.sentences.len() - opening.first
    }

    /// The node that the last sentence arrived at.
    fn reached(&self) -> Option<usize> {
        self.told.sentences.last()?.nodes.last().copied()
    }

    pub(super) fn close_case(&mut self, opening: Opening, number: usize, node: usize) {
        let (supposed, result) = (self.fact(node), self.fact(self.reached().unwrap_or(node)));
        let title = if self.length(&opening) > 1 {
            msg!(passage_case, number, supposed, result)
        } else {
            msg!(passage_bare_case, number, supposed)
        };
        self.close(opening, "case", title, Some(node));
    }

    pub(super) fn close_supposition(&mut self, opening: Opening, node: usize) {
        let title = msg!(passage_supposition, supposed = self.fact(node));
        self.close(opening, "supposition", title, Some(node));
    }

    /// Its first sentence only supposes the first node.
    pub(super) fn close_long_chain(&mut self, opening: Opening) {
        let Some(end) = self.reached().filter(|_| self.length(&opening) > FEWEST_TO_FOLD) else { return };
        let supposed = self.fact(0);
        let title = match end {
            0 => msg!(passage_loop, supposed),
            _ => msg!(passage_chain, supposed, result = self.fact(end)),
        };
        self.close(opening, "chain", title, Some(0));
    }

    pub(super) fn close_long_colouring(&mut self, opening: Opening) {
        if self.length(&opening) >= FEWEST_TO_FOLD {
            self.close(opening, "colouring", msg!(passage_colouring), None);
        }
    }
}
