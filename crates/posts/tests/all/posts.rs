//! Whole posts: their grids, the order of their moves, and what writers leave out.

use lens_formats::{Format, write};
use lens_model::{Band, ErrorCode, Position, Step};
use lens_posts::{LONGEST_POST, Move, Verdict, read_post};
use lens_solver::{Aim, Options, Request, generate, solve};

/// A puzzle of ours with the two hard steps of its lean path, where the second needs the first.
struct Solved {
    puzzle: Position,
    hard: Vec<(Position, Step)>,
}

fn solved() -> Solved {
    let attempt = |seed: u32| {
        let puzzle =
            generate(&Request { seed, band: Some(Band::Expert), ..Request::default() }).unwrap().puzzle;
        let (mut position, mut hard) = (puzzle.clone(), Vec::new());
        for step in solve(&puzzle, &Options::aiming(Aim::Lean)).unwrap().steps {
            let before = position.clone();
            position.apply(&step.conclusions());
            hard.extend((!step.technique.is_basic()).then_some((before, step)));
        }
        let [(early, first), (_, second)] = &hard[..] else { return None };
        let fails = |position: &Position, step: &Step| lens_model::check(position, &step.notation).is_err();
        let are_chains = [first, second].iter().all(|step| step.notation.contains(" - ("));
        (are_chains && fails(&puzzle, first) && fails(early, second))
            .then(|| Solved { puzzle, hard: hard.clone() })
    };
    (0..).find_map(attempt).unwrap()
}

fn moves(post: &str) -> Vec<Move> {
    read_post(post).unwrap().moves
}

fn verdicts(post: &str) -> Vec<Verdict> {
    moves(post).iter().map(|played| played.verdict).collect()
}

#[test]
fn moves_are_judged_after_the_basics_and_the_earlier_moves() {
    let Solved { puzzle, hard } = solved();
    let [first, second] = [0, 1].map(|at| &hard[at].1.notation);
    let played = moves(&format!("{puzzle}\nTwo steps:\n1. {first}; stte\n2. {second}; lclste\nNice one."));
    assert!(played.iter().all(|it| it.step.as_ref().is_some_and(|step| step.verify(&it.position).is_ok())));
    assert_eq!(played.iter().map(|it| it.line).collect::<Vec<_>>(), [3, 4]);
    assert!(played[0].note.as_ref().unwrap().starts_with("Judged after the"));
    assert!(played[1].note.as_ref().unwrap().contains("the earlier moves"));
    assert_eq!(played.iter().map(|it| it.ending.as_ref().unwrap().holds).collect::<Vec<_>>(), [false, true]);

    assert_eq!(verdicts(&format!("{puzzle}\n{second}\n{first}")), [Verdict::False, Verdict::Holds]);
    // A reply starts again from the grid.
    assert_eq!(
        verdicts(&format!("{puzzle}\n{first}\n{second}; bte\nOr:\n{first}\n{second}")),
        [Verdict::Holds; 4]
    );
}

#[test]
fn a_move_belongs_to_the_grid_above_it_or_to_the_only_one() {
    let Solved { puzzle, hard } = solved();
    let [early, late] = [0, 1].map(|at| write(&hard[at].0, Format::Grid));
    let [first, second] = [0, 1].map(|at| &hard[at].1.notation);
    let played = moves(&format!("{puzzle}\n[code]\n{early}[/code]\n[b]{first}[/b]\n\n{late}\n{second}"));
    let seen: Vec<_> =
        played.iter().map(|it| (it.position.candidates(), it.note.as_ref(), it.verdict)).collect();
    assert_eq!(seen, [0, 1].map(|at| (hard[at].0.candidates(), None, Verdict::Holds)));
    assert_eq!(played[1].position.givens(), puzzle.givens());
    assert_eq!(verdicts(&format!("{second}\n{late}")), [Verdict::Holds]);

    let torn = late.lines().take(6).collect::<Vec<_>>().join("\n");
    assert_eq!(verdicts(&format!("{early}\n{first}\n{torn}\n{second}")), [Verdict::Holds, Verdict::Unread]);
    assert!(read_post(&format!("{torn}\n{second}")).is_err() && read_post(first).is_err());
}

#[test]
fn what_cannot_be_read_is_never_called_false_nor_is_what_rests_on_it() {
    let Solved { puzzle, hard } = solved();
    let unknown = format!("Sea Serpent on three rows => {}", hard[0].1.signed);
    let played = moves(&format!("{puzzle}\n{unknown}\n{}", hard[1].1.notation));
    assert_eq!(played.iter().map(|it| it.verdict).collect::<Vec<_>>(), [Verdict::Unread; 2]);
    assert!(played[1].error.as_ref().unwrap().message.contains("only if an earlier one does"));
    // A question about what the post goes on to prove is no move.
    let question = format!("Why is it {}?", hard[0].1.signed);
    assert_eq!(
        verdicts(&format!("{question}\n{puzzle}\nBecause of this.\n{}", hard[0].1.notation)),
        [Verdict::Holds]
    );
}

#[test]
fn a_post_reads_the_same_however_it_was_saved_or_quoted() {
    let Solved { hard, .. } = solved();
    let post =
        format!("{}\n{}\n", write(&hard[0].0, Format::Grid), hard[0].1.notation.replacen(" - ", " -\n", 1));
    let steps = |text: &str| moves(text).into_iter().map(|played| played.step).collect::<Vec<_>>();
    assert!(matches!(steps(&post)[..], [Some(_)]));
    let quoted: String = post.lines().map(|line| format!("> {line}\n")).collect();
    let spaced = post.replace('\n', "  \n\n").replace(' ', "\u{a0}");
    for text in [
        format!("\u{feff}{}", post.replace('\n', "\r\n")),
        post.replace('\n', "\r"),
        quoted,
        spaced,
        post.to_uppercase(),
    ] {
        assert_eq!(steps(&text), steps(&post), "{text}");
    }
}

#[test]
fn a_post_has_a_limit_and_may_have_no_move() {
    let puzzle = generate(&Request::default()).unwrap().puzzle;
    assert_eq!(moves(&format!("{puzzle}\nIs r1c1=3 right? Look at r5c5.")), []);
    let long = format!("{puzzle}\n{}", "word ".repeat(LONGEST_POST / 5));
    assert_eq!(read_post(&long).map_err(|error| error.code), Err(ErrorCode::TooLarge));
    assert_eq!(moves(&long[..LONGEST_POST]), []);
}
