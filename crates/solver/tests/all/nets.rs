//! Nets that use the subsets and fish which their supposition makes.

use lens_model::graph::{NodeRole, State};
use lens_model::{Cell, Position, Step, Technique, check};
use lens_solver::{Options, solve};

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

/// One of our solutions, with marks added for as long as it stayed the only one.
const CROWDED_SUKAKU: &str = "\
    .2345.78...345.78.12.45.789.2345.78.1234..7.9.2.4...8.123.5...9.2.4567.91..456789\
    ..34.6789123..67.9123.56..9123..6..912.45.78.1.3.5.78.123456..91.3.567.9..3.56..9\
    .2..56789.23..6....234567891234.678912.4...89123.5..8.1.3.56..912.4.67..123.56789\
    .2345678912..56.8912.45..8.123..6.8.12.4.6.8..23....8912.45.789123..678912345.78.\
    123456.891234567.9123456.891234567.9....56..9.23.567...23.5.7.9...4567.9.2345.78.\
    .2.45..8912.45..891234567891234.67.912.4..789.2.45678.123456..912.45.78912.45.789\
    1234567891...56.8.123.5..89.23456.89.2.45678..23.567891..45....123.5.7.91.3.5..89\
    .2345.7891..45678.12345..8.1.3456....234.6789.2..5678.123.56.89123.5678.12345.789\
    .2.4.6.891.3.56789123456789.23.56.....3..67..123.56789....56..91234.67891.34.6.8.";

#[test]
fn a_grid_too_crowded_for_nested_nets_gets_a_guess_that_says_so() {
    let sukaku = lens_formats::parse_first(CROWDED_SUKAKU).unwrap();
    let path = solve(&sukaku, &Options { limit: Some(10), ..Options::default() }).unwrap();
    let guess = path.steps.iter().find(|step| step.technique == Technique::Guess).unwrap();
    let limit = "Nested nets are not searched in a grid with more than 320 candidates.";
    assert!(guess.explanation[0].text.ends_with(limit), "{}", guess.explanation[0].text);
}
