//! Graphs, the arguments that they make, the verifier, the techniques and the stored form.

#![warn(missing_docs)]

pub mod argument;
mod build;
mod carry;
mod deduction;
pub mod graph;
pub mod net;
mod onward;
mod stored;
mod story;
mod technique;
mod variant;
mod verify;
pub mod what_if;

pub use build::Proof;
pub use deduction::Deduction;
use lens_grid::Conclusions;
pub use onward::next_links;
pub use stored::{Answer, decode_sheet, encode, encode_sheet, unpack};
pub use story::{Page, Story, StoryFault};
pub use technique::{Band, Family, Technique, TechniqueInfo, TechniqueSet};
pub use variant::Variant;
pub use verify::{Flaw, Part};
