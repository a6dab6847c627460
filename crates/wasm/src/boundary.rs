//! Answers and failures on their way out to JavaScript.

use js_sys::Object;
use lens_model::Error;
use wasm_bindgen::prelude::*;

pub(crate) type Answer<T = JsValue> = Result<T, Thrown>;

/// Becomes a JavaScript `Error` with the failure's other fields on it.
pub struct Thrown(JsValue);

impl<Failure: Into<Error>> From<Failure> for Thrown {
    fn from(failure: Failure) -> Self {
        Self::of(&failure.into())
    }
}

impl Thrown {
    fn of(error: &Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        if let Ok(fields) = reply(error) {
            Object::assign(&thrown, fields.unchecked_ref());
        }
        Self(thrown.into())
    }

    /// What JavaScript itself threw.
    pub(crate) fn again(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

pub(crate) fn reply(value: &impl serde::Serialize) -> Answer {
    serde_wasm_bindgen::to_value(value).map_err(|error| Thrown(error.into()))
}
