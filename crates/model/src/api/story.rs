//! A story's calls that can fail, and the words between its pages.

use super::{Error, ErrorCode};
use crate::proof::{Page, Story};
use crate::words::{self, Interlude};

impl Story {
    /// The most characters in the stored form.
    pub const LONGEST_STORED: usize = 100_000;

    /// One URL-safe word that holds all of it. It fails if a step does not hold, or a limit is passed.
    pub fn encode(&self) -> Result<String, Error> {
        self.check()?;
        let stored = self.pack();
        within(stored.len(), Self::LONGEST_STORED, "A stored story", "characters").map(|()| stored)
    }

    /// Reads what [`encode`](Self::encode) wrote, and verifies every step.
    pub fn decode(stored: &str) -> Result<Self, Error> {
        let story = Self::unpack(stored).map_err(|flaw| unusable(flaw.clause()))?;
        story.verify().map(|()| story)
    }

    /// Succeeds if it has pages, their steps hold, and its texts are within the limits.
    pub fn check(&self) -> Result<(), Error> {
        self.check_size().and_then(|()| self.verify())
    }

    /// What happens to the grid between the page at `index` and the one before it, if anything does.
    pub fn interlude(&self, index: usize) -> Option<Interlude> {
        let (before, page) = (self.pages.get(index.checked_sub(1)?)?, self.pages.get(index)?);
        words::interlude(before, &page.position)
    }

    fn check_size(&self) -> Result<(), Error> {
        within(self.pages.len(), Self::MOST_PAGES, "A story", "pages")?;
        within(self.title.chars().count(), Self::LONGEST_TITLE, "A title", "characters")?;
        self.pages.iter().zip(1..).try_for_each(|(page, number)| {
            within(page.text.chars().count(), Self::LONGEST_TEXT, &format!("Page {number}"), "characters")
        })
    }

    fn verify(&self) -> Result<(), Error> {
        if self.pages.is_empty() {
            return Err(unusable("it has no pages".into()));
        }
        for (Page { position, step, .. }, number) in self.pages.iter().zip(1_usize..) {
            if let Some(step) = step {
                step.verify(position).map_err(|error| error.on_page(number))?;
            }
        }
        Ok(())
    }
}

impl Error {
    /// Says which page of a story is at fault, counted from 1.
    pub fn on_page(self, number: usize) -> Self {
        Self { message: format!("Page {number}: {}", self.message), ..self }
    }
}

fn unusable(fault: String) -> Error {
    Error::new(ErrorCode::BadStep, format!("This story cannot be used: {fault}."))
}

fn within(count: usize, most: usize, what: &str, units: &str) -> Result<(), Error> {
    let message = || format!("{what} may have at most {most} {units}, and this one has {count}.");
    if count <= most { Ok(()) } else { Err(Error::new(ErrorCode::TooLarge, message())) }
}
