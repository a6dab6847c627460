//! What the sentences and the notation must say. `web/test/snapshots/words.txt` pins them whole.

use crate::cases::cases;
use lens_model::{Position, Step, Technique, check};

fn named(name: &str) -> (Position, Step) {
    let case = cases().find(|case| case.name == name).unwrap();
    (case.position.clone(), case.step())
}

fn told(name: &str) -> String {
    let (_, step) = named(name);
    step.explanation.iter().fold(step.reason.clone(), |text, sentence| text + " " + &sentence.text)
}

#[test]
fn patterns_are_told_in_their_lessons_terms() {
    for (name, terms) in [
        ("XYZ-Wing", &["pivot", "wings"][..]),
        ("WXYZ-Wing Type 1", &["pivot", "wings"]),
        ("Doubly Linked WXYZ-Wing", &["pivot", "wings"]),
        ("ALS-XZ", &["restricted common", "X = ", "Z = "]),
        ("ALS-XY-Wing Loop", &["restricted common"]),
        ("Death Blossom", &["stem", "petal A"]),
        ("Simple Colouring Wrap", &["you can place"]),
        ("Unique Loop Type 1", &["r1c8, r1c9, r9c9, r9c7, r5c7 and r5c8 form a loop"]),
        ("Unique Loop Type 2", &["loop", "guardian"]),
        ("Tridagon Type 1", &["forwards", "backwards", "fall", "rise", "guardian"]),
        ("Fireworks", &["corner", "tips"]),
        ("Junior Exocet", &["base", "targets", "cross-lines", "companions", "mirror cell"]),
        ("AHS-AIC", &["almost hidden set"]),
        ("Kraken X-Wing", &["fin"]),
    ] {
        let text = told(name);
        assert!(terms.iter().all(|term| text.contains(term)), "{text}");
        assert_eq!(terms.contains(&"pivot"), !text.contains("set A") && name.contains("XYZ"), "{text}");
    }
}

#[test]
fn overlapping_ends_are_offered_once() {
    let mut merged = 0;
    for case in cases().filter(|case| case.technique == Technique::AlsXz) {
        for step in case.steps_in(&case.position).iter().filter(|step| step.name.contains("overlapping")) {
            for sentence in step.explanation.iter().filter(|it| it.text.starts_with("So r")) {
                let alternatives = sentence.text.split('.').next().unwrap();
                let cells: Vec<&str> =
                    alternatives.split([' ', ',']).filter(|it| it.starts_with('r')).collect();
                assert!(
                    cells.iter().enumerate().all(|(at, cell)| !cells[..at].contains(cell)),
                    "{alternatives}"
                );
                merged += 1;
            }
        }
    }
    assert!(merged > 0);
}

#[test]
fn a_chain_concludes_about_the_digit_that_it_last_supposed() {
    let mut with_two_digits = 0;
    for case in cases().filter(|case| case.technique.id().starts_with("als-")) {
        for step in case.steps_in(&case.position).iter().filter(|step| !step.notation.contains("loop")) {
            let mut supposed = None;
            for sentence in &step.explanation {
                if ["suppose", "other-ends"].contains(&sentence.id) {
                    supposed = sentence.nodes.first().copied();
                } else if !sentence.targets.is_empty() {
                    assert_eq!(sentence.nodes.first().copied(), supposed, "{}", step.notation);
                }
            }
            with_two_digits += usize::from(step.explanation.iter().any(|it| it.id == "other-ends"));
        }
    }
    assert!(with_two_digits > 0);
}

#[test]
fn each_arrow_of_a_net_follows_from_what_stands_before_it() {
    let (position, step) = named("Contradiction Forcing Net");
    let term = |text: &str| {
        let (digit, cells) = text.trim()[1..].split_once(')').unwrap();
        let (rows, columns) = cells[1..].split_once('c').unwrap();
        let names = rows.chars().flat_map(|row| columns.chars().map(move |it| format!("{digit}r{row}c{it}")));
        names.map(|name| name.parse::<lens_model::Candidate>().unwrap()).collect::<lens_model::CandidateSet>()
    };
    let lines: Vec<&str> = step.notation.split(" => ").next().unwrap().split("; ").collect();
    assert!(lines.len() > 2);
    for pair in lines.iter().flat_map(|line| line.split(" -> ").zip(line.split(" -> ").skip(1))) {
        let left = pair.0.split('&').fold(*position.candidates(), |left, it| left - term(it).common_rivals());
        let remaining = |member| position.options(member) & left;
        let follows = match pair.1.strip_suffix(" empty") {
            Some(cell) => remaining(cell.parse().unwrap()).is_empty(),
            None => lens_model::Member::all().any(|member| remaining(member) == term(pair.1)),
        };
        assert!(follows, "{pair:?}");
    }
}

#[test]
fn signed_conclusions_read_back() {
    for name in ["ALS-AIC Type 2", "ALS-XY-Wing Loop", "AIC (proves its start)"] {
        let (position, step) = named(name);
        let chain = step.notation.split(" => ").next().unwrap();
        let read = check(&position, &format!("{chain} => {}", step.signed));
        assert_eq!(read.map(|read| read.conclusions()), Ok(step.conclusions()));
    }
    assert_eq!(named("XY-Wing").1.signed, "-9 r2c1");
}
