//! A false claim never holds, and a true one is never called false.

use lens_formats::{Format, write};
use lens_model::{
    Candidate, Edit, ErrorCode, Position, Solution, Step, Technique, TechniqueSet, after, check,
};
use lens_posts::Verdict::{self, False, Holds, Unread};
use lens_posts::{Move, read_post};
use lens_solver::{Options, Request, generate, solve};

/// An XY-Wing that removes 3 from r5c1, and a second that removes 1 from r9c7. All else is open.
const WING: &str = "(3=7)r1c1 - (7=5)r1c5 - (5=3)r5c5";
const OTHER_WING: &str = "(1=2)r3c7 - (2=4)r3c9 - (4=1)r9c9";

fn narrowed(cells: &[(&str, &str)]) -> Position {
    let mut position = Position::empty();
    for (cell, kept) in cells {
        for digit in "123456789".chars().filter(|&digit| !kept.contains(digit)) {
            position.remove(format!("{digit}{cell}").parse().unwrap());
        }
    }
    position
}

fn wings() -> Position {
    let first = [("r1c1", "37"), ("r1c5", "57"), ("r5c5", "35"), ("r5c1", "38")];
    narrowed(&[first, [("r3c7", "12"), ("r3c9", "24"), ("r9c9", "14"), ("r9c7", "169")]].concat())
}

fn example(technique: Technique) -> (Position, Step) {
    let case = crate::cases::cases().find(|case| case.technique == technique).unwrap();
    (case.position.clone(), case.step())
}

fn solution_of(position: &Position) -> Solution {
    position.try_solutions().unwrap().unique().unwrap()
}

fn moves(position: &Position, text: &str) -> Vec<Move> {
    read_post(&format!("{position}\n{text}")).unwrap().moves
}

#[track_caller]
fn assert_verdicts(position: &Position, text: &str, expected: &[Verdict]) {
    let played = moves(position, text);
    let errors: Vec<_> =
        played.iter().map(|it| (&it.text, it.error.as_ref().map(|it| &it.message))).collect();
    assert_eq!(played.iter().map(|it| it.verdict).collect::<Vec<_>>(), expected, "{text}\n{errors:#?}");
}

#[test]
fn a_claim_after_a_signed_removal_is_judged() {
    for (more, verdict) in [
        (", r5c1 must be 8", Holds),
        (", r5c1=8", Holds),
        (", so it is 8.", Holds),
        (", r5c1 must be 3", False),
        (", r5c1 cannot be 8", False),
        (" and r5c2 is 4", False),
        (", which must be 4", False),
    ] {
        assert_verdicts(&wings(), &format!("{WING} => -3 r5c1{more}"), &[verdict]);
    }
}

#[test]
fn implications_cannot_end_by_claiming_what_they_supposed() {
    let line = "r5c1=3 => r1c1=7 => r1c5=5 => r5c5=3 => r5c1<>3";
    assert_verdicts(&wings(), line, &[Holds]);
    assert_verdicts(&wings(), &format!("{line} => r5c1=3"), &[False]);
    assert_verdicts(&wings(), "r1c1<>3 => r1c1=7 => r1c5=5 => r5c5=3 => -3 r1c1", &[False]);
}

#[test]
fn a_contradiction_may_be_left_unsaid() {
    let text =
        "Contradiction in r1c5 => r5c1<>3\nr5c1=3 r1c1<>3 r1c1=7 r1c5<>7\nr5c1=3 r5c5<>3 r5c5=5 r1c5<>5";
    assert_verdicts(&wings(), &format!("Forcing Chain {text}"), &[Holds]);
}

#[test]
fn a_sentence_or_a_heading_may_announce_the_next_move() {
    for text in [
        format!("{WING} => -3 r5c1\n\nr9c7 cannot be 1 either, because of this:\n\n{OTHER_WING} => -1 r9c7"),
        format!("{WING} => -3 r5c1\n\nr9c7 cannot be 1.\n{OTHER_WING} => -1 r9c7"),
        format!("1) -3 r5c1\n{WING}\n2) -1 r9c7\n{OTHER_WING}"),
        format!("r5c1<>3\n{WING}\nr9c7<>1\n{OTHER_WING}"),
    ] {
        assert_verdicts(&wings(), &text, &[Holds, Holds]);
    }
    assert_verdicts(&wings(), &format!("{WING} => -3 r5c1\nand r9c7<>1"), &[False]);
}

