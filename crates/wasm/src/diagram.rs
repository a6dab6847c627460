//! A diagram that lives on the JavaScript side, so that a walk-through lays out its arrows only once.

use lens_diagram::View;
use lens_model::{Error, Position, Step};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::boundary::{Answer, argument, deduction, reply, settings};
use crate::canvas;

#[wasm_bindgen]
pub struct Diagram(pub(crate) lens_diagram::Diagram);

impl Diagram {
    pub(crate) fn verified(position: Position, step: &JsValue) -> Result<Self, Error> {
        let deduction = if step.is_null_or_undefined() { None } else { Some(deduction(step)?) };
        deduction.iter().try_for_each(|deduction| deduction.verify_partial(&position))?;
        let step = deduction.map(|deduction| Step::new(&position, deduction));
        Ok(Self(lens_diagram::Diagram::new(position, step)))
    }
}

fn view(view: &JsValue) -> Result<View, Error> {
    settings(view, "The view")
}

#[wasm_bindgen]
impl Diagram {
    #[wasm_bindgen(constructor)]
    pub fn new(position: &JsValue, step: &JsValue) -> Answer<Self> {
        Ok(Self::verified(argument(position, "The position")?, step)?)
    }

    /// Paints across `width` pixels, and returns the height that the picture takes.
    pub fn paint(&self, context: &CanvasRenderingContext2d, width: f64, settings: &JsValue) -> Answer<f64> {
        let scene = self.0.scene(&view(settings)?);
        canvas::paint(&scene, context, width / scene.width)?;
        Ok(scene.height * width / scene.width)
    }

    pub fn svg(&self, settings: &JsValue) -> Answer<String> {
        Ok(self.0.svg(&view(settings)?))
    }

    /// `x` and `y` are shares of the picture's width.
    pub fn hit(&self, x: f64, y: f64, settings: &JsValue) -> Answer {
        reply(&self.0.hit(&view(settings)?, x * lens_diagram::SCENE_WIDTH, y * lens_diagram::SCENE_WIDTH))
    }

    #[wasm_bindgen(js_name = linkReason)]
    pub fn link_reason(&self, link: usize) -> Option<String> {
        self.0.step()?.link_reason(self.0.position(), link)
    }

    pub fn hint(&self) -> Answer {
        reply(&self.0.step().map(|step| step.hint(self.0.position())))
    }
}
