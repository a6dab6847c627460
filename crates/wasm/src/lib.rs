//! The bindings. `web/src` gives them their types and documents them for users.

#[cfg(feature = "solver")]
mod arguments;
mod boundary;
mod canvas;
mod diagram;
#[cfg(not(feature = "solver"))]
mod embedded_view;
#[cfg(feature = "solver")]
mod posts;
#[cfg(feature = "solver")]
mod records;
#[cfg(feature = "solver")]
mod sheet;
#[cfg(feature = "solver")]
mod solvability;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "solver")]
mod steps;

use lens_model::{Position, Step, Told};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, reply, text};

// It is smaller than the default allocator, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn decode(stored: &JsValue) -> Answer {
    #[derive(Serialize)]
    struct Decoded<'a> {
        position: &'a Position,
        step: Told<'a>,
    }
    let (position, deduction) = lens_model::decode(&text(stored, "The stored step")?)?;
    reply(&Decoded { step: Step::new(&position, deduction).told(&position), position: &position })
}
