//! One reader for each format. A format that can hold another calls it: JSON holds text, and text holds links.

pub(crate) mod json;
pub(crate) mod links;
pub(crate) mod opensudoku;
pub(crate) mod text;
