//! The bindings. `web/src` gives them their types and documents them for users.

#[cfg(feature = "search")]
mod arguments;
mod boundary;
mod canvas;
mod diagram;
#[cfg(not(feature = "solver"))]
mod embedded_view;
#[cfg(feature = "search")]
mod finder;
mod language;
#[cfg(feature = "solver")]
mod learning;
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
#[cfg(feature = "solver")]
mod stories;
#[cfg(feature = "solver")]
mod supposing;
#[cfg(not(feature = "search"))]
mod viewer;

// It is smaller than the default allocator, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "solver")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
