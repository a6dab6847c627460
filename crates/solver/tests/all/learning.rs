//! Exercises, puzzles for a stage of learning, and the review of a game.

use lens_model::{Band, Candidate, Change, ErrorCode, Notes, Position, Sheet, Technique, TechniqueSet};
use lens_solver::{
    ExerciseRequest, Grounds, Options, Request, ReviewedMove, Status, exercise, find_steps, generate,
    next_digit, review_game, solve,
};

fn dealt(technique: Technique, seed: u32) -> Position {
    exercise(&ExerciseRequest { techniques: technique.into(), seed }).unwrap().position
}

fn reviewed(start: &Position, changes: &[Change]) -> Vec<ReviewedMove> {
    let mut sheets = vec![Sheet::from(start)];
    for change in changes {
        sheets.push(sheets.last().unwrap().changed(change).unwrap());
    }
    review_game(&sheets).unwrap()
}

fn credited(made: &ReviewedMove) -> Option<Technique> {
    made.credit.as_ref().map(|credit| credit.step.technique)
}

fn solution_of(position: &Position) -> Vec<Candidate> {
    let solution = position.try_solutions().unwrap().unique().unwrap();
    (solution & *position.candidates()).iter().collect()
}

#[test]
fn an_exercise_is_from_the_middle_of_a_game_and_has_no_routine_step_waiting() {
    let singles = TechniqueSet::up_to(Technique::NakedSingle);
    for (technique, routine) in [
        (Technique::NakedSingle, TechniqueSet::up_to(Technique::HiddenSingle)),
        (Technique::HiddenPair, singles),
        (Technique::WWing, TechniqueSet::BASICS),
    ] {
        for seed in 0..3 {
            let position = dealt(technique, seed);
            assert!(position.open().len() >= 30);
            assert!(find_steps(&position, &Options::only(routine)).unwrap().is_empty());
            assert!(!find_steps(&position, &Options::only(technique)).unwrap().is_empty());
            assert!(!singles.contains(technique) || position.erased().is_empty());
        }
    }
    assert_eq!(dealt(Technique::Pointing, 1), dealt(Technique::Pointing, 1));
    assert_ne!(dealt(Technique::Pointing, 1), dealt(Technique::Pointing, 2));
}

#[test]
fn what_cannot_be_practised_is_refused_unless_something_else_is_asked_for_too() {
    let ask = |techniques| exercise(&ExerciseRequest { techniques, seed: 0 }).map(|it| it.technique);
    for techniques in [TechniqueSet::EMPTY, Technique::Guess.into(), Technique::Exocet.into()] {
        assert_eq!(ask(techniques).unwrap_err().code, ErrorCode::Option);
    }
    assert_eq!(ask(TechniqueSet::of(&[Technique::Exocet, Technique::Pointing])), Ok(Technique::Pointing));
}

#[test]
fn a_puzzle_within_some_techniques_is_solved_by_them_and_not_without_the_one_asked_for() {
    let within = TechniqueSet::BASICS | Technique::XyWing.into();
    let request = Request { technique: Some(Technique::XyWing), within: Some(within), ..Request::default() };
    let puzzle = generate(&request).unwrap().puzzle;
    let status = |techniques| solve(&puzzle, &Options::only(techniques)).unwrap().status;
    assert_eq!((status(within), status(TechniqueSet::BASICS)), (Status::Solved, Status::Stuck));
    assert!(generate(&Request { within: Some(TechniqueSet::BASICS), ..request }).is_err());
}

#[test]
fn a_digit_is_credited_to_no_harder_a_technique_than_the_way_that_led_to_it() {
    for technique in
        [Technique::HiddenSingle, Technique::Pointing, Technique::NakedPair, Technique::Skyscraper]
    {
        for seed in 0..4 {
            let position = dealt(technique, seed);
            let way = next_digit(&position, &Options::default()).unwrap();
            if way.iter().filter(|step| !step.technique.is_basic()).count() > 1 {
                continue;
            }
            let digit = way.last().unwrap().placements.iter().next().unwrap();
            let [made] = &reviewed(&position, &[Change::Enter(vec![digit])])[..] else { panic!() };
            let hardest = way.iter().map(|step| step.technique).max().unwrap();
            assert_eq!(made.grounds, Grounds::Proven);
            assert!((technique..=hardest).contains(&credited(made).unwrap()), "{technique:?} {seed}");
            let credit = made.credit.as_ref().unwrap();
            credit.step.verify(&credit.position).unwrap();
        }
    }
}

#[test]
fn guesses_and_mistakes_are_told_apart_and_a_mistake_spoils_no_later_move() {
    let puzzle = generate(&Request { band: Some(Band::Easy), ..Request::default() }).unwrap().puzzle;
    let grounds_of = |digit| reviewed(&puzzle, &[Change::Enter(vec![digit])])[0].grounds;
    let truths = solution_of(&puzzle);
    let guesses = truths.iter().filter(|&&digit| grounds_of(digit) == Grounds::Guess).count();
    assert!(2 * guesses > truths.len(), "only {guesses} of {} digits count as guesses", truths.len());
    let single = next_digit(&puzzle, &Options::default()).unwrap()[0].placements.iter().next().unwrap();
    let wrong = puzzle.candidates().iter().find(|it| !truths.contains(it) && it.cell != single.cell).unwrap();
    let moves = reviewed(&puzzle, &[Change::Enter(vec![wrong]), Change::Enter(vec![single])]);
    let told: Vec<_> = moves.iter().map(|made| (made.index, made.grounds)).collect();
    assert_eq!(told, [(1, Grounds::Mistake), (2, Grounds::Proven)]);
    assert!(moves[0].available.as_ref().unwrap().step.placements.contains(single));
}

#[test]
fn a_removal_is_judged_but_an_own_note_counts_only_if_it_is_proven() {
    let position = dealt(Technique::Pointing, 0);
    let step = &find_steps(&position, &Options::only(Technique::Pointing)).unwrap()[0];
    let (false_mark, true_mark) = (step.eliminations.iter().next().unwrap(), solution_of(&position)[0]);
    let note = |mark| Change::Note(vec![mark]);
    let summary =
        |moves: Vec<ReviewedMove>| moves.iter().map(|it| (it.grounds, credited(it))).collect::<Vec<_>>();
    let proven = (Grounds::Proven, Some(Technique::Pointing));
    assert_eq!(
        summary(reviewed(&position, &[note(false_mark), note(true_mark)])),
        [proven, (Grounds::Mistake, None)]
    );
    let own =
        [Change::Show(Notes::Own), note(true_mark), note(true_mark), note(false_mark), note(false_mark)];
    assert_eq!(summary(reviewed(&position, &own)), [proven]);
}

#[test]
fn a_game_without_one_solution_cannot_be_reviewed() {
    assert!(review_game(&[Sheet::default()]).is_err());
    assert!(review_game(&[]).unwrap().is_empty());
}
