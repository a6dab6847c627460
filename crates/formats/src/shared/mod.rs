//! What the readers have in common. Nothing here knows any one format.

pub(crate) mod collection;
pub(crate) mod entry;
pub(crate) mod fault;
pub(crate) mod json;
pub(crate) mod packed;
pub(crate) mod parsed;
pub(crate) mod refusal;
pub(crate) mod rules;
pub(crate) mod variants;
pub(crate) mod xml;
