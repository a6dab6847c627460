//! The viewer reads no step from JavaScript. It only opens stored ones.

use lens_model::{Page, Position, Step, Story, interlude, stage_name};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, reply};
use crate::diagram::Diagram;

/// A page as an element shows it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shown<'a> {
    position: &'a Position,
    step: Option<Step>,
    is_question: bool,
    telling: Telling<'a>,
}

#[derive(Serialize)]
struct Telling<'a> {
    title: &'a str,
    text: &'a str,
    stage: &'a str,
    meanwhile: Option<String>,
    detail: Option<String>,
}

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

    pub fn page(&self, index: usize) -> Answer {
        let Some(page) = self.0.pages.get(index) else { return Ok(JsValue::UNDEFINED) };
        let (meanwhile, detail) = interlude(&self.0, index).map(|it| (it.summary, it.detail)).unzip();
        let telling = Telling {
            title: &self.0.title,
            text: &page.text,
            stage: stage_name(&page.position),
            meanwhile,
            detail,
        };
        reply(&Shown {
            position: &page.position,
            step: step_of(page),
            is_question: page.is_question,
            telling,
        })
    }
}

fn step_of(page: &Page) -> Option<Step> {
    let deduction = page.step.as_ref()?;
    Some(Step::in_words(&page.position, deduction.clone(), &deduction.argument(&page.position)))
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
