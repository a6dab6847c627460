//! Values on their way in from JavaScript and out to it.

use js_sys::{JsString, Object};
use lens_model::{Error, ErrorCode, MOST_BYTES};
use serde::Serialize;
use serde::de::DeserializeOwned;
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

/// Reads a value, or says what is wrong with it.
pub(crate) fn read<T: DeserializeOwned>(value: &JsValue) -> Result<T, String> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(|error| {
        let message: String = JsValue::from(error).unchecked_into::<js_sys::Error>().message().into();
        message.trim_end_matches('.').to_owned()
    })
}

pub(crate) fn argument<T: DeserializeOwned>(value: &JsValue, what: &str) -> Result<T, Error> {
    read(value).map_err(|fault| Error::new(ErrorCode::Option, format!("{what} cannot be used. {fault}.")))
}

/// An object of settings, which may be left out.
pub(crate) fn settings<T: DeserializeOwned + Default>(value: &JsValue, what: &str) -> Result<T, Error> {
    if js_sys::Array::is_array(value) {
        return Err(Error::new(ErrorCode::Option, format!("{what} must be an object, not an array.")));
    }
    Ok(argument::<Option<T>>(value, what)?.unwrap_or_default())
}
