//! JavaScript values made without serde, which would add a thirtieth to the viewer.

use std::fmt::Display;

use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        // A plain object takes any key.
        let _ = Reflect::set(&object, &JsValue::from_str(key), value);
    }
    object.into()
}

pub(crate) fn name(item: Option<impl Display>) -> JsValue {
    item.map_or(JsValue::UNDEFINED, |item| item.to_string().into())
}

pub(crate) fn index(index: Option<usize>) -> JsValue {
    index.map_or(JsValue::UNDEFINED, |index| (index as f64).into())
}
