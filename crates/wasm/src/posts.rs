//! The calls that read forum posts.

use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, reply, text};

#[wasm_bindgen]
pub fn read_post(post: &JsValue) -> Answer {
    reply(&lens_posts::read_post(&text(post, "The post")?)?)
}
