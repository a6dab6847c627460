//! Values on their way in from JavaScript and out to it.

use js_sys::{JsString, Object};
use lens_model::{Error, ErrorCode, MOST_BYTES};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub(crate) type Answer<T = JsValue> = Result<T, Thrown>;

/// Becomes a JavaScript `Error` with the failure's other fields on it.
pub struct Thrown(JsValue);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        if let Ok(fields) = reply(&error) {
            Object::assign(&thrown, fields.unchecked_ref());
        }
        Self(thrown.into())
    }
}

impl From<JsValue> for Thrown {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

pub(crate) fn reply(value: &impl Serialize) -> Answer {
    serde_wasm_bindgen::to_value(value).map_err(|error| Thrown(error.into()))
}

pub(crate) fn text(value: &JsValue, what: &str) -> Result<String, Error> {
    match value.dyn_ref::<JsString>() {
        None => Err(Error::new(ErrorCode::Option, format!("{what} must be a string."))),
        // Refused before it is copied, because wasm memory never shrinks.
        Some(text) if text.length() as usize > MOST_BYTES => Err(Error::too_large()),
        Some(text) => Ok(text.into()),
    }
}
