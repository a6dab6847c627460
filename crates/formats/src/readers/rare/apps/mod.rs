//! One reader for each app. Each is told the name that its errors should use.

pub(super) mod gnome;
pub(super) mod ksudoku;
pub(super) mod libresudoku;
mod shorthand;
pub(super) mod solo;
pub(super) mod sudokupad;
