//! Every technique and variant on a position where it fires, and on a near miss where it must not.

use crate::cases::cases;
use lens_model::{Digit, Position, Technique, TechniqueSet};
use lens_solver::{Options, find_steps};

#[test]
fn every_technique_has_a_case() {
    let covered: TechniqueSet = cases().map(|case| case.technique).collect();
    assert_eq!(TechniqueSet::ALL - covered, Technique::Guess.into());
}

#[test]
fn each_case_fires_under_its_name() {
    for case in cases() {
        let steps = case.steps_in(&case.position);
        let step = steps.iter().find(|step| step.conclusions() == case.conclusions);
        assert_eq!(step.map(|step| &step.name[..]), Some(case.name), "in {}", case.position);
        assert_eq!(step.unwrap().verify(&case.position), Ok(()));
    }
}

#[test]
fn no_near_miss_fires() {
    for case in cases() {
        let spoiled = case.position.edited(case.spoiler).unwrap();
        for step in case.steps_in(&spoiled) {
            let repeated = step.conclusions().targets() & case.conclusions.targets();
            assert!(repeated.is_empty(), "{}: {} in {spoiled}", case.name, step.notation);
        }
    }
}

#[test]
fn a_guess_says_so_and_needs_a_single_solution() {
    let position = cases().next().unwrap().position;
    let guesses = find_steps(&position, &Options::only(Technique::Guess)).unwrap();
    assert!(guesses[0].explanation[0].text.starts_with("This is a guess"));
    assert!(guesses[0].placements.is_subset(&position.try_solutions().unwrap().unique().unwrap()));
    assert_eq!(find_steps(&Position::empty(), &Options::only(Technique::Guess)).unwrap(), []);
}

#[test]
fn a_pattern_overlay_lists_its_ways_when_they_are_few() {
    let case = cases().find(|case| case.technique == Technique::PatternOverlay).unwrap();
    let step = case.steps_in(&case.position).into_iter().find(|step| step.conclusions() == case.conclusions);
    let told: Vec<String> = step.unwrap().explanation.into_iter().map(|sentence| sentence.text).collect();
    assert!(told[0].ends_with("That leaves only three ways to place them."));
    let ways = [
        "One is r5c6, r6c9, r7c5 and r9c8.",
        "Another is r5c9, r6c5, r7c6 and r9c8.",
        "Another is r5c9, r6c6, r7c5 and r9c8.",
    ];
    assert_eq!(told[1..4], ways);
}

#[test]
fn detours_reach_chains_that_the_first_walk_blocks() {
    // From our generator. Which node a detour bars first decides whether these are found in time.
    let puzzle = ".8...4....5..2...6....3.1.84.53...6..3.....7..6...93.25.1.6....2...1..4....9...2.";
    let steps = find_steps(&lens_formats::parse_first(puzzle).unwrap(), &Options::only(Technique::AlsAic));
    for mark in ["8r4c5", "9r4c7"] {
        assert!(
            steps.iter().flatten().any(|step| step.eliminations.contains(mark.parse().unwrap())),
            "{mark}"
        );
    }
}

/// A pencil-mark grid in which every other cell holds all nine digits.
fn sketch(cells: &str) -> Position {
    let mut position = Position::empty();
    for (cell, marks) in cells.split(' ').filter_map(|entry| entry.split_once('=')) {
        let absent = Digit::all().filter(|digit| !marks.contains(digit.to_char()));
        absent.for_each(|digit| position.remove(digit.at(cell.parse().unwrap())));
    }
    position
}

fn notations(position: &Position, technique: Technique) -> Vec<String> {
    let steps = find_steps(position, &Options::only(technique)).unwrap();
    steps.iter().map(|step| format!("{}: {}", step.name, step.notation)).collect()
}

#[test]
fn a_naked_pair_is_not_padded_out_to_a_loop() {
    assert_eq!(notations(&sketch("r8c4=56 r9c6=56 r9c2=56"), Technique::XyChain), [""; 0]);
}

#[test]
fn a_stem_with_three_xy_chains_is_a_branching_xy_chain() {
    let position = sketch("r1c1=123 r1c4=19 r1c7=29 r2c2=34 r2c5=49");
    let expected = "Branching XY-Chain: (1)r1c1 - (1=9)r1c4 || (2)r1c1 - (2=9)r1c7 || (3)r1c1 - (3=4)r2c2 - (4=9)r2c5 => r1c56<>9";
    assert!(notations(&position, Technique::ForcingChain).contains(&expected.to_owned()));
    assert_eq!(
        notations(&sketch("r1c1=1235 r1c4=19 r1c7=29 r2c2=34 r2c5=49"), Technique::ForcingChain),
        [""; 0]
    );
}
