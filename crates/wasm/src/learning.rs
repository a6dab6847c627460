//! The calls that a trainer is made of.

use lens_messages::term;
use lens_model::decode_sheet;
use wasm_bindgen::prelude::*;

use crate::arguments::{argument, settings};
use crate::boundary::{Answer, reply};

#[wasm_bindgen]
pub fn exercise(request: &JsValue) -> Answer {
    reply(&lens_solver::exercise(&settings(request, term!(argument_request))?)?)
}

#[wasm_bindgen]
pub fn review_game(sheets: &JsValue) -> Answer {
    let stored: Vec<String> = argument(sheets, term!(argument_sheets))?;
    let sheets: Vec<_> = stored.iter().map(|sheet| decode_sheet(sheet)).collect::<Result<_, _>>()?;
    reply(&lens_solver::review_game(&sheets)?)
}
