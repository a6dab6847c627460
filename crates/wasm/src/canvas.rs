//! The canvas painter.

use std::cell::RefCell;

use js_sys::Array;
use lens_diagram::Color;
use lens_diagram::scene::{Glyph, Item, Scene, Shape};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, Path2d};

thread_local! {
    static GLYPHS: RefCell<Vec<(char, Path2d)>> = const { RefCell::new(Vec::new()) };
}

fn glyph_path(glyph: &Glyph) -> Result<Path2d, JsValue> {
    GLYPHS.with_borrow_mut(|known| {
        if let Some((_, path)) = known.iter().find(|(character, _)| *character == glyph.character) {
            return Ok(path.clone());
        }
        let path = Path2d::new_with_path_string(glyph.path)?;
        known.push((glyph.character, path.clone()));
        Ok(path)
    })
}

fn css(color: Color) -> String {
    format!("{color}{:02x}", u32::from(color.opacity) * 255 / 100)
}

/// `zoom` is the pixels to one unit of the scene.
pub(crate) fn paint(scene: &Scene, context: &CanvasRenderingContext2d, zoom: f64) -> Result<(), JsValue> {
    context.set_line_cap("round");
    context.set_line_join("round");
    for item in &scene.items {
        let (path, x, y, scale) = match &item.shape {
            Shape::Glyph { glyph, origin, scale } => (glyph_path(glyph)?, origin.x, origin.y, *scale),
            shape => (Path2d::new_with_path_string(&shape.path_data())?, 0.0, 0.0, 1.0),
        };
        context.set_transform(
            zoom * scale,
            0.0,
            0.0,
            zoom * scale,
            zoom * (scene.origin.x + x),
            zoom * (scene.origin.y + y),
        )?;
        paint_item(item, &path, context)?;
    }
    context.reset_transform()
}

fn paint_item(item: &Item, path: &Path2d, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
    if let Some(color) = item.fill {
        context.set_fill_style_str(&css(color));
        context.fill_with_path_2d(path);
    }
    if let Some(stroke) = item.stroke {
        context.set_stroke_style_str(&css(stroke.color));
        context.set_line_width(stroke.width);
        context.set_line_dash(&stroke.dash.into_iter().flatten().map(JsValue::from).collect::<Array>())?;
        context.stroke_with_path(path);
    }
    Ok(())
}
