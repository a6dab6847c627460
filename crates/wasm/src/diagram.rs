//! A diagram that lives on the JavaScript side, so that a walk-through lays out its arrows only once.

use lens_diagram::scene::SCENE_WIDTH;
use lens_diagram::{Activity, View};
use lens_model::Error;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::boundary::{Answer, reply};
use crate::canvas;

#[wasm_bindgen]
pub struct Diagram(pub(crate) lens_diagram::Diagram);

#[cfg(feature = "solver")]
fn view(view: &JsValue) -> Result<View, Error> {
    crate::arguments::settings(view, "The view")
}

#[cfg(feature = "solver")]
fn activity(view: &JsValue) -> Result<Activity, Error> {
    crate::arguments::settings(view, "The view")
}

#[cfg(not(feature = "solver"))]
fn activity(_: &JsValue) -> Result<Activity, Error> {
    Ok(Activity::default())
}

#[cfg(not(feature = "solver"))]
fn view(view: &JsValue) -> Result<View, Error> {
    Ok(crate::embedded_view::read(view))
}

#[wasm_bindgen]
impl Diagram {
    /// The viewer build reads no step from JavaScript, which spares blogs the code for it.
    #[cfg(not(feature = "search"))]
    #[wasm_bindgen(constructor)]
    pub fn new(stored: &str, with_step: bool) -> Answer<Self> {
        let (position, deduction) = lens_model::decode(stored)?;
        let step = with_step.then(|| lens_model::Step::new(&position, deduction));
        Ok(Self(lens_diagram::Diagram::new(position, step)))
    }

    /// Paints across `width` pixels, and returns the height that the picture takes.
    pub fn paint(&self, context: &CanvasRenderingContext2d, width: f64, settings: &JsValue) -> Answer<f64> {
        let scene = self.0.scene_during(&view(settings)?, &activity(settings)?);
        canvas::paint(&scene, context, width / scene.width)?;
        Ok(scene.height * width / scene.width)
    }

    /// `x`, `y` and a finger's `reach` are shares of the picture's width.
    pub fn hit(&self, x: f64, y: f64, settings: &JsValue, reach: Option<f64>) -> Answer {
        let reach = reach.unwrap_or_default() * SCENE_WIDTH;
        reply(&self.0.hit_within(&view(settings)?, x * SCENE_WIDTH, y * SCENE_WIDTH, reach))
    }

    #[wasm_bindgen(js_name = linkReason)]
    pub fn link_reason(&self, link: usize) -> Option<String> {
        self.0.step()?.link_reason(self.0.position(), link)
    }
}
