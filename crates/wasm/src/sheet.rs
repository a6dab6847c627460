//! The calls on a sheet, which JavaScript holds as its stored word.

use lens_messages::term;
use lens_model::{Error, Sheet, Step, decode_sheet, encode_sheet};
use wasm_bindgen::prelude::*;

use crate::arguments::{argument, settings, text};
use crate::boundary::{Answer, reply};
use crate::diagram::Diagram;
use crate::finder::{deduction, position};
use crate::records::{SheetFacts, WrittenSheet};

fn sheet(stored: &JsValue) -> Result<Sheet, Error> {
    decode_sheet(&text(stored, term!(argument_sheet))?)
}

fn diagram(sheet: &Sheet, step: &JsValue) -> Result<lens_diagram::Diagram, Error> {
    if step.is_null_or_undefined() {
        return Ok(lens_diagram::Diagram::of_sheet(sheet, None));
    }
    let (position, deduction) = (sheet.position()?, deduction(step)?);
    deduction.verify_partial(&position)?;
    Ok(lens_diagram::Diagram::of_sheet(sheet, Some(Step::new(&position, deduction))))
}

#[wasm_bindgen]
impl Diagram {
    #[wasm_bindgen(js_name = ofSheet)]
    pub fn of_sheet(stored: &JsValue, step: &JsValue) -> Answer<Self> {
        Ok(Self(diagram(&sheet(stored)?, step)?))
    }
}

#[wasm_bindgen]
pub fn sheet_of(puzzle: &JsValue, keeping: &JsValue) -> Answer<String> {
    let kept = if keeping.is_undefined() { Sheet::default() } else { sheet(keeping)? };
    Ok(encode_sheet(&kept.moved_to(&position(puzzle)?)))
}

#[wasm_bindgen]
pub fn written_sheet(written: &JsValue) -> Answer<Option<String>> {
    let sheet = match written.is_string() {
        true => lens_formats::parse_as_written(&text(written, term!(argument_text))?),
        false => Some(argument::<WrittenSheet>(written, term!(argument_sheet))?.sheet()),
    };
    Ok(sheet.as_ref().map(encode_sheet))
}

#[wasm_bindgen]
pub fn change_sheet(stored: &JsValue, change: &JsValue) -> Answer<String> {
    Ok(encode_sheet(&sheet(stored)?.changed(&argument(change, term!(argument_change))?)?))
}

#[wasm_bindgen]
pub fn read_sheet(stored: &JsValue) -> Answer {
    reply(&SheetFacts::of(&sheet(stored)?))
}

#[wasm_bindgen]
pub fn sheet_mistakes(stored: &JsValue) -> Answer {
    reply(&sheet(stored)?.mistakes())
}

#[wasm_bindgen]
pub fn has_complete_notes(stored: &JsValue) -> Answer<Option<bool>> {
    Ok(sheet(stored)?.has_complete_notes())
}

#[wasm_bindgen]
pub fn render_sheet(stored: &JsValue, step: &JsValue, view: &JsValue) -> Answer<String> {
    Ok(diagram(&sheet(stored)?, step)?.svg(&settings(view, term!(argument_view))?))
}
