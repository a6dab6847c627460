//! Values from a caller, read with a message for whatever is wrong in them. `what` names the argument.

use js_sys::JsString;
use lens_messages::{Term, msg};
use lens_model::{Error, ErrorCode, MOST_BYTES};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// Reads a value, or says what is wrong with it.
pub(crate) fn read<T: DeserializeOwned>(value: &JsValue) -> Result<T, String> {
    serde_wasm_bindgen::from_value(value.clone()).map_err(|error| {
        let message: String = JsValue::from(error).unchecked_into::<js_sys::Error>().message().into();
        message.trim_end_matches('.').to_owned()
    })
}

#[cfg(feature = "solver")]
pub(crate) fn argument<T: DeserializeOwned>(value: &JsValue, what: Term) -> Result<T, Error> {
    read(value).map_err(|fault| Error::new(ErrorCode::Option, msg!(unusable_argument, what, fault)))
}

/// An object of settings, which may be left out.
#[cfg(feature = "solver")]
pub(crate) fn settings<T: DeserializeOwned + Default>(value: &JsValue, what: Term) -> Result<T, Error> {
    if js_sys::Array::is_array(value) {
        return Err(Error::new(ErrorCode::Option, msg!(not_an_object, what)));
    }
    Ok(argument::<Option<T>>(&without_undefined(value), what)?.unwrap_or_default())
}

/// In JavaScript a setting that is `undefined` has been left out, whatever its type.
#[cfg(feature = "solver")]
fn without_undefined(value: &JsValue) -> JsValue {
    let Some(object) = value.dyn_ref::<js_sys::Object>() else { return value.clone() };
    let is_set = |entry: &JsValue| !entry.unchecked_ref::<js_sys::Array>().get(1).is_undefined();
    let entries: js_sys::Array = js_sys::Object::entries(object).iter().filter(is_set).collect();
    js_sys::Object::from_entries(&entries).map_or_else(|_| value.clone(), JsValue::from)
}

pub(crate) fn text(value: &JsValue, what: Term) -> Result<String, Error> {
    match value.dyn_ref::<JsString>() {
        None => Err(Error::new(ErrorCode::Option, msg!(not_a_string, what))),
        // Refused before it is copied, because wasm memory never shrinks.
        Some(text) if text.length() as usize > MOST_BYTES => Err(Error::too_large()),
        Some(text) => Ok(text.into()),
    }
}
