//! Short paths, outlooks, hints and refutations, on seeded puzzles from our generator.

use lens_model::{Band, Deduction, Family, Finish, Position, Step, Technique, TechniqueSet, after};
use lens_solver::{
    Aim, Options, Path, Shortening, Solving, Status, find_steps, hints, next_digit, outlooks, refute, solve,
};

use crate::puzzles::puzzles;

fn mixed() -> impl Iterator<Item = Position> {
    puzzles(Band::Hard, 8)
        .chain(puzzles(Band::Expert, 8))
        .chain(puzzles(Band::Master, 8))
        .chain(puzzles(Band::Extreme, 2))
}

/// One step at a time, by the searches that give reasons.
fn exhausted(position: &Position, techniques: TechniqueSet) -> Position {
    let mut solving = Solving::new(position, &Options::only(techniques)).unwrap();
    solving.by_ref().for_each(drop);
    solving.position().clone()
}

fn hard_steps(path: &Path) -> Vec<&Step> {
    path.steps.iter().filter(|step| !step.technique.is_basic()).collect()
}

fn played(start: &Position, steps: &[Step]) -> Position {
    steps.iter().fold(start.clone(), |position, step| after(&position, step).unwrap())
}

/// Whether the steps that still verify, with the basics, solve the puzzle.
fn suffice(puzzle: &Position, steps: &[&Deduction]) -> bool {
    let mut position = exhausted(puzzle, TechniqueSet::BASICS);
    for step in steps {
        if let Ok(after) = after(&position, step) {
            position = exhausted(&after, TechniqueSet::BASICS);
        }
    }
    position.open().is_empty()
}

#[test]
fn each_aim_is_proven_and_no_longer_than_the_one_before() {
    let mut totals = [0; 3];
    for puzzle in mixed() {
        let paths = [Aim::Easiest, Aim::Lean, Aim::Shortest]
            .map(|aim| solve(&puzzle, &Options::aiming(aim)).unwrap());
        let rating = paths[0].rating.unwrap();
        for (path, total) in paths.iter().zip(&mut totals) {
            assert!(played(&puzzle, &path.steps).open().is_empty());
            assert_eq!((path.status, path.rating), (Status::Solved, Some(rating)));
            let has_last_resort =
                path.steps.iter().any(|step| step.technique.family() == Family::LastResorts);
            assert!(!has_last_resort || rating.band == Band::Extreme);
            *total += hard_steps(path).len();
        }
        assert!(paths.iter().rev().map(|path| hard_steps(path).len()).is_sorted(), "{puzzle}");
        assert!(paths[1].steps.iter().all(|step| step.technique.band() <= rating.band));
    }
    assert!(2 * totals[1] < totals[0] && totals[2] < totals[1], "{totals:?}");
}

#[test]
fn a_lean_path_has_no_step_to_spare_and_repeats() {
    for puzzle in mixed() {
        let path = solve(&puzzle, &Options::aiming(Aim::Lean)).unwrap();
        let steps: Vec<&Deduction> = hard_steps(&path).into_iter().map(|step| &step.deduction).collect();
        assert!(suffice(&puzzle, &steps));
        for spare in 0..steps.len() {
            assert!(
                !suffice(&puzzle, &[&steps[..spare], &steps[spare + 1..]].concat()),
                "step {spare} of {puzzle}"
            );
        }
        assert_eq!(solve(&puzzle, &Options::aiming(Aim::Lean)).unwrap().steps, path.steps);
    }
}

#[test]
fn the_shortest_path_never_misses_a_one_step_solution() {
    for position in mixed().map(|puzzle| exhausted(&puzzle, TechniqueSet::BASICS)) {
        let steps =
            find_steps(&position, &Options::only(TechniqueSet::up_to(Technique::PatternOverlay))).unwrap();
        let has_one = outlooks(&position, &steps).unwrap().iter().any(|outlook| outlook.finishes.is_some());
        let path = solve(&position, &Options::aiming(Aim::Shortest)).unwrap();
        assert!(!has_one || hard_steps(&path).len() == 1, "{position}");
    }
}

