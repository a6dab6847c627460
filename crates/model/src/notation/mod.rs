//! Steps on one line, as forums write them: written from a graph, and read back into one.

mod eureka;
mod write;

pub use eureka::find_chain;
pub(crate) use eureka::{Objection, Refusal, judge_chain};
pub(crate) use write::write;
