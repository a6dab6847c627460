//! A story as plain data, for JavaScript and JSON.

use lens_model::{Deduction, Error, Markup, Page, Step, Story};
use serde::{Deserialize, Serialize};

/// Pages that a reader plays through.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Story", concrete(S = Deduction)))]
pub struct StoryRecord<S = Deduction> {
    /// Plain text, of at most 100 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub title: Option<String>,
    /// From 1 to 100.
    pub pages: Vec<PageRecord<S>>,
}

/// A position with what the author shows and says there.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Page", concrete(S = Deduction)))]
pub struct PageRecord<S = Deduction> {
    /// The grid before the step, in any format that `parse` reads.
    pub position: String,
    /// It must hold in that position.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "Step", optional))]
    pub step: Option<S>,
    /// Plain text, of at most 1,000 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub text: Option<String>,
    /// What the author has drawn on the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = "Markup", optional))]
    pub markup: Option<Markup>,
    /// The step stays hidden until the reader asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub question: Option<bool>,
}

fn unless_empty(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

/// With each step in words.
impl From<&Story> for StoryRecord<Step> {
    fn from(story: &Story) -> Self {
        let record = |page: &Page| PageRecord {
            position: page.position.to_string(),
            step: page.step.clone().map(|deduction| Step::new(&page.position, deduction)),
            text: unless_empty(&page.text),
            markup: Some(page.markup.clone()).filter(|markup| *markup != Markup::default()),
            question: page.is_question.then_some(true),
        };
        Self { title: unless_empty(&story.title), pages: story.pages.iter().map(record).collect() }
    }
}

impl StoryRecord {
    /// The story, if its positions can be read, its steps hold and it is within the limits.
    pub fn verified(self) -> Result<Story, Error> {
        let mut story = Story { title: self.title.unwrap_or_default(), pages: Vec::new() };
        for (record, number) in self.pages.into_iter().zip(1..) {
            let position = lens_formats::parse_first(&record.position).map_err(|it| it.on_page(number))?;
            let mut page = Page::new(position, record.step);
            page.text = record.text.unwrap_or_default();
            page.markup = record.markup.unwrap_or_default();
            page.is_question = record.question.unwrap_or_default();
            story.pages.push(page);
        }
        story.check()?;
        Ok(story)
    }
}
