//! The further steps that a story's questions accept, in the stored form. Never change version 1, add another.

use super::bits::{Reader, Writer};
use super::{Stored, VERSION, reader};
use crate::{Deduction, Flaw, Story, StoryFault};

/// A step that answers the question of a page as well as the page's own does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// An index into the story's pages.
    pub page: usize,
    /// It must hold in that page's position.
    pub step: Deduction,
}

impl Stored for Answer {
    fn write(&self, out: &mut Writer) {
        out.count(self.page);
        self.step.write(out);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self { page: input.count()?, step: Deduction::read(input)? })
    }
}

impl Answer {
    /// One URL-safe word. It holds no position, so it goes with its story or its stored step.
    pub fn encode_all(answers: Vec<Self>) -> String {
        let mut out = Writer::default();
        answers.write(&mut out);
        format!("{VERSION}{}", out.finish())
    }

    /// Reads what [`encode_all`](Self::encode_all) wrote, and verifies each step on its page.
    pub fn decode_all(stored: &str, story: &Story) -> Result<Vec<Self>, StoryFault> {
        let answers =
            reader(stored).and_then(|mut input| Vec::<Self>::read(&mut input).ok_or(Flaw::DamagedText));
        let answers = answers.map_err(StoryFault::Unreadable)?;
        for Self { page, step } in &answers {
            let position = &story.pages.get(*page).ok_or(StoryFault::Unreadable(Flaw::DamagedText))?.position;
            step.verify(position).map_err(|flaw| StoryFault::OnPage(page + 1, flaw))?;
        }
        Ok(answers)
    }
}
