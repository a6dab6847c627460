//! One reader for each format. A format that can hold another calls it: JSON holds text, and text holds links.

pub(crate) mod json;
pub(crate) mod links;
mod opensudoku;
pub(crate) mod rare;
pub(crate) mod text;
pub(crate) mod xml;