#[test]
fn every_path_on_the_way_is_whole() {
    let puzzle = puzzles(Band::Master, 2).last().unwrap();
    let mut search = Shortening::new(&puzzle, &Options::aiming(Aim::Shortest), |_| {}).unwrap();
    assert_eq!(search.path().steps, solve(&puzzle, &Options::default()).unwrap().steps);
    let mut improvements = 0;
    while search.improve() {
        assert!(played(&puzzle, &search.path().steps).open().is_empty());
        improvements += 1;
    }
    assert!(improvements > 0);
}

#[test]
fn a_short_path_keeps_to_the_options() {
    let without = TechniqueSet::of(&[Technique::HiddenPair, Technique::Claiming, Technique::XyChain]);
    let options =
        Options { without: Some(without), uniqueness: Some(false), ..Options::aiming(Aim::Shortest) };
    for puzzle in puzzles(Band::Expert, 6) {
        let path = solve(&puzzle, &options).unwrap();
        assert!(played(&puzzle, &path.steps).open().is_empty());
        assert!(path.steps.iter().all(|step| !without.contains(step.technique) && !step.uniqueness));

        let cut = solve(&puzzle, &Options { limit: Some(3), ..options }).unwrap();
        assert_eq!((cut.status, &cut.steps[..]), (Status::Stuck, &path.steps[..3]));
        let basics = Options::only(TechniqueSet::BASICS);
        assert_eq!(
            solve(&puzzle, &Options { aim: Some(Aim::Lean), ..basics }).unwrap().steps,
            solve(&puzzle, &basics).unwrap().steps
        );
    }
}

#[test]
fn an_outlook_agrees_with_making_the_basics_one_by_one() {
    let mut finishes = Vec::new();
    for puzzle in puzzles(Band::Expert, 5) {
        for position in [exhausted(&puzzle, TechniqueSet::BASICS), puzzle] {
            let steps =
                find_steps(&position, &Options { outlook: Some(true), ..Options::default() }).unwrap();
            for step in steps.iter().step_by(7) {
                let outlook = step.outlook.unwrap();
                let after = after(&position, step).unwrap();
                let left = |techniques| exhausted(&after, techniques).open().len();
                let expected =
                    match (left(TechniqueSet::up_to(Technique::NakedSingle)), left(TechniqueSet::BASICS)) {
                        (0, _) => Some(Finish::Singles),
                        (_, 0) => Some(Finish::Basics),
                        _ => None,
                    };
                let placed = position.open().len() - left(TechniqueSet::BASICS);
                assert_eq!((outlook.placed, outlook.finishes), (placed, expected), "{}", step.notation);
                finishes.push(expected);
            }
        }
    }
    assert!(finishes.contains(&None) && finishes.contains(&Some(Finish::Singles)));
}

#[test]
fn hints_rise_in_strength_and_following_them_solves_the_puzzle() {
    let (mut hinted, mut easiest) = (0, 0);
    for puzzle in puzzles(Band::Expert, 6).chain(puzzles(Band::Master, 2)) {
        let mut position = exhausted(&puzzle, TechniqueSet::BASICS);
        while !position.open().is_empty() {
            let found = hints(&position, &Options::default()).unwrap();
            assert!(found.ladder.iter().map(|step| step.outlook.unwrap()).is_sorted());
            position =
                exhausted(&after(&position, &found.ladder[found.suggested]).unwrap(), TechniqueSet::BASICS);
            hinted += 1;
        }
        easiest += hard_steps(&solve(&puzzle, &Options::default()).unwrap()).len();
    }
    assert!(hinted < easiest, "{hinted} hints against {easiest} easiest steps");
}

#[test]
fn a_single_is_hinted_before_anything_else() {
    let puzzle = puzzles(Band::Easy, 1).next().unwrap();
    let found = hints(&puzzle, &Options::default()).unwrap();
    assert_eq!(found.ladder[found.suggested].technique.band(), Band::Easy);
}

#[test]
fn a_basic_step_is_hinted_while_the_basics_lead_to_a_digit() {
    let mut stalls = 0;
    for puzzle in puzzles(Band::Expert, 12) {
        let position = exhausted(&puzzle, TechniqueSet::up_to(Technique::NakedSingle));
        if exhausted(&position, TechniqueSet::BASICS).open() != position.open() {
            let found = hints(&position, &Options::default()).unwrap();
            assert!(found.ladder[found.suggested].technique.is_basic(), "{position}");
            stalls += 1;
        }
    }
    assert!(stalls > 1);
}

