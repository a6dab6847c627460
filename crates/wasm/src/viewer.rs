//! The viewer reads no step from JavaScript, and gives it only the fields that an element shows.

use std::fmt::Display;

use js_sys::Array;
use lens_model::graph::{Row, Set, Strike, Table};
use lens_model::{Cell, CellSet, Page, Passage, Position, Sentence, Step, Story};
use wasm_bindgen::prelude::*;

use crate::boundary::Answer;
use crate::diagram::Diagram;
use crate::objects::{index, name, object};

/// A stored story, or a stored step as a story of one page.
#[wasm_bindgen]
pub struct Pages(Story);

#[wasm_bindgen]
impl Pages {
    #[wasm_bindgen(constructor)]
    pub fn new(stored: &str, is_story: bool) -> Answer<Self> {
        if is_story {
            return Ok(Self(Story::decode(stored)?));
        }
        let (position, deduction) = lens_model::decode(stored)?;
        Ok(Self(Story { title: String::new(), pages: vec![Page::new(position, Some(deduction))] }))
    }

    pub fn count(&self) -> usize {
        self.0.pages.len()
    }

    pub fn page(&self, index: usize) -> JsValue {
        let Some(page) = self.0.pages.get(index) else { return JsValue::UNDEFINED };
        let interlude = self.0.interlude(index);
        let telling = object(&[
            ("title", self.0.title.as_str().into()),
            ("text", page.text.as_str().into()),
            ("stage", page.position.stage_name().into()),
            ("meanwhile", interlude.as_ref().map(|it| it.summary.as_str()).into()),
            ("detail", interlude.as_ref().map(|it| it.detail.as_str()).into()),
        ]);
        object(&[
            ("position", of_position(&page.position)),
            ("step", step_of(page).map_or(JsValue::UNDEFINED, |step| of_step(&step, &page.position))),
            ("isQuestion", page.is_question.into()),
            ("telling", telling),
        ])
    }
}

#[inline(never)]
fn step_of(page: &Page) -> Option<Step> {
    Some(Step::without_notation(&page.position, page.step.clone()?))
}

#[wasm_bindgen]
impl Diagram {
    #[wasm_bindgen(constructor)]
    pub fn new(pages: &Pages, index: usize, with_step: bool) -> Result<Self, JsValue> {
        let page = pages.0.pages.get(index).ok_or(JsValue::UNDEFINED)?;
        let step = with_step.then(|| step_of(page)).flatten();
        Ok(Self(lens_diagram::Diagram::marked_up(page.position.clone(), step, page.markup.clone())))
    }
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
        ("placements", names(step.placements.iter())),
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
