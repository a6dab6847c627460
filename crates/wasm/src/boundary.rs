//! Values on their way in from JavaScript and out to it.

use js_sys::Object;
use lens_model::Error;
use wasm_bindgen::prelude::*;

pub(crate) type Answer<T = JsValue> = Result<T, Thrown>;

/// Becomes a JavaScript `Error` with the failure's other fields on it.
pub struct Thrown(JsValue);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        if let Ok(fields) = fields_of(&error) {
            Object::assign(&thrown, fields.unchecked_ref());
        }
        Self(thrown.into())
    }
}

#[cfg(feature = "search")]
fn fields_of(error: &Error) -> Answer {
    reply(error)
}

/// The viewer fails only on a stored step.
#[cfg(not(feature = "search"))]
fn fields_of(_: &Error) -> Answer {
    Ok(crate::objects::object(&[("code", "bad-step".into())]))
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

#[cfg(feature = "search")]
pub(crate) fn reply(value: &impl serde::Serialize) -> Answer {
    serde_wasm_bindgen::to_value(value).map_err(|error| Thrown(error.into()))
}

#[cfg(feature = "search")]
pub(crate) fn text(value: &JsValue, what: &str) -> Result<String, Error> {
    use js_sys::JsString;
    use lens_model::{ErrorCode, MOST_BYTES};

    match value.dyn_ref::<JsString>() {
        None => Err(Error::new(ErrorCode::Option, format!("{what} must be a string."))),
        // Refused before it is copied, because wasm memory never shrinks.
        Some(text) if text.length() as usize > MOST_BYTES => Err(Error::too_large()),
        Some(text) => Ok(text.into()),
    }
}
