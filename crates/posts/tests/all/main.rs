//! The tests of reading posts, in one binary because each costs a link.
#![cfg(test)]

#[path = "../../../solver/tests/cases/mod.rs"]
mod cases;
mod logs;
mod notations;
mod posts;
mod verdicts;
