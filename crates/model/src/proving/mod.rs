//! What a technique is written with. A program that only finds, checks or draws steps needs none of it.

mod chain;
mod proof;
mod trial;

pub use chain::{Chain, Reason, StrongLink};
pub use proof::Proof;
pub use trial::Trial;
