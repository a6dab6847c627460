//! The calls for someone who explores by hand. None of them looks at the solution.

use lens_messages::term;
use lens_model::{CandidateSet, Inquiry};
use wasm_bindgen::prelude::*;

use crate::arguments::argument;
use crate::boundary::{Answer, reply};
use crate::diagram::Diagram;
use crate::finder::position;

#[wasm_bindgen]
pub fn what_if(puzzle: &JsValue, inquiry: &JsValue) -> Answer {
    reply(&lens_model::what_if(&position(puzzle)?, &argument(inquiry, term!(argument_request))?)?)
}

#[wasm_bindgen]
pub fn next_links(puzzle: &JsValue, nodes: &JsValue) -> Answer {
    let nodes: Vec<CandidateSet> = argument(nodes, term!(argument_chain))?;
    reply(&lens_model::next_links(&position(puzzle)?, &nodes))
}

#[wasm_bindgen]
impl Diagram {
    #[wasm_bindgen(js_name = ofWhatIf)]
    pub fn of_what_if(puzzle: &JsValue, inquiry: &JsValue) -> Answer<Self> {
        let inquiry: Inquiry = argument(inquiry, term!(argument_request))?;
        Ok(Self(lens_diagram::Diagram::of_what_if(&inquiry.follow(&position(puzzle)?)?, inquiry.towards)))
    }
}