#[test]
fn a_refutation_ends_on_the_mark_that_was_asked_about() {
    let puzzles: Vec<Position> = puzzles(Band::Hard, 2).collect();
    let marks = puzzles.iter().flat_map(|it| it.candidates().iter().step_by(3).map(move |mark| (it, mark)));
    let (mut by_placing, mut by_several) = (0, 0);
    for (puzzle, mark) in marks {
        let steps = refute(puzzle, mark, &Options::default()).unwrap();
        assert_eq!(steps.is_empty(), puzzle.try_solutions().unwrap().unique().unwrap().contains(mark));
        let Some((last, before)) = steps.split_last() else { continue };
        assert!(played(puzzle, before).has(mark) && !played(puzzle, &steps).has(mark));
        let closing = last.explanation.last().unwrap();
        assert!(
            closing.text.contains(&format!("{} cannot be {}", mark.cell, mark.digit))
                || closing.targets == [mark]
        );
        by_placing += usize::from(!last.eliminations.contains(mark));
        by_several += usize::from(!before.is_empty());
    }
    assert!(by_placing > 0 && by_several > 0, "{by_placing} by placing, {by_several} by several");
}

#[test]
fn the_way_to_a_digit_is_short_proven_and_no_harder_than_the_easiest() {
    let (mut taken, mut easiest_taken) = (0, 0);
    for position in mixed().map(|puzzle| exhausted(&puzzle, TechniqueSet::up_to(Technique::NakedSingle))) {
        let way = next_digit(&position, &Options::default()).unwrap();
        let (last, before) = way.split_last().unwrap();
        assert_eq!(played(&position, before).open(), position.open(), "{position}");
        assert!(played(&position, &way).open() != position.open() && !last.placements.is_empty());
        for spare in 0..before.len() {
            let others = [&way[..spare], &way[spare + 1..]].concat();
            assert!(
                others.iter().try_fold(position.clone(), |at, step| after(&at, step)).is_err(),
                "{position}"
            );
        }

        let path = solve(&position, &Options::default()).unwrap().steps;
        let opening = &path[..=path.iter().position(|step| !step.placements.is_empty()).unwrap()];
        let band = |steps: &[Step]| steps.iter().map(|step| step.technique.band()).max();
        assert!(band(&way) <= band(opening), "{position}");
        (taken, easiest_taken) = (taken + way.len(), easiest_taken + opening.len());
    }
    assert!(3 * taken < 2 * easiest_taken, "{taken} steps against {easiest_taken}");
}

#[test]
fn there_is_no_way_to_a_digit_where_the_techniques_end_before_one() {
    let (basics, puzzle) = (Options::only(TechniqueSet::BASICS), puzzles(Band::Expert, 1).next().unwrap());
    assert_eq!(next_digit(&exhausted(&puzzle, TechniqueSet::BASICS), &basics), Ok(Vec::new()));
    assert_eq!(next_digit(&exhausted(&puzzle, TechniqueSet::ALL), &Options::default()), Ok(Vec::new()));
}

#[test]
fn an_account_names_no_cell_and_ends_on_the_digit() {
    let stalled = mixed().map(|puzzle| exhausted(&puzzle, TechniqueSet::up_to(Technique::NakedSingle)));
    for position in mixed().chain(stalled) {
        let way = next_digit(&position, &Options::default()).unwrap();
        let deductions: Vec<Deduction> = way.iter().map(|step| step.deduction.clone()).collect();
        let told = lens_model::account(&position, &deductions).unwrap();
        let placed = way.last().unwrap().placements.iter().next().unwrap();
        assert!(told.parts.last().unwrap().ends_with(&format!("So the green cell is {}.", placed.digit)));
        assert_eq!((told.parts.len(), told.look.cells.is_empty()), (way.len(), false));
        let text = told.parts.concat() + &told.look.text;
        assert!(lens_model::Cell::all().all(|cell| !text.contains(&cell.to_string())), "{text}");
    }
}
