//! Every notation is read, and none lets a false move through.

mod forms;
mod named;
mod spellings;

use std::collections::BTreeMap;

use lens_model::support::WrittenMove;
use lens_model::{Candidate, ErrorCode, Position, Solution, check};
use lens_posts::{Verdict, read_post};
use spellings::{Spelling, spellings};

const NOTATIONS: usize = 13;

fn samples() -> Vec<(Position, Spelling)> {
    let of_case = |case: crate::cases::Case| {
        let step = Some(case.step()).filter(|step| !step.name.contains("Nested"));
        let spelled = step.map(|step| spellings(&case.position, &step)).unwrap_or_default();
        spelled.into_iter().map(move |spelling| (case.position.clone(), spelling))
    };
    crate::cases::cases().flat_map(of_case).collect()
}

#[test]
fn every_step_holds_in_every_notation_alone_and_in_a_post() {
    for (position, spelling) in samples() {
        let text = spelling.claiming(spelling.target);
        let step = check(&position, &text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(step.conclusions().removes(spelling.target), "{text}");

        let post = read_post(&format!("I am stuck.\n{position}\n\nTry this one.\n{text}\nThanks!")).unwrap();
        assert_eq!(post.moves.iter().map(|it| it.step.as_ref()).collect::<Vec<_>>(), [Some(&step)], "{text}");
    }
}

#[test]
fn no_notation_removes_a_true_digit() {
    for (position, spelling) in samples() {
        let solution = position.try_solutions().unwrap().any().unwrap();
        for true_mark in (solution & *position.candidates()).iter() {
            let text = spelling.claiming(true_mark);
            let judged = WrittenMove::new(&text).judge(&position);
            assert!(judged.is_err(), "{text}");
        }
    }
}

/// One slip: a digit or a sign mistyped, or a stretch lost or doubled.
fn mutated(text: &str, random: &mut fastrand::Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let at = random.usize(..characters.len());
    let end = (at + random.usize(1..14)).min(characters.len());
    match characters[at] {
        '1'..='9' => characters[at] = random.char('1'..='9'),
        'A'..='J' => characters[at] = random.char('A'..='J'),
        '=' | '+' => characters[at] = '-',
        '-' => characters[at] = '=',
        _ if random.bool() => drop(characters.drain(at..end)),
        _ => drop(characters.splice(at..at, characters[at..end].to_vec())),
    }
    characters.into_iter().collect()
}

/// The position with a pencil mark written in again, which may break a strong link. Its puzzle is the same.
fn loosened(position: &Position, random: &mut fastrand::Rng) -> Position {
    let erased: Vec<Candidate> = position.erased().iter().collect();
    random
        .choice(erased)
        .map_or(position.clone(), |it| position.edited(lens_model::Edit::Toggle(it)).unwrap())
}

/// Whether the move was accepted.
fn judge_soundly(position: &Position, solution: Solution, text: &str, claimed: Candidate) -> bool {
    let Ok(steps) = WrittenMove::new(text).judge(position) else { return false };
    assert!(!solution.contains(claimed), "{text}\n{position}");
    assert!(steps.iter().any(|step| step.conclusions().removes(claimed)), "{text}\n{position}");
    for step in steps {
        assert_eq!(step.verify(position), Ok(()), "{text}\n{position}");
        assert!((step.eliminations & solution).is_empty() && step.placements.is_subset(&solution), "{text}");
    }
    true
}

#[test]
fn a_mutated_move_is_accepted_only_with_a_proof_of_what_it_claims() {
    let mut random = fastrand::Rng::with_seed(1);
    // For each notation, the mutants that were refused and those that were accepted.
    let mut tally: BTreeMap<&str, [usize; 2]> = BTreeMap::new();
    for (position, spelling) in samples() {
        let solution = position.try_solutions().unwrap().any().unwrap();
        let nearby: Vec<Candidate> = (spelling.target.rivals() & *position.candidates()).iter().collect();
        for round in 0..120 {
            let claimed =
                if round % 4 == 0 { random.choice(&nearby).copied().unwrap() } else { spelling.target };
            let position = if round % 4 == 1 { loosened(&position, &mut random) } else { position.clone() };
            let reasoning = mutated(&spelling.reasoning, &mut random);
            let text = Spelling { reasoning, ..spelling }.claiming(claimed);
            let is_accepted = judge_soundly(&position, solution, &text, claimed);
            tally.entry(spelling.notation).or_default()[usize::from(is_accepted)] += 1;
            // Explaining a refusal is slower, since it looks for the slip.
            if let Some(partial) = (round < 4).then(|| check(&position, &text).err()?.partial).flatten() {
                assert_eq!(partial.verify_partial(&position), Ok(()), "{text}\n{position}");
            }
        }
    }
    assert_eq!(tally.len(), NOTATIONS);
    assert!(tally.values().all(|&[refused, accepted]| refused > accepted && accepted > 0), "{tally:?}");
}

#[test]
fn a_mistyped_cell_is_false_and_is_mended_in_every_chain_notation() {
    let mut mended: BTreeMap<&str, usize> = BTreeMap::new();
    for (position, spelling) in samples().into_iter().step_by(2) {
        let right = spelling.claiming(spelling.target);
        let is_column =
            |&at: &usize| right.as_bytes()[at].is_ascii_digit() && "cABCDEFGHJ".contains(&right[at - 1..at]);
        let Some(column) = (spelling.reasoning.len() / 2..spelling.reasoning.len()).find(is_column) else {
            continue;
        };
        let mut wrong = right.clone();
        wrong.replace_range(column..=column, if right[column..].starts_with('5') { "1" } else { "5" });
        let played = read_post(&format!("{position}\n{wrong}")).unwrap().moves.remove(0);
        if let Some(suggestion) = &played.suggestion {
            assert!(check(&played.position, suggestion).is_ok(), "{suggestion}");
            let error = played.error.as_ref().unwrap();
            assert!(error.message.contains("It holds with"), "{error}");
            assert_eq!(played.verdict == Verdict::Unread, error.code == ErrorCode::Syntax);
            *mended.entry(spelling.notation).or_default() += usize::from(*suggestion == right);
        }
    }
    for notation in ["eureka", "nice loop", "sudokuwiki", "sudorules", "implications"] {
        assert!(mended.get(notation).is_some_and(|&count| count > 0), "{notation}: {mended:?}");
    }
}
