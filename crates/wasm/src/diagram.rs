//! A diagram that lives on the JavaScript side, so that a walk-through lays out its arrows only once.

use lens_diagram::scene::SCENE_WIDTH;
use lens_diagram::{Activity, View};
use lens_model::Error;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::boundary::Answer;
use crate::canvas;
use crate::objects::{index, name, object};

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
    /// Paints across `width` pixels, and returns the height that the picture takes.
    pub fn paint(&self, context: &CanvasRenderingContext2d, width: f64, settings: &JsValue) -> Answer<f64> {
        let scene = self.0.scene_during(&view(settings)?, &activity(settings)?);
        canvas::paint(&scene, context, width / scene.width)?;
        Ok(scene.height * width / scene.width)
    }

    /// `x`, `y` and a finger's `reach` are shares of the picture's width.
    pub fn hit(&self, x: f64, y: f64, settings: &JsValue, reach: Option<f64>) -> Answer {
        let reach = reach.unwrap_or_default() * SCENE_WIDTH;
        let hit = self.0.hit_within(&view(settings)?, x * SCENE_WIDTH, y * SCENE_WIDTH, reach);
        Ok(object(&[("cell", name(hit.cell)), ("candidate", name(hit.candidate)), ("link", index(hit.link))]))
    }

    #[wasm_bindgen(js_name = linkReason)]
    pub fn link_reason(&self, link: usize) -> Option<String> {
        self.0.step()?.link_reason(self.0.position(), link)
    }
}
