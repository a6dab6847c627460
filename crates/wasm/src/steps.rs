//! The calls that search for steps and paths.

use js_sys::Function;
use lens_messages::term;
use lens_model::{Deduction, account, after};
use lens_solver::{Aim, Shortening, Solving};
use wasm_bindgen::prelude::*;

use crate::arguments::argument;
use crate::boundary::{Answer, Thrown, reply};
use crate::finder::position;
use crate::solver::options;

#[wasm_bindgen]
pub fn find_steps(puzzle: &JsValue, settings: &JsValue) -> Answer {
    reply(&lens_solver::find_steps(&position(puzzle)?, &options(settings)?)?)
}

/// `on_progress` hears of each step of the easiest path, and `on_path` of each path before the last.
#[wasm_bindgen]
pub fn solve(
    puzzle: &JsValue,
    settings: &JsValue,
    on_progress: Option<Function>,
    on_path: Option<Function>,
) -> Answer {
    let (position, options) = (position(puzzle)?, options(settings)?);
    let mut made = 0_u32;
    let progress = |solving: &Solving| {
        made += 1;
        let left = solving.position().candidates().len() as u32;
        // A listener's failure is no reason to lose the path.
        on_progress
            .iter()
            .for_each(|listener| drop(listener.call2(&JsValue::NULL, &made.into(), &left.into())));
    };
    if options.aim.unwrap_or_default() == Aim::Easiest {
        return reply(&Solving::new(&position, &options)?.finish(progress));
    }
    let mut search = Shortening::new(&position, &options, progress)?;
    loop {
        if let Some(on_path) = &on_path {
            on_path.call1(&JsValue::NULL, &reply(&search.path())?).map_err(Thrown::again)?;
        }
        if !search.improve() {
            return reply(&search.path());
        }
    }
}

#[wasm_bindgen]
pub fn hints(puzzle: &JsValue, settings: &JsValue) -> Answer {
    reply(&lens_solver::hints(&position(puzzle)?, &options(settings)?)?)
}

#[wasm_bindgen]
pub fn next_digit(puzzle: &JsValue, settings: &JsValue) -> Answer {
    reply(&lens_solver::next_digit(&position(puzzle)?, &options(settings)?)?)
}

#[wasm_bindgen]
pub fn account_of(puzzle: &JsValue, steps: &JsValue) -> Answer {
    let (start, steps) = (position(puzzle)?, argument::<Vec<Deduction>>(steps, term!(argument_steps))?);
    steps.iter().try_fold(start.clone(), |position, step| after(&position, step))?;
    reply(&account(&start, &steps))
}

#[wasm_bindgen]
pub fn refute(puzzle: &JsValue, candidate: &JsValue, settings: &JsValue) -> Answer {
    let (position, candidate) = (position(puzzle)?, argument(candidate, term!(argument_candidate))?);
    reply(&lens_solver::refute(&position, candidate, &options(settings)?)?)
}
