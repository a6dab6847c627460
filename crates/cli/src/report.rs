//! Answers as text or JSON.

use lens_model::support::prose::counted;
use lens_model::{CellSet, Position, Step, Told};
use lens_solver::{Finish, Generated, Outlook, Path, SolutionCount, Status};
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

fn gain(outlook: &Outlook) -> String {
    match outlook.finishes {
        Some(Finish::Singles) => "finishes with singles".to_owned(),
        Some(Finish::Basics) => "finishes with the basics".to_owned(),
        None => format!("fills {}", counted(outlook.placed, "cell")),
    }
}

/// `outlooks` has one for each step, or none.
fn numbered(steps: &[Told], outlooks: &[Outlook], explain: bool) -> String {
    let mut text = String::new();
    for (index, told) in steps.iter().enumerate() {
        let gain = outlooks.get(index).map(|outlook| format!("  [{}]", gain(outlook))).unwrap_or_default();
        text += &format!("{:4}. {}: {}{gain}\n", index + 1, told.step().name, told.step().notation);
        if explain {
            text += &explained(told, 8);
        }
    }
    text
}

/// The reason, and then the walk-through with each passage set in further.
fn explained(told: &Told, margin: usize) -> String {
    let (sentences, passages) = (&told.step().explanation, told.step().outline());
    let mut text = String::new();
    if sentences.len() > 1 {
        text += &format!("{:margin$}Why: {}\n", "", told.reason());
    }
    for (index, sentence) in sentences.iter().enumerate() {
        let depth = passages.iter().filter(|passage| passage.first < index && index <= passage.last).count();
        text += &format!("{:1$}{2}\n", "", margin + 2 * depth, sentence.text);
    }
    text
}

pub fn steps(puzzle: &Position, steps: &[Step], outlooks: &[Outlook], listing: &Listing) -> String {
    #[derive(Serialize)]
    struct Listed<'a> {
        #[serde(flatten)]
        step: &'a Told<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        outlook: Option<&'a Outlook>,
    }
    #[derive(Serialize)]
    struct Steps<'a> {
        steps: Vec<Listed<'a>>,
    }
    let steps: Vec<Told> = steps.iter().map(|step| step.told(puzzle)).collect();
    let listed = steps.iter().enumerate().map(|(index, step)| Listed { step, outlook: outlooks.get(index) });
    match steps[..] {
        _ if listing.json => json_answer(puzzle, Steps { steps: listed.collect() }),
        [] if puzzle.open().is_empty() => format!("{puzzle}\nThe grid is full.\n"),
        [] if listing.limit == Some(0) => format!("{puzzle}\nNo steps are listed, because --limit is 0.\n"),
        [] => format!("{puzzle}\nNone of the chosen techniques applies.\n"),
        _ => format!("{puzzle}\n{}", numbered(&steps, outlooks, listing.explain)),
    }
}

fn outcome(path: &Path, steps: usize, limit: Option<usize>) -> String {
    let is_at_limit = limit == Some(steps);
    let steps = counted(steps, "step");
    match (path.status, path.rating, path.solutions) {
        (Status::Solved, Some(rating), _) => {
            format!("solved in {steps}: {} ({})", rating.band.id(), rating.technique.name())
        }
        (Status::Solved, None, _) => "already solved".to_owned(),
        (Status::Stuck, ..) if is_at_limit => format!("stopped by --limit after {steps}"),
        (Status::Stuck, _, SolutionCount::Many) => {
            format!("stuck after {steps}: it has more than one solution")
        }
        (Status::Stuck, _, SolutionCount::One) => format!("stuck after {steps}"),
    }
}

pub fn path(puzzle: &Position, path: &Path, listing: &Listing) -> String {
    if listing.json {
        return json_answer(puzzle, path.told(puzzle));
    }
    let steps = numbered(&Told::in_turn(puzzle, &path.steps), &[], listing.explain);
    let reached = reached(puzzle, path).line(CellSet::ALL);
    format!("{puzzle}\n{steps}{reached} {}\n", outcome(path, path.steps.len(), listing.limit))
}

/// The position at the end of the path.
pub fn reached(puzzle: &Position, path: &Path) -> Position {
    let mut reached = puzzle.clone();
    path.steps.iter().for_each(|step| reached.apply(&step.conclusions()));
    reached
}

pub fn summary(
    puzzle: &Position,
    path: &Path,
    reached: &Position,
    steps: usize,
    listing: &Listing,
) -> String {
    if !listing.json {
        return format!("{puzzle} {}", outcome(path, steps, listing.limit));
    }
    let Path { status, solutions, rating, .. } = path;
    let reached = reached.line(CellSet::ALL);
    json_answer(
        puzzle,
        serde_json::json!({ "status": status, "solutions": solutions, "rating": rating, "length": steps, "reached": reached }),
    )
}

pub fn checked(told: &Told, as_json: bool) -> String {
    if as_json {
        return json(told);
    }
    format!("{}: {}\n{}", told.step().name, told.step().notation, explained(told, 4).trim_end())
}

pub fn generated(generated: &Generated, as_json: bool) -> String {
    if as_json { json(generated) } else { generated.puzzle.to_string() }
}
