//! Nets that use the subsets and fish which their supposition makes.
#![cfg(test)]

use lens_model::graph::{NodeRole, State};
use lens_model::{Cell, Position, Step, check};

/// Every cell holds every digit, apart from those that `marks_of` narrows.
fn position(marks_of: impl Fn(&str) -> &'static str) -> Position {
    let marks: Vec<&str> = Cell::all().map(|cell| marks_of(&cell.to_string())).collect();
    lens_formats::parse_first(&marks.join(" ")).unwrap()
}

fn assert_locks(position: &Position, net: &str, sentence: &str) {
    let step: Step = check(position, net).unwrap();
    assert_eq!(step.name, "Contradiction Forcing Net");
    assert_eq!(check(position, &step.notation).unwrap().eliminations, step.eliminations);
    assert!(step.graph.sets.is_empty());
    assert!(step.explanation.iter().any(|told| told.text.ends_with(sentence)), "{:#?}", step.explanation);

    let mut overstated = step.deduction.clone();
    let mut nodes = overstated.graph.nodes.iter_mut();
    let needed = nodes.find(|it| it.role == Some(NodeRole::Locked) && it.state == Some(State::On)).unwrap();
    needed.candidates = needed.candidates.iter().next().unwrap().into();
    assert!(overstated.verify(position).is_err());
}

fn with_a_pair(third_digit: &'static str) -> Position {
    position(|cell| match cell {
        "r1c4" => "134",
        "r1c5" => third_digit,
        "r1c9" => "13",
        "r5c1" => "15",
        "r5c5" => "25",
        _ => "123456789",
    })
}

const THROUGH_A_PAIR: &str = "(1)r1c1 -> (5)r5c1 -> (2)r5c5; (1)r1c1 & (2)r5c5 -> (3)r1c45; \
    (1)r1c1 & (3)r1c45 -> r1c9 empty => r1c1<>1";

#[test]
fn a_pair_is_carried_by_links_and_told_in_a_sentence() {
    let sentence =
        "That leaves r1c4 and r1c5 with only 3 and 4, and they need them all, so r1c4 or r1c5 is 3.";
    assert_locks(&with_a_pair("234"), THROUGH_A_PAIR, sentence);
}

#[test]
fn cells_with_a_digit_to_spare_are_no_pair() {
    assert!(check(&with_a_pair("2346"), THROUGH_A_PAIR).is_err());
}

#[test]
fn an_x_wing_is_carried_by_links_too() {
    let position = position(|cell| match cell {
        "r4c1" | "r4c4" | "r4c7" | "r7c4" | "r7c7" => "123456789",
        "r9c1" | "r9c4" => "12",
        _ if cell.starts_with("r4") || cell.starts_with("r7") => "23456789",
        _ => "123456789",
    });
    let net = "(1)r1c1 -> (2)r9c1; (1)r1c1 -> (1)r47c4; (2)r9c1 & (1)r47c4 -> r9c4 empty => r1c1<>1";
    let sentence =
        "That leaves the 1s of rows 4 and 7 in two crossing lines, one in each, so r4c4 or r7c4 is 1.";
    assert_locks(&position, net, sentence);
}
