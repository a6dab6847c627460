//! A diagram that lives on the JavaScript side, so that a walk-through lays out its arrows only once.

use lens_diagram::scene::SCENE_WIDTH;
use lens_diagram::{Activity, View};
use lens_model::{Error, link_reason};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::boundary::{Answer, Thrown, reply};
use crate::canvas;

#[wasm_bindgen]
pub struct Diagram(pub(crate) lens_diagram::Diagram);

#[cfg(feature = "solver")]
fn read(view: &JsValue) -> Result<(View, Activity), Error> {
    use crate::arguments::settings;

    let what = lens_messages::term!(argument_view);
    Ok((settings(view, what)?, settings(view, what)?))
}

#[cfg(not(feature = "solver"))]
fn read(view: &JsValue) -> Result<(View, Activity), Error> {
    Ok((crate::embedded_view::read(view), Activity::default()))
}

#[wasm_bindgen]
impl Diagram {
    /// Paints across `width` pixels, and returns the height that the picture takes.
    pub fn paint(&self, context: &CanvasRenderingContext2d, width: f64, view: &JsValue) -> Answer<f64> {
        let (view, activity) = read(view)?;
        let scene = self.0.scene(&view, &activity);
        canvas::paint(&scene, context, width / scene.width).map_err(Thrown::again)?;
        Ok(scene.height * width / scene.width)
    }

    /// `x`, `y` and a finger's `reach` are shares of the picture's width.
    pub fn hit(&self, x: f64, y: f64, view: &JsValue, reach: Option<f64>) -> Answer {
        let reach = reach.unwrap_or_default() * SCENE_WIDTH;
        reply(&self.0.hit(&read(view)?.0, x * SCENE_WIDTH, y * SCENE_WIDTH, reach))
    }

    pub fn framing(&self) -> Answer {
        reply(&self.0.framing())
    }

    #[wasm_bindgen(js_name = linkReason)]
    pub fn link_reason(&self, link: usize) -> Option<String> {
        Some(link_reason(self.0.position(), self.0.step()?, link)?.sentence())
    }
}
