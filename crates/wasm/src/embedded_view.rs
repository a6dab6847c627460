//! The part of a view that an embedded diagram sets, read through getters.
//!
//! Reading it with serde would bring in the formatting of every kind of value for its error messages,
//! which would add 9 kB to what a blog downloads. Only the element calls this, so no message is needed.

use lens_diagram::{Color, Colors, Layout, Pointer, Theme, View};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The view, or an object inside it.
    type Fields;

    #[wasm_bindgen(method, indexing_getter)]
    fn field(this: &Fields, name: &str) -> JsValue;
}

impl Fields {
    fn inner(&self, name: &str) -> Option<Self> {
        Some(self.field(name)).filter(JsValue::is_object).map(JsCast::unchecked_into)
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.field(name).as_f64().map(|number| number as usize)
    }

    fn items(&self, name: &str) -> impl Iterator<Item = JsValue> + use<> {
        self.inner(name).into_iter().flat_map(|list| list.unchecked_into::<js_sys::Array>())
    }

    fn names<Named: std::str::FromStr>(&self, name: &str) -> Vec<Named> {
        self.items(name).filter_map(|item| item.as_string()?.parse().ok()).collect()
    }

    fn colors(&self) -> Colors {
        let color = |name: &str| Color::try_from(self.field(name).as_string()?).ok();
        let [background, text, strong, weak, removed] =
            ["background", "text", "strong", "weak", "removed"].map(color);
        Colors { background, text, strong, weak, removed }
    }

    fn pointer(&self) -> Option<Pointer> {
        let candidate = || self.field("candidate").as_string()?.parse().ok().map(Pointer::Candidate);
        let part = self.index("link").map(Pointer::Link).or(self.index("node").map(Pointer::Node));
        part.or(self.index("row").map(Pointer::Row)).or_else(candidate)
    }
}

pub(crate) fn read(view: &JsValue) -> View {
    let view: &Fields = view.unchecked_ref();
    let layout = view.field("layout");
    View {
        layout: [("close-up", Layout::CloseUp), ("strip", Layout::Strip)]
            .into_iter()
            .find(|it| layout == it.0)
            .map(|it| it.1),
        width: view.field("width").as_f64(),
        unfolded: view.field("unfolded").as_bool(),
        toggled: view.items("toggled").filter_map(|node| node.as_f64()).map(|node| node as usize).collect(),
        theme: (view.field("theme") == "dark").then_some(Theme::Dark),
        colors: view.inner("colors").map(|colors| colors.colors()),
        sentence: view.index("sentence"),
        progress: view.field("progress").as_f64(),
        pointer: view.inner("pointer").and_then(|pointer| pointer.pointer()),
        notes: view.inner("notes").map(|_| view.names("notes")),
        cursor: view.field("cursor").as_string().and_then(|cell| cell.parse().ok()),
        hinted: view.names("hinted"),
        faulty: view.names("faulty"),
        ..View::default()
    }
}
