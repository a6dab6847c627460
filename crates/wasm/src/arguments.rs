//! Objects from a caller, read with a message for whatever is wrong in them.

#[cfg(feature = "solver")]
use lens_model::{Error, ErrorCode};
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
pub(crate) fn argument<T: DeserializeOwned>(value: &JsValue, what: &str) -> Result<T, Error> {
    read(value).map_err(|fault| Error::new(ErrorCode::Option, format!("{what} cannot be used. {fault}.")))
}

/// An object of settings, which may be left out.
#[cfg(feature = "solver")]
pub(crate) fn settings<T: DeserializeOwned + Default>(value: &JsValue, what: &str) -> Result<T, Error> {
    if js_sys::Array::is_array(value) {
        return Err(Error::new(ErrorCode::Option, format!("{what} must be an object, not an array.")));
    }
    Ok(argument::<Option<T>>(value, what)?.unwrap_or_default())
}
