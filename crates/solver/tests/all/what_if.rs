//! Suppositions followed by hand, and the links that could come next in a chain.

use lens_model::{
    Candidate, CandidateSet, Findings, Inquiry, Member, Position, Supposition, Technique, after, check,
    decode, encode, next_links, what_if,
};

use crate::cases::cases;

fn ask(position: &Position, suppose: Supposition, round: Option<usize>) -> Findings {
    what_if(position, &Inquiry { suppose, round, towards: None }).unwrap()
}

/// The position after the steps, each of which is verified, stored and read back from its notation.
fn replayed(position: &Position, findings: &Findings) -> Position {
    findings.steps.iter().fold(position.clone(), |position, step| {
        assert_eq!(decode(&encode(&position, step)).unwrap().1, step.deduction);
        let read =
            check(&position, &step.notation).unwrap_or_else(|error| panic!("{}: {error}", step.notation));
        let is_read = |mark| read.conclusions().removes(mark);
        assert!(
            step.eliminations.iter().all(is_read) && step.placements.is_subset(&read.placements),
            "{} is read as {} in {position}",
            step.notation,
            read.notation
        );
        after(&position, step).unwrap()
    })
}

/// Hard positions, and some in which singles are waiting.
fn positions() -> impl Iterator<Item = Position> {
    cases().step_by(6).map(|case| case.position)
}

#[test]
fn every_contradiction_becomes_steps_that_hold_and_settle_the_mark() {
    let mut proven = [0, 0];
    for position in positions() {
        for mark in position.candidates().iter().step_by(3) {
            for (is_true, suppose) in [(true, Supposition::True(mark)), (false, Supposition::False(mark))] {
                let findings = ask(&position, suppose, None);
                let fails = findings.text.starts_with("If ");
                assert_eq!(
                    fails,
                    !findings.steps.is_empty(),
                    "{} {} in {position}",
                    findings.question,
                    findings.text
                );
                let reached = replayed(&position, &findings);
                let is_certain =
                    reached.placed().contains(mark) || reached.marks(mark.cell) == mark.digit.into();
                assert!(
                    !fails || if is_true { !reached.has(mark) } else { is_certain },
                    "{} in {position}",
                    findings.question
                );
                proven[usize::from(is_true)] += usize::from(fails);
            }
        }
    }
    assert!(proven.iter().all(|&count| count > 50), "{proven:?}");
}

#[test]
fn what_a_pair_agrees_on_becomes_steps_that_hold() {
    let mut agreements = 0;
    for position in positions() {
        for member in Member::all().filter(|&member| position.options(member).len() == 2) {
            for round in [0, 1, 3] {
                let findings = ask(&position, Supposition::Both(member), Some(round));
                let agrees = findings.text.starts_with("Either way");
                assert!(
                    !agrees || replayed(&position, &findings) != position,
                    "{} in {position}",
                    findings.question
                );
                agreements += usize::from(agrees);
            }
        }
    }
    assert!(agreements > 50, "{agreements}");
}

/// Three cells with two marks each, in a grid with countless solutions.
fn xy_wing() -> Position {
    let mut position = Position::empty();
    for (cell, kept) in [("r1c1", "37"), ("r1c5", "57"), ("r5c5", "35")] {
        for digit in "123456789".chars().filter(|&digit| !kept.contains(digit)) {
            position.remove(format!("{digit}{cell}").parse().unwrap());
        }
    }
    position
}

fn mark(name: &str) -> Candidate {
    name.parse().unwrap()
}

#[test]
fn it_spreads_one_round_at_a_time_and_tells_the_way() {
    let (position, suppose) = (xy_wing(), Supposition::False(mark("3r1c1")));
    let texts = [0, 1, 2, 3].map(|round| ask(&position, suppose, Some(round)).text);
    assert_eq!(texts[..3], ["Suppose r1c1 is not 3.", "Then r1c1 is 7.", "Then r1c5 is 5."]);
    assert_eq!(texts[3], "Then r5c5 is 3. Singles lead no further, so this proves nothing.");
    let way =
        |round| what_if(&position, &Inquiry { suppose, round, towards: Some(mark("3r5c1")) }).unwrap().way;
    assert_eq!(way(None)[3..], ["Then r5c5 can only be 3.", "So r5c1 cannot be 3."]);
    assert!(way(Some(2)).is_empty());
}

#[test]
fn a_proof_has_only_what_it_needs() {
    let position = xy_wing();
    let both = ask(&position, Supposition::Both("r1c5".parse().unwrap()), None);
    assert_eq!((&both.text[..], both.steps[0].graph.links.len()), ("Either way, r5c1 cannot be 3.", 4));
    let refuted = ask(&position, Supposition::True(mark("3r5c1")), None);
    assert_eq!(
        (refuted.steps[0].technique, refuted.steps[0].graph.links.len()),
        (Technique::ForcingChain, 7)
    );
}

#[test]
fn only_what_the_position_has_can_be_supposed() {
    for suppose in [Supposition::True(mark("1r1c1")), Supposition::Both("r9c9".parse().unwrap())] {
        assert!(what_if(&xy_wing(), &Inquiry { suppose, round: None, towards: None }).is_err());
    }
}

#[test]
fn a_chain_is_offered_strong_links_and_the_weak_ones_that_lead_on() {
    let after =
        |nodes: &[&str]| next_links(&xy_wing(), &nodes.iter().map(|it| mark(it).into()).collect::<Vec<_>>());
    assert_eq!(after(&["3r1c1"]), [CandidateSet::from(mark("7r1c1"))]);
    assert_eq!(after(&["3r1c1", "7r1c1"]), [CandidateSet::from(mark("7r1c5"))]);
    assert_eq!(after(&["1r9c9"]), []);
}
