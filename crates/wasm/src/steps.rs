//! The calls that search for steps and paths.

use js_sys::{Array, Function, Object, Reflect};
use lens_model::Told;
use lens_solver::{Aim, Options, Outlook, Shortening, Solving};
use wasm_bindgen::prelude::*;

use crate::arguments::{argument, settings};
use crate::boundary::{Answer, reply};
use crate::finder::position;
use crate::records::Wishes;

fn options(options: &JsValue) -> Answer<(Options, Wishes)> {
    Ok((settings(options, "The options")?, settings(options, "The options")?))
}

fn with_outlooks<'a>(steps: impl Iterator<Item = (Told<'a>, Outlook)>) -> Answer {
    let listed = Array::new();
    for (step, outlook) in steps {
        let step = reply(&step)?;
        Reflect::set(&step, &"outlook".into(), &reply(&outlook)?)?;
        listed.push(&step);
    }
    Ok(listed.into())
}

#[wasm_bindgen]
pub fn find_steps(puzzle: &JsValue, settings: &JsValue) -> Answer {
    let (position, (options, wishes)) = (position(puzzle)?, options(settings)?);
    let steps = lens_solver::find_steps(&position, &options)?;
    let told = steps.iter().map(|step| step.told(&position));
    if wishes.outlook != Some(true) {
        return reply(&told.collect::<Vec<_>>());
    }
    with_outlooks(told.zip(lens_solver::outlooks(&position, &steps)?))
}

/// `on_progress` hears of each step of the easiest path, and `on_path` of each path before the last.
#[wasm_bindgen]
pub fn solve(
    puzzle: &JsValue,
    settings: &JsValue,
    on_progress: Option<Function>,
    on_path: Option<Function>,
) -> Answer {
    let (position, (options, wishes)) = (position(puzzle)?, options(settings)?);
    let mut made = 0_u32;
    let mut progress = |solving: &Solving| {
        made += 1;
        let left = solving.position().candidates().len() as u32;
        // A listener's failure is no reason to lose the path.
        on_progress
            .iter()
            .for_each(|listener| drop(listener.call2(&JsValue::NULL, &made.into(), &left.into())));
    };
    let aim = wishes.aim.unwrap_or_default();
    if aim == Aim::Easiest {
        let (mut solving, mut steps) = (Solving::new(&position, &options)?, Vec::new());
        while let Some(step) = solving.next_step() {
            steps.push(step);
            progress(&solving);
        }
        return reply(&solving.path(steps).told(&position));
    }
    let mut search = Shortening::new(&position, &options, aim, progress)?;
    loop {
        if let Some(on_path) = &on_path {
            on_path.call1(&JsValue::NULL, &reply(&search.path().told(&position))?)?;
        }
        if !search.improve() {
            return reply(&search.path().told(&position));
        }
    }
}

#[wasm_bindgen]
pub fn hints(puzzle: &JsValue, settings: &JsValue) -> Answer {
    let position = position(puzzle)?;
    let found = lens_solver::hints(&position, &options(settings)?.0)?;
    let hints = Object::new();
    Reflect::set(
        &hints,
        &"ladder".into(),
        &with_outlooks(found.ladder.iter().map(|(step, it)| (step.told(&position), *it)))?,
    )?;
    Reflect::set(&hints, &"suggested".into(), &(found.suggested as u32).into())?;
    Ok(hints.into())
}

#[wasm_bindgen]
pub fn refute(puzzle: &JsValue, candidate: &JsValue, settings: &JsValue) -> Answer {
    let (position, candidate) = (position(puzzle)?, argument(candidate, "The candidate")?);
    reply(&Told::in_turn(&position, &lens_solver::refute(&position, candidate, &options(settings)?.0)?))
}
