//! The viewer reads no step from JavaScript. It only opens stored ones.

use lens_model::{
    Answer as Accepted, Candidate, Deduction, Page, Position, Step, Story, interlude, stage_name,
};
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
pub struct Pages {
    story: Story,
    accepted: Vec<Accepted>,
}

impl Pages {
    /// The page's own step, and then the others that its question accepts.
    fn answers(&self, index: usize) -> impl Iterator<Item = &Deduction> {
        let own = self.story.pages.get(index).and_then(|page| page.step.as_ref());
        own.into_iter().chain(self.accepted.iter().filter(move |it| it.page == index).map(|it| &it.step))
    }

    fn step(&self, index: usize, answer: usize) -> Option<Step> {
        let (position, deduction) =
            (&self.story.pages.get(index)?.position, self.answers(index).nth(answer)?);
        Some(Step::in_words(position, deduction.clone(), &deduction.argument(position)))
    }
}

#[wasm_bindgen]
impl Pages {
    /// `answers` is empty if there are none.
    #[wasm_bindgen(constructor)]
    pub fn new(stored: &str, is_story: bool, answers: &str) -> Answer<Self> {
        let story = if is_story {
            Story::decode(stored)?
        } else {
            let (position, deduction) = lens_model::decode(stored)?;
            Story { title: String::new(), pages: vec![Page::new(position, Some(deduction))] }
        };
        let accepted = if answers.is_empty() { Vec::new() } else { Accepted::decode_all(answers, &story)? };
        Ok(Self { story, accepted })
    }

    pub fn count(&self) -> usize {
        self.story.pages.len()
    }

    /// With the answer at that place as its step. The page's own is the first.
    pub fn page(&self, index: usize, answer: usize) -> Answer {
        let Some(page) = self.story.pages.get(index) else { return Ok(JsValue::UNDEFINED) };
        let (meanwhile, detail) = interlude(&self.story, index).map(|it| (it.summary, it.detail)).unzip();
        let stage = stage_name(&page.position);
        let telling = Telling { title: &self.story.title, text: &page.text, stage, meanwhile, detail };
        reply(&Shown {
            position: &page.position,
            step: self.step(index, answer),
            is_question: page.is_question,
            telling,
        })
    }

    /// The place of the first answer that proves the claim. Otherwise -2 if a solution refutes it, and -1 if not.
    pub fn judge(&self, index: usize, mark: &str, is_placed: bool) -> i32 {
        let (Ok(mark), Some(page)) = (mark.parse::<Candidate>(), self.story.pages.get(index)) else {
            return -1;
        };
        let proves = |step: &Deduction| {
            if is_placed { step.placements.contains(mark) } else { step.conclusions().removes(mark) }
        };
        let solution = page.position.try_solutions().ok().and_then(|solutions| solutions.any());
        let is_refuted = solution.is_some_and(|solution| solution.contains(mark) != is_placed);
        self.answers(index).position(proves).map_or(if is_refuted { -2 } else { -1 }, |place| place as i32)
    }
}

#[wasm_bindgen]
impl Diagram {
    /// Without an answer it has no step.
    #[wasm_bindgen(constructor)]
    pub fn new(pages: &Pages, index: usize, answer: Option<usize>) -> Result<Self, JsValue> {
        let page = pages.story.pages.get(index).ok_or(JsValue::UNDEFINED)?;
        let step = answer.and_then(|answer| pages.step(index, answer));
        Ok(Self(lens_diagram::Diagram::marked_up(page.position.clone(), step, page.markup.clone())))
    }
}
