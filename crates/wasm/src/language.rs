//! The language of all that a build says.

use lens_messages::msg;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn add_language(tag: &str, fluent: &str) -> Result<(), JsError> {
    lens_model::add_language(tag, fluent).map_err(|line| JsError::new(&msg!(not_fluent, line).sentence()))
}

#[wasm_bindgen]
pub fn set_language(tag: &str) {
    lens_model::set_language(tag);
}
