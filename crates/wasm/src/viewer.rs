//! The viewer reads no step from JavaScript, and gives it only the fields that an element shows.

use std::fmt::Display;

use js_sys::Array;
use lens_model::graph::{Row, Set, Strike, Table};
use lens_model::{Cell, CellSet, Passage, Position, Sentence, Step};
use wasm_bindgen::prelude::*;

use crate::boundary::Answer;
use crate::diagram::Diagram;
use crate::objects::{index, name, object};

#[inline(never)]
fn stored_step(stored: &str) -> Answer<(Position, Step)> {
    let (position, deduction) = lens_model::decode(stored)?;
    let step = Step::without_notation(&position, deduction);
    Ok((position, step))
}

#[wasm_bindgen]
impl Diagram {
    #[wasm_bindgen(constructor)]
    pub fn new(stored: &str, with_step: bool) -> Answer<Self> {
        let (position, step) = stored_step(stored)?;
        Ok(Self(lens_diagram::Diagram::new(position, with_step.then_some(step))))
    }
}

#[wasm_bindgen]
pub fn decode(stored: &str) -> Answer {
    let (position, step) = stored_step(stored)?;
    Ok(object(&[("position", of_position(&position)), ("step", of_step(&step, &position))]))
}

fn array<T>(items: impl IntoIterator<Item = T>, convert: impl Fn(T) -> JsValue) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(&convert(item));
    }
    array.into()
}

fn names(items: impl IntoIterator<Item = impl Display>) -> JsValue {
    array(items, |item| name(Some(item)))
}

/// As in a whole step, an empty list is left out.
fn indexes(items: &[usize]) -> JsValue {
    if items.is_empty() { JsValue::UNDEFINED } else { array(items, |&item| index(Some(item))) }
}

fn of_position(position: &Position) -> JsValue {
    object(&[
        ("givens", position.line(position.givens()).into()),
        ("digits", position.line(CellSet::ALL).into()),
        ("candidates", names(Cell::all().map(|cell| position.marks(cell)))),
        ("text", position.to_string().into()),
    ])
}

fn of_step(step: &Step, position: &Position) -> JsValue {
    object(&[
        ("name", step.name.as_str().into()),
        ("summary", step.summary.as_str().into()),
        ("reason", step.reason(position).into()),
        ("eliminations", names(step.eliminations.iter())),
        ("explanation", array(&step.explanation, of_sentence)),
        ("outline", array(&step.outline(), of_passage)),
        ("graph", object(&[("sets", array(&step.graph.sets, of_set))])),
        ("table", step.table.as_ref().map_or(JsValue::UNDEFINED, of_table)),
    ])
}

fn of_sentence(sentence: &Sentence) -> JsValue {
    object(&[
        ("text", sentence.text.as_str().into()),
        ("links", indexes(&sentence.links)),
        ("rows", indexes(&sentence.rows)),
        ("targets", names(&sentence.targets)),
    ])
}

fn of_passage(passage: &Passage) -> JsValue {
    object(&[
        ("title", passage.title.as_str().into()),
        ("supposing", passage.supposing.as_deref().into()),
        ("first", index(Some(passage.first))),
        ("last", index(Some(passage.last))),
    ])
}

fn of_set(set: &Set) -> JsValue {
    object(&[("label", set.label.as_str().into()), ("members", names(&set.members))])
}

fn of_table(table: &Table) -> JsValue {
    object(&[("cells", names(&table.cells)), ("rows", array(&table.rows, of_row))])
}

fn of_row(row: &Row) -> JsValue {
    let struck = match row.struck {
        None => JsValue::UNDEFINED,
        Some(Strike::Repeat) => "repeat".into(),
        Some(Strike::Set(set)) => object(&[("set", index(Some(set)))]),
    };
    object(&[("digits", array(&row.digits, |digit| digit.value().into())), ("struck", struck)])
}
