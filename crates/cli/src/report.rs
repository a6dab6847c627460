//! Answers as text or JSON.

use lens_model::support::prose::counted;
use lens_model::{CellSet, Position, Step};
use lens_solver::{Generated, Path, SolutionCount, Solving, Status};
use serde::Serialize;

use crate::arguments::Listing;

#[derive(Serialize)]
struct Answer<T> {
    puzzle: String,
    #[serde(flatten)]
    details: T,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn json_answer(puzzle: &Position, details: impl Serialize) -> String {
    json(&Answer { puzzle: puzzle.to_string(), details })
}

fn numbered(steps: &[Step], explain: bool) -> String {
    let mut text = String::new();
    for (step, number) in steps.iter().zip(1..) {
        text += &format!("{number:4}. {}: {}\n", step.name, step.notation);
        text.extend(
            step.explanation
                .iter()
                .filter(|_| explain)
                .map(|sentence| format!("        {}\n", sentence.text)),
        );
    }
    text
}

pub fn steps(puzzle: &Position, steps: &[Step], listing: &Listing) -> String {
    #[derive(Serialize)]
    struct Steps<'a> {
        steps: &'a [Step],
    }
    match steps {
        _ if listing.json => json_answer(puzzle, Steps { steps }),
        [] if puzzle.open().is_empty() => format!("{puzzle}\nThe grid is full.\n"),
        [] => format!("{puzzle}\nNone of the chosen techniques applies.\n"),
        _ => format!("{puzzle}\n{}", numbered(steps, listing.explain)),
    }
}

fn outcome(path: &Path, steps: usize) -> String {
    let steps = counted(steps, "step");
    match (path.status, path.rating, path.solutions) {
        (Status::Solved, Some(rating), _) => {
            format!("solved in {steps}: {} ({})", rating.band.id(), rating.technique.name())
        }
        (Status::Solved, None, _) => "already solved".to_owned(),
        (Status::Stuck, _, SolutionCount::Many) => {
            format!("stuck after {steps}: it has more than one solution")
        }
        (Status::Stuck, _, SolutionCount::One) => format!("stuck after {steps}"),
    }
}

pub fn path(puzzle: &Position, path: &Path, listing: &Listing) -> String {
    if listing.json {
        return json_answer(puzzle, path);
    }
    let mut reached = puzzle.clone();
    path.steps.iter().for_each(|step| reached.apply(&step.conclusions()));
    let steps = numbered(&path.steps, listing.explain);
    format!("{puzzle}\n{steps}{} {}\n", reached.line(CellSet::ALL), outcome(path, path.steps.len()))
}

pub fn summary(puzzle: &Position, solving: &Solving, steps: usize, as_json: bool) -> String {
    let path = solving.path(Vec::new());
    if !as_json {
        return format!("{puzzle} {}", outcome(&path, steps));
    }
    let Path { status, solutions, rating, .. } = path;
    let reached = solving.position().line(CellSet::ALL);
    json_answer(
        puzzle,
        serde_json::json!({ "status": status, "solutions": solutions, "rating": rating, "length": steps, "reached": reached }),
    )
}

pub fn checked(step: &Step, as_json: bool) -> String {
    if as_json {
        return json(step);
    }
    let sentences = step.explanation.iter().map(|sentence| format!("\n    {}", sentence.text));
    format!("{}: {}{}", step.name, step.notation, sentences.collect::<String>())
}

pub fn generated(generated: &Generated, as_json: bool) -> String {
    if as_json { json(generated) } else { generated.puzzle.to_string() }
}
