//! A [`Story`] on its way from its author to its readers.
//!
//! ```
//! use lens_model::{Page, Story, Technique};
//! use lens_solver::{Request, generate};
//! use lens_stories::{StoryFormat, write_story};
//!
//! let request = Request { technique: Some(Technique::WWing), ..Request::default() };
//! let example = generate(&request)?.example.ok_or("no example")?;
//! let page = Page::new(example.position, Some(example.step.deduction));
//! let story = Story { title: "One wing".into(), pages: vec![page] };
//! assert_eq!(Story::decode(&story.encode()?)?, story);
//! assert!(write_story(&story, StoryFormat::Forum).text.contains("W-Wing: ("));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod answers;
mod forum;
mod html;
mod markdown;
mod outline;
mod record;
mod replay;
mod worksheet;

pub use answers::encode_answers;
use lens_diagram::View;
use lens_model::Story;
pub use record::{PageRecord, StoryRecord};
pub use replay::{Replayed, replay};
use serde::{Deserialize, Serialize};
pub use worksheet::{Paper, WorksheetRequest, worksheet};

/// What a story can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum StoryFormat {
    /// Grids in code tags, and notation. It has no markup, and shows every answer.
    Forum,
    /// With a picture for each page, and the answers to questions at the end.
    Markdown,
    /// The same as one page that needs no other file, and prints well.
    Html,
}

/// How a story with pictures is written out.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoryStyle"))]
#[serde(default, rename_all = "camelCase")]
pub struct Style {
    /// Of its pictures.
    #[cfg_attr(feature = "typescript", ts(as = "Option<View>", optional))]
    pub view: View,
    /// Leaves out the steps' names, reasons and notation, and what was passed over.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub own_words: bool,
}

/// A story, written out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Article {
    /// In the format that was asked for.
    pub text: String,
    /// The files that the text expects beside it.
    pub pictures: Vec<Illustration>,
}

/// One of an article's pictures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Illustration {
    /// Such as "page-2.svg".
    pub file: String,
    /// The file's content.
    pub svg: String,
}

/// Writes out a story whose steps hold. The author's text stays text in every format.
pub fn write_story(story: &Story, format: StoryFormat) -> Article {
    write_story_with(story, format, &Style::default())
}

/// The same, in that style.
pub fn write_story_with(story: &Story, format: StoryFormat, style: &Style) -> Article {
    match format {
        StoryFormat::Forum => Article { text: forum::write(story), pictures: Vec::new() },
        StoryFormat::Markdown => markdown::write(outline::of(story, style)),
        StoryFormat::Html => Article { text: html::write(&outline::of(story, style)), pictures: Vec::new() },
    }
}
