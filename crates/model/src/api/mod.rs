//! The calls that join the layers: a [`Step`] needs words and notation, and an [`Error`] may hold a step.

mod checked;
mod error;
mod position;
mod sheet;
mod step;
mod story;
mod written;

pub use checked::decode;
pub use error::{Error, ErrorCode, MOST_BYTES, TextPlace};
pub use step::{Step, Told};
pub use written::{Rejection, WrittenMove, check};
