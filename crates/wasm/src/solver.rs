//! The calls about one position that no embedded diagram makes.

use lens_model::{Candidate, Cell, Error, Position, Step, Told};
use lens_solver::Options;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::arguments::{argument, settings};
use crate::boundary::{Answer, reply, text};
use crate::diagram::Diagram;
use crate::finder::{deduction, diagram, position, proven};
use crate::records::{Collection, SavedGame};
use crate::solvability::Solvability;

fn options(options: &JsValue) -> Result<Options, Error> {
    settings(options, "The options")
}

#[wasm_bindgen]
impl Diagram {
    pub fn hint(&self) -> Answer {
        reply(&self.0.step().map(|step| step.hint(self.0.position())))
    }
}

#[wasm_bindgen]
pub fn list(input: &JsValue) -> Answer {
    reply(
        &lens_formats::parse(&text(input, "The text")?)?.iter().map(Position::to_string).collect::<Vec<_>>(),
    )
}

#[wasm_bindgen]
pub fn read_collection(input: &JsValue) -> Answer {
    let listing = lens_formats::parse_listing(&text(input, "The text")?)?;
    reply(&Collection {
        puzzles: listing.puzzles.iter().map(Position::to_string).collect(),
        skipped: listing.skipped,
        games: listing
            .games
            .iter()
            .map(|it| SavedGame { index: it.index, sheet: it.sheet.encode() })
            .collect(),
    })
}

/// The package decodes the bytes itself, so that blogs do not fetch a decoder with the wasm.
#[wasm_bindgen]
pub fn expect_text(head: &[u8]) -> Answer<()> {
    Ok(lens_formats::expect_text(head)?)
}

#[wasm_bindgen]
pub fn find_chain(post: &JsValue) -> Answer<Option<String>> {
    Ok(lens_model::find_chain(&text(post, "The text")?))
}

#[wasm_bindgen]
pub fn write(puzzle: &JsValue, format: &JsValue) -> Answer<String> {
    Ok(lens_formats::write(&position(puzzle)?, argument(format, "The format")?))
}

#[wasm_bindgen]
pub fn why(puzzle: &JsValue, candidate: &JsValue, settings: &JsValue) -> Answer {
    let position = position(puzzle)?;
    let step = lens_solver::why(&position, argument(candidate, "The candidate")?, &options(settings)?)?;
    reply(&step.as_ref().map(|step| step.told(&position)))
}

#[wasm_bindgen]
pub fn generate(request: &JsValue) -> Answer {
    reply(&lens_solver::generate(&settings(request, "The request")?)?)
}

#[wasm_bindgen]
pub fn edit(puzzle: &JsValue, change: &JsValue) -> Answer {
    reply(&position(puzzle)?.edited(argument(change, "The edit")?)?)
}

#[wasm_bindgen]
pub fn mistakes(puzzle: &JsValue) -> Answer {
    reply(&position(puzzle)?.mistakes())
}

#[wasm_bindgen]
pub fn solutions(puzzle: &JsValue) -> Answer {
    reply(&Solvability::of(&position(puzzle)?))
}

#[wasm_bindgen]
pub fn disguise(puzzle: &JsValue, seed: &JsValue) -> Answer {
    reply(&lens_solver::disguise(&position(puzzle)?, argument(seed, "The seed")?)?)
}

#[wasm_bindgen]
pub fn premises(step: &JsValue) -> Answer {
    reply(&deduction(step)?.graph.premises())
}

#[wasm_bindgen]
pub fn hint_of(puzzle: &JsValue, step: &JsValue) -> Answer {
    let (position, deduction) = proven(puzzle, step)?;
    reply(&deduction.hint(&position))
}

#[wasm_bindgen]
pub fn members(candidate: &JsValue) -> Answer {
    let candidate: Candidate = argument(candidate, "The candidate")?;
    reply(&candidate.members().to_vec())
}

#[wasm_bindgen]
pub fn peers(cell: &JsValue) -> Answer {
    let cell: Cell = argument(cell, "The cell")?;
    reply(&cell.peers().iter().collect::<Vec<Cell>>())
}

#[wasm_bindgen]
pub fn render(puzzle: &JsValue, step: &JsValue, view: &JsValue) -> Answer<String> {
    Ok(diagram(position(puzzle)?, step)?.svg(&settings(view, "The view")?))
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

#[wasm_bindgen]
pub fn end_on(puzzle: &JsValue, step: &JsValue, candidate: &JsValue) -> Answer {
    let (position, deduction) = proven(puzzle, step)?;
    let mut step = Step::new(&position, deduction);
    step.end_on(argument(candidate, "The candidate")?);
    reply(&step.told(&position))
}