#[test]
fn a_wrong_single_is_false_however_a_log_writes_it() {
    let (position, step) = example(Technique::XyChain);
    let Candidate { digit, cell } = step.eliminations.iter().next().unwrap();
    for single in ["Hidden Single: ", "singles ==> ", ""] {
        assert_verdicts(&position, &format!("{single}{cell}={digit}\n{}", step.notation), &[False, Holds]);
    }
    for musing in [format!("Is it this: {cell}={digit}?"), format!("Suppose: {cell}={digit}")] {
        assert_verdicts(&position, &format!("{musing}\n{}", step.notation), &[Holds]);
    }
}

#[test]
fn nothing_holds_in_a_grid_without_a_solution() {
    let (position, step) = example(Technique::XyWing);
    let spoiled = (solution_of(&position) & *position.candidates()).iter().find_map(|truth| {
        position.edited(Edit::Toggle(truth)).ok().filter(|it| check(it, &step.notation).is_ok())
    });
    let [played] = &moves(&spoiled.unwrap(), &step.notation)[..] else { panic!() };
    assert_eq!((played.verdict, played.error.as_ref().unwrap().code), (Unread, ErrorCode::NoSolution));
}

#[test]
fn a_move_that_holds_by_another_argument_says_so() {
    let note = |text: &str| moves(&wings(), text).remove(0).note;
    assert_eq!(note(&format!("{WING} => -3 r5c1")), None);
    assert!(note(&format!("UR(12)r12c34: {WING} => -3 r5c1")).unwrap().contains("r12c34 plays no part"));
}

#[test]
fn after_an_unread_move_only_a_claim_against_the_solution_is_false() {
    let (position, step) = example(Technique::XyWing);
    let (chain, _) = step.notation.split_once(" => ").unwrap();
    let claiming = |marks: Solution, skipped: usize| {
        let Candidate { digit, cell } = marks.iter().nth(skipped).unwrap();
        format!("=> {cell}<>{digit}")
    };
    let truths = solution_of(&position) & *position.candidates();
    let others = *position.candidates() - truths - step.eliminations;
    let (unread, failing) =
        (format!("Sea Serpent {}", claiming(others, 0)), format!("{chain} {}", claiming(others, 1)));
    assert_verdicts(&position, &failing, &[False]);
    assert_verdicts(&position, &format!("{unread}\n{failing}"), &[Unread, Unread]);
    assert_verdicts(&position, &format!("{unread}\n{chain} {}", claiming(truths, 0)), &[Unread, False]);
}

#[test]
fn an_avoidable_rectangle_is_not_false_for_want_of_the_givens() {
    let (position, step) = example(Technique::AvoidableRectangle);
    assert_verdicts(&position, &step.notation, &[Holds]);
    let post = read_post(&format!("{}\n{}", write(&position, Format::Grid), step.notation)).unwrap();
    assert_eq!(post.moves[0].verdict, Unread);
}

#[test]
fn a_log_of_basics_holds_when_its_singles_are_only_listed() {
    for seed in 0..12 {
        let puzzle = generate(&Request { seed, band: Some(lens_model::Band::Medium), ..Request::default() })
            .unwrap()
            .puzzle;
        let steps = solve(&puzzle, &Options::only(TechniqueSet::BASICS)).unwrap().steps;
        let line = |step: &Step| match step.placements.iter().next() {
            Some(Candidate { digit, cell }) => format!("Single: {cell}={digit}"),
            None => step.notation.clone(),
        };
        let argued = steps.iter().filter(|step| step.placements.is_empty()).count();
        assert_verdicts(
            &puzzle,
            &steps.iter().map(line).collect::<Vec<_>>().join("\n"),
            &vec![Holds; argued],
        );
    }
}

#[test]
fn a_last_pencil_mark_may_look_like_a_digit() {
    let (position, step) = example(Technique::FullHouse);
    let solved = after(&position, &step).unwrap();
    assert_verdicts(&solved, &step.notation, &[Holds]);
}

#[test]
fn a_memory_chain_without_a_conclusion_is_about_its_ends() {
    let mut position = narrowed(&[("r1c2", "19")]);
    // The first link removes 9 from the rest of its box by itself, while the two ends remove nothing.
    for column in 3..=9 {
        position.remove(format!("9r9c{column}").parse().unwrap());
    }
    for chain in ["(9)r9c1 = r9c2 - (9=1)r1c2", "(9)r9c1 = r9c2* - (9=1)r1c2"] {
        assert_eq!(check(&position, chain).map_err(|error| error.code), Err(ErrorCode::BadConclusion));
    }
}
