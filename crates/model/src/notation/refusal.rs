//! Why a piece of reasoning is not accepted.

use crate::grid::CellSet;
use crate::proof::graph::Graph;
use crate::words::Complaint;

/// What stands in the way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Objection {
    Empty,
    TooLong,
    /// We cannot tell whether it is true.
    Unreadable,
    Link,
    Conclusion,
}

#[derive(Clone)]
pub(crate) struct Refusal {
    pub objection: Objection,
    pub complaint: Complaint,
    /// The character where the fault is, from 0.
    pub at: usize,
    /// As much of the chain as holds, if it could be read.
    pub held: Option<Box<Graph>>,
}

impl Objection {
    pub(super) fn because(self, message: String, cells: CellSet) -> Refusal {
        Refusal { objection: self, complaint: Complaint { message, cells }, at: 0, held: None }
    }
}

impl Refusal {
    pub(super) fn at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// How far the judging got. Of several ways to take a text, the furthest is the one that was meant.
    pub fn progress(&self) -> usize {
        if self.objection == Objection::Conclusion { usize::MAX } else { self.at }
    }
}
