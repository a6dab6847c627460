//! A solution as its author tells it: pages of positions, steps, words and markup.

use std::fmt;

use super::{Deduction, Flaw};
use lens_grid::Position;
use lens_grid::sheet::Markup;
use lens_messages::{Message, msg};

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

    /// Succeeds if it has pages, their steps hold, and its texts are within the limits.
    pub fn check(&self) -> Result<(), StoryFault> {
        self.excess().map_or_else(|| self.verify(), |excess| Err(StoryFault::TooLarge(excess)))
    }

    fn excess(&self) -> Option<Message> {
        if self.pages.len() > Self::MOST_PAGES {
            return Some(msg!(too_many_pages, most = Self::MOST_PAGES, count = self.pages.len()));
        }
        let count = self.title.chars().count();
        if count > Self::LONGEST_TITLE {
            return Some(msg!(title_too_long, count, most = Self::LONGEST_TITLE));
        }
        let mut lengths = self.pages.iter().map(|page| page.text.chars().count()).zip(1_usize..);
        let (count, page) = lengths.find(|&(count, _)| count > Self::LONGEST_TEXT)?;
        Some(msg!(page_too_long, page, count, most = Self::LONGEST_TEXT))
    }

    pub(crate) fn verify(&self) -> Result<(), StoryFault> {
        if self.pages.is_empty() {
            return Err(StoryFault::NoPages);
        }
        for (Page { position, step, .. }, page) in self.pages.iter().zip(1_usize..) {
            if let Some(step) = step {
                step.verify(position).map_err(|flaw| StoryFault::OnPage(page, flaw))?;
            }
        }
        Ok(())
    }
}

/// Why a story cannot be stored or opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoryFault {
    /// It is past the limit that the message names.
    TooLarge(Message),
    /// Its stored text is at fault.
    Unreadable(Flaw),
    /// There is nothing in it.
    NoPages,
    /// The step of that page, counted from 1, does not hold.
    OnPage(usize, Flaw),
}

impl StoryFault {
    /// The fault in a player's words.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge(limit) => limit.clone(),
            Self::Unreadable(flaw) => msg!(unusable_story, fault = flaw.clause()),
            Self::NoPages => msg!(story_without_pages),
            Self::OnPage(page, flaw) => msg!(on_page, page = *page, fault = flaw.message()),
        }
    }
}

impl fmt::Display for StoryFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message().sentence())
    }
}

impl std::error::Error for StoryFault {}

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
