//! Patterns that are only named: the right one is found, and no other passes for it.

use lens_formats::{Format, write};
use lens_model::support::{Marks, WrittenMove};
use lens_model::{Band, Candidate, CellSet, Deduction, ErrorCode, Position, Step, Technique};
use lens_posts::{Verdict, read_post};
use lens_solver::{check, find_named};

use crate::cases::cases;

/// A step with an elimination, as a program would name it.
struct Sample {
    position: Position,
    technique: Technique,
    cells: CellSet,
    target: Candidate,
}

fn cells_of(step: &Deduction) -> CellSet {
    let in_sets: CellSet = step.graph.sets.iter().map(|set| set.cells()).collect();
    step.graph.candidates_of(0..step.graph.nodes.len()).cells() | in_sets
}

fn samples() -> impl Iterator<Item = Sample> {
    cases().filter(|case| case.technique.band() <= Band::Expert).filter_map(|case| {
        let step = case.step();
        let (technique, cells, target) = (case.technique, cells_of(&step), step.eliminations.iter().next()?);
        Some(Sample { position: case.position.clone(), technique, cells, target })
    })
}

fn spellings(technique: Technique, cells: CellSet, Candidate { digit, cell }: Candidate) -> [String; 4] {
    let (name, id) = (technique.name(), technique.id());
    [
        format!("{name}: in {cells} => {cell}<>{digit}"),
        format!("{id} ({cells}) ==> {cell} ≠ {digit}"),
        format!("The {name} in {cells} removes the {digit} from {cell}."),
        format!("4.2, {name}: Cells {cells} ==> {cell}.{digit} off"),
    ]
}

