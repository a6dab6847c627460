//! The calls that store, check and write out stories.

use lens_messages::term;
use lens_model::{Error, Story};
use lens_stories::StoryRecord;
use wasm_bindgen::prelude::*;

use crate::arguments::{argument, settings, text};
use crate::boundary::{Answer, reply};

fn story(story: &JsValue) -> Result<Story, Error> {
    argument::<StoryRecord>(story, term!(argument_story))?.verified()
}

#[wasm_bindgen]
pub fn encode_story(written: &JsValue) -> Answer<String> {
    Ok(story(written)?.encode()?)
}

#[wasm_bindgen]
pub fn decode_story(stored: &JsValue) -> Answer {
    reply(&StoryRecord::from(&Story::decode(&text(stored, term!(argument_stored_story))?)?))
}

#[wasm_bindgen]
pub fn replay_story(written: &JsValue) -> Answer {
    reply(&lens_stories::replay(&story(written)?))
}

#[wasm_bindgen]
pub fn write_story(written: &JsValue, format: &JsValue, style: &JsValue) -> Answer {
    let (format, style) = (argument(format, term!(argument_format))?, settings(style, term!(argument_view))?);
    reply(&lens_stories::write_story_with(&story(written)?, format, &style))
}

#[wasm_bindgen]
pub fn encode_answers(written: &JsValue) -> Answer<String> {
    Ok(lens_stories::encode_answers(&story(written)?))
}

#[wasm_bindgen]
pub fn worksheet(request: &JsValue) -> Answer<String> {
    Ok(lens_stories::worksheet(&settings(request, term!(argument_request))?)?)
}
