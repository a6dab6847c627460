//! The bindings. `web/src` gives them their types and documents them for users.

mod boundary;
mod canvas;
mod diagram;
#[cfg(feature = "solver")]
mod solvability;
#[cfg(feature = "solver")]
mod solver;

use lens_model::{Position, Step};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, reply, text};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn decode(stored: &JsValue) -> Answer {
    #[derive(Serialize)]
    struct Decoded {
        position: Position,
        step: Step,
    }
    let (position, deduction) = lens_model::decode(&text(stored, "The stored step")?)?;
    reply(&Decoded { step: Step::new(&position, deduction), position })
}
