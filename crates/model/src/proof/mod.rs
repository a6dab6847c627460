//! Graphs, the arguments that they make, the verifier, the techniques and the stored form.

pub mod argument;
mod build;
mod carry;
mod deduction;
pub mod graph;
pub mod net;
mod stored;
mod story;
mod technique;
mod variant;
mod verify;

pub use build::Proof;
pub use deduction::{Conclusions, Deduction};
pub use stored::encode;
pub(crate) use stored::unpack;
pub use story::{Page, Story};
pub use technique::{Band, Family, Technique, TechniqueInfo, TechniqueSet};
pub use variant::Variant;
pub(crate) use verify::{Flaw, Part, verify};
