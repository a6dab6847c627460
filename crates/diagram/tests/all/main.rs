//! The tests of the pictures, in one binary because each costs a link.
#![cfg(test)]

#[path = "../../../solver/tests/cases/mod.rs"]
mod cases;
mod drawn;
mod legend;
mod pictures;
mod views;
