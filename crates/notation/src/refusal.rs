//! Why a piece of reasoning is not accepted.

use lens_grid::{CellSet, Complaint};
use lens_messages::{Message, msg};
use lens_proof::graph::Graph;

/// What stands in the way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objection {
    /// There is no text.
    Empty,
    /// There is too much.
    TooLong,
    /// We cannot tell whether it is true.
    Unreadable,
    /// A link does not hold.
    Link,
    /// The links hold, and what is claimed does not follow.
    Conclusion,
}

/// An objection, with its words and its place.
#[derive(Clone)]
pub struct Refusal {
    /// Its kind.
    pub objection: Objection,
    /// What to tell the writer.
    pub complaint: Complaint,
    /// The character where the fault is, from 0.
    pub at: usize,
    /// As much of the chain as holds, if it could be read.
    pub held: Option<Box<Graph>>,
}

impl Objection {
    pub(super) fn because(self, message: Message, cells: CellSet) -> Refusal {
        Refusal { objection: self, complaint: Complaint { message, cells }, at: 0, held: None }
    }
}

impl Refusal {
    pub(super) fn at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// Adds a sentence to what it says.
    pub fn adding(mut self, second: Message) -> Self {
        self.complaint.message = msg!(two_sentences, second, first = self.complaint.message);
        self
    }

    /// How far the judging got. Of several ways to take a text, the furthest is the one that was meant.
    pub fn progress(&self) -> usize {
        if self.objection == Objection::Conclusion { usize::MAX } else { self.at }
    }
}