#[test]
fn every_pattern_is_found_from_its_name_and_says_so() {
    for Sample { position, technique, cells, target } in samples() {
        for text in spellings(technique, cells, target) {
            let step = check(&position, &text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert!(step.conclusions().removes(target) && step.also.with(step.technique).contains(technique));
            let [played] = &read_post(&format!("{position}\n{text}")).unwrap().moves[..] else {
                panic!("{text}")
            };
            assert_eq!(played.step.as_ref(), Some(&step), "{text}");
            assert_eq!(played.note.as_deref(), Some("The pattern was found from its name."), "{text}");
        }
    }
}

#[test]
fn a_mutated_name_cell_or_conclusion_is_accepted_only_with_that_very_pattern() {
    let mut random = fastrand::Rng::with_seed(2);
    // These names also mean their relatives.
    let broad = [Technique::TurbotFish, Technique::UniqueRectangle];
    let names: Vec<Technique> =
        Technique::all().filter(|it| it.band() <= Band::Expert && !broad.contains(it)).collect();
    let mut tally = [0, 0];
    for Sample { position, mut technique, cells, target } in
        samples().filter(|it| names.contains(&it.technique))
    {
        let solution = position.try_solutions().unwrap().any().unwrap();
        let (marks, own) = (position.candidates().iter().collect::<Vec<_>>(), technique);
        for round in 0..24 {
            let other = random.choice(&marks).copied().unwrap();
            technique = if round % 3 == 0 { random.choice(&names).copied().unwrap() } else { own };
            let cells = if round % 3 == 1 { cells.with(other.cell) } else { cells };
            let claimed = if round % 3 == 2 { other } else { target };
            let text = &spellings(technique, cells, claimed)[round % 4];
            let judged = WrittenMove::with_search(text, &Marks::default(), find_named).judge(&position);
            tally[usize::from(judged.is_ok())] += 1;
            for step in judged.unwrap_or_default() {
                assert_eq!(step.verify(&position), Ok(()), "{text}\n{position}");
                assert!(step.conclusions().removes(claimed) && !solution.contains(claimed), "{text}");
                assert!(step.also.with(step.technique).contains(technique), "{text}\n{position}");
                let rests_on: CellSet =
                    step.graph.premises().iter().map(|it| position.options(*it).cells()).collect();
                let is_colouring = technique.family() == lens_model::Family::Colouring;
                assert!(
                    is_colouring || cells.is_subset((cells_of(&step) | rests_on).with(claimed.cell)),
                    "{text}"
                );
            }
        }
    }
    assert!(tally[0] > 3 * tally[1] && tally[1] > 0, "{tally:?}");
}

fn wing() -> (Position, Step, Candidate) {
    let case = cases().find(|case| case.technique == Technique::XyWing).unwrap();
    let step = case.step();
    let target = step.eliminations.iter().next().unwrap();
    (case.position.clone(), step, target)
}

#[test]
fn a_pattern_that_is_not_there_is_unread_unless_it_removes_a_true_digit() {
    let (position, step, target) = wing();
    let code = |technique, claimed| {
        check(&position, &spellings(technique, cells_of(&step), claimed)[2]).unwrap_err().code
    };
    assert_eq!(code(Technique::Swordfish, target), ErrorCode::Syntax);
    let truth = position.try_solutions().unwrap().unique().unwrap() & *position.candidates();
    assert_eq!(code(Technique::XyWing, truth.iter().next().unwrap()), ErrorCode::BadConclusion);
}

#[test]
fn a_pattern_may_be_told_in_many_ways() {
    let (position, step, Candidate { digit, cell }) = wing();
    let cells = cells_of(&step);
    let with_marks: Vec<String> = cells.iter().map(|it| format!("{it}({})", position.marks(it))).collect();
    for text in [
        format!("1. Y-wing: {} => -{digit}{cell}", with_marks.join(", ")),
        format!("I found an XY-Wing in {cells}. This removes the {digit}s from {cell}."),
        format!("I found an XY wing on {digit} in {cells}.\nThis rules out {digit} in {cell}."),
        format!("4.2, XY-Wing: Cells {cells} on value {digit}"),
    ] {
        let moves = read_post(&format!("{position}\n{text}")).unwrap().moves;
        assert_eq!(moves.iter().map(|it| it.step.as_ref()).collect::<Vec<_>>(), [Some(&step)], "{text}");
    }
}

#[test]
fn a_wrong_link_is_not_made_good_by_the_name_above_it() {
    let (position, step, _) = wing();
    let [first, _, last] = step.notation.split(" - ").collect::<Vec<_>>()[..] else { panic!() };
    let text = format!("XY-Wing: {first} - {last}");
    assert_eq!(check(&position, &text).map_err(|error| error.code), Err(ErrorCode::BadLink));
}

#[test]
fn a_question_about_a_pattern_is_not_false() {
    let (position, ..) = wing();
    let truth = position.try_solutions().unwrap().unique().unwrap() & *position.candidates();
    let Candidate { digit, cell } = truth.iter().next().unwrap();
    let post =
        read_post(&format!("{position}\nIs there an XY-Wing that removes {digit} from {cell}?")).unwrap();
    assert!(post.moves.iter().all(|it| it.verdict == Verdict::Unread));
}

/// The grid, with a mark after the pencil marks of each of those cells.
fn marked(position: &Position, marks: &[(lens_model::Cell, char)]) -> String {
    let grid = write(position, Format::Grid);
    let mut cells = lens_model::Cell::all();
    let mut entry = |word: &str| match word.starts_with(|it: char| it.is_ascii_digit()) {
        true => {
            let cell = cells.next();
            word.chars().chain(marks.iter().filter(|it| Some(it.0) == cell).map(|it| it.1)).collect()
        }
        false => word.to_owned(),
    };
    grid.lines().map(|line| line.split(' ').map(&mut entry).collect::<Vec<_>>().join(" ") + "\n").collect()
}

#[test]
fn letters_in_the_grid_name_their_cells() {
    let (position, step, Candidate { digit, cell }) = wing();
    let text = format!("Cells a, b and c make an XY-Wing, which removes the {digit} in {cell}.");
    let verdict = |cells: CellSet| {
        let marks: Vec<_> = cells.iter().zip('a'..).collect();
        read_post(&(marked(&position, &marks) + &text)).unwrap().moves[0].verdict
    };
    assert_eq!(verdict(cells_of(&step)), Verdict::Holds);
    let elsewhere = (position.open() - cells_of(&step)).without(cell).iter().take(3).collect();
    assert_eq!(verdict(elsewhere), Verdict::Unread);
}

#[test]
fn a_sign_in_the_grid_gives_an_oddagon_its_cells() {
    let case = cases().find(|case| case.technique == Technique::BivalueOddagon).unwrap();
    let step = case.step();
    let pattern = step.graph.set_with(lens_model::graph::SetRole::Deadly).unwrap().cells();
    let marks: Vec<_> = pattern.iter().map(|cell| (cell, '#')).collect();
    let Candidate { digit, cell } = step.eliminations.iter().next().unwrap();
    let text = format!("The oddagon in the # cells removes {digit} from {cell}.");
    let post = read_post(&(marked(&case.position, &marks) + &text)).unwrap();
    assert_eq!(post.moves[0].step.as_ref().map(|it| it.conclusions()), Some(step.conclusions()));
}
