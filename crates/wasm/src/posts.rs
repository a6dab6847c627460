//! The calls that read forum posts.

use lens_messages::term;
use wasm_bindgen::prelude::*;

use crate::arguments::text;
use crate::boundary::{Answer, reply};

#[wasm_bindgen]
pub fn read_post(post: &JsValue) -> Answer {
    reply(&lens_posts::read_post(&text(post, term!(argument_post))?)?)
}
