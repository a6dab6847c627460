//! Chains as people write them.

use crate::cases::cases;
use lens_formats::parse_first;
use lens_model::{ErrorCode, Family, Position, Step, Technique, check, find_chain};
use proptest::prelude::*;

const CHAIN: &str = "(3=7)r2c2 - (7=1)r2c6 - (1=9)r6c6 - (9=3)r6c1";

/// The chain's four cells in a grid where every other cell holds all nine digits.
fn grid(r2c6: &str) -> Position {
    let mut cells = ["123456789"; 81];
    [cells[10], cells[14], cells[50], cells[45]] = ["37", r2c6, "19", "39"];
    parse_first(&cells.chunks(9).map(|row| row.join(" ") + "\n").collect::<String>()).unwrap()
}

#[test]
fn every_spelling_is_the_same_xy_chain() {
    for spelling in [
        "(3=7)r2c2-(7=1)r2c6-(1=9)r6c6-(9=3)r6c1",
        "2. XY-Chain (4 cells): (3=7)R2C2 – (7=1)R2C6 – (1=9)R6C6 – (9=3)R6C1 ⇒ -3 r1c1, r45c2; stte",
        "3r2c2 = 7r2c2 - r2c6 = 1r2c6 - r6c6 = 9r6c6 - r6c1 = 3r6c1 => r123c1<>3, r4c2 != 3",
        "r2c2(3=7) - r2c6(7=1) - r6c6(1=9) - r6c1(9=3) -> -3r5c2",
        "(3=7)b1p5 - (7=1)b2p6 - (1=9)b5p9 - (9=3)b4p7",
        "(3)r1c1 - (3=7)r2c2 - (7=1)r2c6 -\n(1=9)r6c6 - (9=3)r6c1 - (3)r1c1",
    ] {
        let step = check(&grid("17"), spelling).unwrap_or_else(|error| panic!("{spelling}: {error}"));
        assert_eq!(
            format!("{}: {}", step.name, step.notation),
            format!("XY-Chain: {CHAIN} => r123c1,r456c2<>3")
        );
    }
}

#[test]
fn a_wrong_link_is_explained_and_what_came_before_it_is_kept() {
    let position = grid("157");
    let error = check(&position, CHAIN).unwrap_err();
    assert_eq!(
        (error.code, error.link, &error.message[..]),
        (ErrorCode::BadLink, Some(2), "r2c6 also holds 5, so 7=1 is not strong.")
    );
    let partial = error.partial.unwrap();
    assert_eq!((partial.verify_partial(&position), &partial.notation[..]), (Ok(()), "(3=7)r2c2 - (7)r2c6"));
}

#[test]
fn other_faults_are_named() {
    for (text, code, message) in [
        ("(3=7)r2c2 - (7=1)r3c6".to_owned(), ErrorCode::BadLink, "r2c2 and r3c6 do not see each other"),
        ("(3=7)r2c2 - (7)r2c5 = (7)r2c6".to_owned(), ErrorCode::BadLink, "Row 2 also has 7 in r2c1"),
        ("(3=7)r2c2 - (7)r2c6 - (1)r2c6".to_owned(), ErrorCode::BadLink, "must alternate"),
        ("(3=8)r2c2".to_owned(), ErrorCode::BadLink, "r2c2 has no candidate 8"),
        ("(3=7)r2c2 - (7=1)r2c6".to_owned(), ErrorCode::BadConclusion, "no candidate is ruled out"),
        (format!("{CHAIN} - loop"), ErrorCode::BadLink, "do not see each other"),
        (format!("{CHAIN} => r1c2<>3"), ErrorCode::BadConclusion, "not ruled out by the 3 in r6c1"),
        (format!("{CHAIN} => r2c2=3"), ErrorCode::BadConclusion, "does not follow"),
        (format!("{CHAIN} - (3)r6c9"), ErrorCode::BadConclusion, "not ruled out by both ends"),
        (format!("{CHAIN} => r1c1 3"), ErrorCode::Syntax, "cannot be read from \"r1c1 3\""),
        (CHAIN.replace("r2c2", "r2k2"), ErrorCode::Syntax, "cannot be read"),
    ] {
        let error = check(&grid("17"), &text).unwrap_err();
        assert!(error.code == code && error.message.contains(message), "{text}: {}", error.message);
    }
}

