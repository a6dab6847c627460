//! The calls that store, check and write out stories.

use lens_model::{Error, Step, Story};
use lens_stories::StoryRecord;
use wasm_bindgen::prelude::*;

use crate::arguments::argument;
use crate::boundary::{Answer, reply, text};

fn story(story: &JsValue) -> Result<Story, Error> {
    argument::<StoryRecord>(story, "The story")?.verified()
}

#[wasm_bindgen]
pub fn encode_story(written: &JsValue) -> Answer<String> {
    Ok(story(written)?.encode()?)
}

#[wasm_bindgen]
pub fn decode_story(stored: &JsValue) -> Answer {
    let story = Story::decode(&text(stored, "The stored story")?)?;
    let steps: Vec<Option<Step>> =
        story.pages.iter().map(|page| Some(Step::new(&page.position, page.step.clone()?))).collect();
    let told = story.pages.iter().zip(&steps).map(|(page, step)| Some(step.as_ref()?.told(&page.position)));
    reply(&StoryRecord::of(&story, told))
}

#[wasm_bindgen]
pub fn replay_story(written: &JsValue) -> Answer {
    reply(&lens_stories::replay(&story(written)?))
}

#[wasm_bindgen]
pub fn write_story(written: &JsValue, format: &JsValue) -> Answer {
    reply(&lens_stories::write_story(&story(written)?, argument(format, "The format")?))
}
