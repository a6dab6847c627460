//! A solution as its author tells it: pages of positions, steps, words and markup.

use super::{Conclusions, Deduction};
use crate::grid::Position;
use crate::sheet::Markup;

/// Pages that a reader plays through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// Plain text. Empty for none.
    pub title: String,
    /// In reading order.
    pub pages: Vec<Page>,
}

/// A position with what the author shows and says there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The grid before the step.
    pub position: Position,
    /// It must hold in `position`.
    pub step: Option<Deduction>,
    /// Plain text. Empty for none.
    pub text: String,
    /// The author's colours, arrows, labels and highlights.
    pub markup: Markup,
    /// The step stays hidden until the reader asks for it.
    pub is_question: bool,
}

impl Story {
    /// The most pages.
    pub const MOST_PAGES: usize = 100;
    /// The most characters in the title.
    pub const LONGEST_TITLE: usize = 100;
    /// The most characters in a page's text.
    pub const LONGEST_TEXT: usize = 1000;
}

impl Page {
    /// A page with no words and no markup.
    pub fn new(position: Position, step: Option<Deduction>) -> Self {
        Self { position, step, text: String::new(), markup: Markup::default(), is_question: false }
    }

    /// The position once the step is made.
    pub fn reached(&self) -> Position {
        let mut position = self.position.clone();
        self.step.iter().for_each(|step| position.apply(&step.conclusions()));
        position
    }
}

impl Position {
    /// What turns `earlier` into this position, if it is a later one of the same puzzle.
    pub fn since(&self, earlier: &Self) -> Option<Conclusions> {
        let mut changes = Conclusions::placing(self.placed() - earlier.placed());
        let mut position = earlier.clone();
        position.apply(&changes);
        changes.eliminations = *position.candidates() - *self.candidates();
        position.apply(&changes);
        (position == *self).then_some(changes)
    }
}