#[test]
fn every_term_sign_and_claim_is_judged() {
    let mut position = grid("17");
    position.place("3r9c9".parse().unwrap());
    position.place("5r8c8".parse().unwrap());
    let (link, conclusion, syntax) = (ErrorCode::BadLink, ErrorCode::BadConclusion, ErrorCode::Syntax);
    for (text, code, message) in [
        (format!("{CHAIN} => r1c1,r1c2<>3"), conclusion, "the 3 in r1c2 stays"),
        (format!("{CHAIN} => r1c1,r9c9<>3"), conclusion, "r9c9 is already 3"),
        (format!("{CHAIN} => r1c1,r8c8<>3"), conclusion, "no 3 to remove in r8c8"),
        (format!("{CHAIN} => r1c1<>3,4"), conclusion, "the 4 in r1c1 stays"),
        (format!("{CHAIN} so r1c1 and r1c2 cannot be 3"), conclusion, "the 3 in r1c2 stays"),
        (format!("{CHAIN} => <>(3)r1c2"), conclusion, "the 3 in r1c2 stays"),
        (format!("{CHAIN}\n\n[r1c2]<>3"), conclusion, "the 3 in r1c2 stays"),
        (format!("XY-Chain, r1c2<>3: {CHAIN}"), conclusion, "the 3 in r1c2 stays"),
        (format!("{CHAIN} => r1c1<>30"), syntax, "cannot be read"),
        (format!("{CHAIN} => r1c1<>3, r0c4<>3"), syntax, "cannot be read"),
        (format!("{CHAIN} => -3 r1c1, -3 A2"), syntax, "cannot be read"),
        (CHAIN.replacen(" - ", " = ", 1), link, "so 7=7 is not strong"),
        ("(3=7)r2c2 - (7=1)r2c6 - (1=7)r2c6 = loop".into(), link, "not weak"),
        (format!("(1=2)r1c2 - ALS:{CHAIN}"), link, "r1c2 also holds"),
        (format!("(1=2)r1c2: {CHAIN}"), syntax, "cannot be read"),
        (format!("r1c2 - ALS:{CHAIN}"), syntax, "cannot be read"),
        (format!("(1=2)r1k2 and then: {CHAIN}"), syntax, "cannot be read"),
        (format!("(34)r1c1 - {CHAIN}"), syntax, "(34)r1c1 cannot be read"),
        (format!("(3)r1c1,r9c9 - {CHAIN}"), link, "r9c9 is already 3"),
    ] {
        let error = check(&position, &text).unwrap_err();
        assert!(error.code == code && error.message.contains(message), "{text}: {}", error.message);
        assert_eq!(error.partial.map_or(Ok(()), |partial| partial.verify_partial(&position)), Ok(()));
    }
}

#[test]
fn titles_labels_and_true_claims_are_accepted() {
    for text in [
        format!("Step 3, ALS-XZ with X=7, A=r2c2: {CHAIN}"),
        format!("XY-Chain (37)r2c2,r2c6 removing 3r1c1: {CHAIN}"),
        format!("r1c1<>3 by {CHAIN}"),
        format!("4) W-Wing: {CHAIN} (SE 7.2)"),
        CHAIN.replace("- (1", "- ALS:(1"),
        format!("{CHAIN}, so r1c1 and r4c2 cannot be 3."),
    ] {
        assert_eq!(check(&grid("17"), &text).map(|step| step.name), Ok("XY-Chain".into()), "{text}");
    }
}

#[test]
fn a_weak_link_may_be_written_strong_where_it_is_both() {
    let mut position = grid("17");
    for column in [1, 3, 4, 5, 7, 8, 9] {
        position.remove(format!("7r2c{column}").parse().unwrap());
    }
    assert_eq!(check(&position, &CHAIN.replacen(" - ", " = ", 1)), check(&position, CHAIN));
    assert!(check(&position, CHAIN).is_ok());
}

#[test]
fn no_line_of_a_chain_is_dropped_from_a_post() {
    for (post, expected) in [
        (format!("{CHAIN}\n\n=> r1c2<>3"), format!("{CHAIN} => r1c2<>3")),
        (format!("[code]{CHAIN}[/code]\nr1c2<>3\nand r1c3<>3"), format!("{CHAIN} r1c2<>3 and r1c3<>3")),
        (format!("{CHAIN}\nNeat!\nThat means r1c2 is not 3."), format!("{CHAIN} That means r1c2 is not 3.")),
        (format!("(4)r1c1 -\n\n{CHAIN}"), format!("(4)r1c1 - {CHAIN}")),
        (format!("{CHAIN} => r1c1<>3\nLater r5c5=1 follows."), format!("{CHAIN} => r1c1<>3")),
        (format!("{CHAIN}\n(1=2)r9c9 - (2=1)r9c1 => r9c5<>1"), CHAIN.to_owned()),
    ] {
        assert_eq!(find_chain(&post), Some(expected));
    }
}

#[test]
fn a_chain_is_found_in_a_post_and_not_in_a_grid() {
    let grid = lens_formats::write(&grid("17"), lens_formats::Format::Grid);
    let post = format!("Is r1c1=3 wrong?\n{grid}\nXY-Chain: {CHAIN}\n=> r1c1<>3\nThanks!");
    assert_eq!(find_chain(&post), Some(format!("XY-Chain: {CHAIN} => r1c1<>3")));
    assert_eq!(find_chain(&grid), None);
}

#[test]
fn our_own_notation_reads_back_with_the_same_conclusions() {
    let is_open_ended = |step: &Step| {
        let is_wide = step.technique >= Technique::AhsAic && !step.graph.links.is_empty();
        is_wide || step.technique.family() == Family::Colouring
    };
    for case in cases() {
        for step in case.steps_in(&case.position).iter().filter(|step| !step.name.contains("Nested")) {
            let read = check(&case.position, &step.notation);
            let read = read.unwrap_or_else(|error| panic!("{}: {error}", step.notation));
            assert_eq!(read.verify(&case.position), Ok(()), "{}", step.notation);
            // Colours, and the widest kinds of chain, may read back as an argument that removes more.
            if is_open_ended(step) {
                assert!(
                    step.eliminations.iter().all(|it| read.conclusions().removes(it)),
                    "{}",
                    step.notation
                );
            } else {
                assert_eq!(read.conclusions(), step.conclusions(), "{}", step.notation);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mutated_chain_never_panics_and_never_proves_too_much(at in 0..45_usize, removed in 0..8_usize, inserted in "[1-9rcbp()=\\-, >:é]{0,5}") {
        let (position, text) = (grid("17"), format!("{}{inserted}{}", &CHAIN[..at], CHAIN.get(at + removed..).unwrap_or("")));
        match check(&position, &text) {
            Ok(step) => prop_assert_eq!(step.verify(&position), Ok(())),
            Err(error) => prop_assert_eq!(error.partial.map_or(Ok(()), |partial| partial.verify_partial(&position)), Ok(())),
        }
    }
}
