//! The calls that an embedded diagram needs to find its own step.

use lens_messages::{msg, term};
use lens_model::{Deduction, Error, Position, Step, Technique, TechniqueInfo};
use wasm_bindgen::prelude::*;

use crate::arguments::{read, text};
use crate::boundary::{Answer, Thrown, reply};
use crate::diagram::Diagram;

pub(crate) fn position(puzzle: &JsValue) -> Result<Position, Error> {
    lens_formats::parse_first(&text(puzzle, term!(argument_puzzle))?)
}

/// A step from outside. It has not been verified yet.
pub(crate) fn deduction(step: &JsValue) -> Result<Deduction, Error> {
    read(step).map_err(|fault: String| Error::bad_step(msg!(flaw_in_shape, fault)))
}

pub(crate) fn proven(puzzle: &JsValue, step: &JsValue) -> Result<(Position, Deduction), Error> {
    let (position, deduction) = (position(puzzle)?, deduction(step)?);
    deduction.verify(&position)?;
    Ok((position, deduction))
}

pub(crate) fn diagram(position: Position, step: &JsValue) -> Result<lens_diagram::Diagram, Error> {
    let deduction = if step.is_null_or_undefined() { None } else { Some(deduction(step)?) };
    deduction.iter().try_for_each(|deduction| deduction.verify_partial(&position))?;
    let step = deduction.map(|deduction| Step::new(&position, deduction));
    Ok(lens_diagram::Diagram::new(position, step))
}

#[wasm_bindgen]
impl Diagram {
    #[wasm_bindgen(constructor)]
    pub fn new(position: &JsValue, step: &JsValue) -> Answer<Self> {
        Ok(Self(diagram(
            self::position(&js_sys::Reflect::get(position, &"text".into()).map_err(Thrown::again)?)?,
            step,
        )?))
    }
}

#[wasm_bindgen]
pub fn techniques() -> Answer {
    reply(&Technique::all().map(TechniqueInfo::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn parse(input: &JsValue) -> Answer {
    reply(&lens_formats::parse(&text(input, term!(argument_text))?)?)
}

#[wasm_bindgen]
pub fn check(puzzle: &JsValue, eureka: &JsValue) -> Answer {
    // A blog's build leaves out the patterns that are only named, to stay within its budget.
    let check = if cfg!(feature = "solver") { lens_solver::check } else { lens_model::check };
    reply(&check(&position(puzzle)?, &text(eureka, term!(argument_chain))?)?)
}

#[wasm_bindgen]
pub fn find_example(puzzle: &JsValue, technique: &JsValue) -> Answer {
    reply(&lens_solver::find_example(
        &position(puzzle)?,
        text(technique, term!(argument_technique))?.parse()?,
    )?)
}

#[wasm_bindgen]
pub fn apply(puzzle: &JsValue, step: &JsValue) -> Answer {
    reply(&lens_model::after(&position(puzzle)?, &deduction(step)?)?)
}

#[wasm_bindgen]
pub fn encode(puzzle: &JsValue, step: &JsValue) -> Answer<String> {
    let (position, deduction) = proven(puzzle, step)?;
    Ok(lens_model::encode(&position, &deduction))
}

/// The solver build has `solve`, with its options and its aims.
#[cfg(not(feature = "solver"))]
#[wasm_bindgen]
pub fn easiest_path(puzzle: &JsValue) -> Answer {
    reply(&lens_solver::Solving::new(&position(puzzle)?, &lens_solver::Options::default())?.finish(|_| {}))
}
