//! The tests of the command line, in one binary because each costs a link.
#![cfg(test)]

mod commands;
mod inputs;
mod layers;
mod pictures;
