//! The forms that the solver never writes, each on a board made for it.

use lens_model::support::WrittenMove;
use lens_model::{Candidate, CandidateSet, ErrorCode, Position, Technique, check};

use crate::cases::cases;

/// An empty grid, changed by words such as `r1c1:12` (the cell's only marks) and `5r2:137` (the digit's only
/// places in that row, column or box, by their order there).
fn board(changes: &str) -> Position {
    let mut position = Position::empty();
    for (member, kept) in changes.split(' ').filter_map(|word| word.split_once(':')) {
        let options: Vec<Candidate> = Position::empty().options(member.parse().unwrap()).iter().collect();
        let lost = options.into_iter().zip('1'..='9').filter(|&(_, number)| !kept.contains(number));
        lost.for_each(|(option, _)| position.remove(option));
    }
    position
}

fn removed(position: &Position, text: &str) -> CandidateSet {
    let written = WrittenMove::new(text);
    let steps = written
        .judge(position)
        .unwrap_or_else(|it| panic!("{text}: {}", written.explain(position, it, None)));
    position
        .candidates()
        .iter()
        .filter(|&it| steps.iter().any(|step| step.conclusions().removes(it)))
        .collect()
}

const WING: &str = "r1c1:12 r1c5:23 r5c5:13";
const RING: &str = "r1c1:12 r1c5:23 r5c5:34 r5c1:14";
const KITE: &str = "4r2:26 4c1:38";
const KRAKEN: &str = "r5c5:123 r5c1:19 r1c5:29 r4c4:38 r4c1:89";
const MEMORY: &str = "r1c1:12 r1c4:23 r1c7:231";

/// The board, the move, and what it has to remove.
const FORMS: &[(&str, &str, &str)] = &[
    (WING, "(1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5 => -1r5c1", "1r5c1"),
    (
        WING,
        "**Y-Wing:** 1r1c1 == 2r1c1 -- 2r1c5 == 3r1c5 -- 3r5c5 == 1r5c5, which eliminates 1 from r5c1",
        "1r5c1",
    ),
    (WING, "[(1=2)r1c1] - [(2=3)r1c5] - [(3=1)r5c5] => [r5c1]<>1", "1r5c1"),
    (WING, "Step 2 - (1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5 => r5c1≠1. Now look at r9c9.", "1r5c1"),
    (WING, "[r5c1]-1-[r1c1]-2-[r1c5]-3-[r5c5]-1-[r5c1]", "1r5c1"),
    (WING, "-1-(r1c1)-2-(r1c5)-3-(r5c5)-1-", "1r5c1"),
    (WING, "If r5c1=1 -> r1c1=2 -> r1c5=3 -> r5c5=1 -> contradiction => r5c1<>1", "1r5c1"),
    (WING, "r1c5=2 => r1c1=1 => r5c1<>1\nr1c5=3 => r5c5=1 => r5c1<>1", "1r5c1"),
    (WING, "r1c1=1 => r5c1<>1\nr1c1<>1 => r1c1=2 => r1c5=3 => r5c5=1 => r5c1<>1", "1r5c1"),
    (
        WING,
        "Forcing Chain => r5c1<>1\nr5c1=1 r1c1<>1 r1c1=2 r1c5<>2 r1c5=3\nr5c1=1 r5c5<>1 r5c5=3 r1c5<>3",
        "1r5c1",
    ),
    (WING, "+1[E1]-1[A1]+2[A1]-2[A5]+3[A5]-3[E5]+1[E5]-1[E1]", "1r5c1"),
    (WING, "z-chain[3]: r1c1{n1 n2} - r1c5{n2 n3} - r5c5{n3 .} ==> r5c1 ≠ 1", "1r5c1"),
    (WING, "r1c1 (1=2) - r1c5 (2=3) - r5c5 (3=1), r5c1<>1", "1r5c1"),
    (WING, "(1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5 => (1)r5c1 is false", "1r5c1"),
    (WING, "-1[A1]+2[A1]-2[A5]+3[A5]-3[E5]+1[E5]\n- Off-chain candidate 1 taken off E1", "1r5c1"),
    (
        WING,
        "a) If r1c5=2 -> r1c1=1\nb) If r1c5=3 -> r5c5=1\nEither way, 1 can be removed from r5c1.",
        "1r5c1",
    ),
    (WING, "L3-Wing: (1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5 : <1>r5c1", "1r5c1"),
    (WING, "(1=2)r1c1 (the pivot's peer) - (2=3)r1c5 - (3=1)r5c5 => r5c1<>1", "1r5c1"),
    (WING, "r5c1=1 => r1c1=2 (only digit left) => r1c5=3 => r5c5=1 => contradiction, so r5c1<>1", "1r5c1"),
    (WING, "r5c1=1 => r1c1=2 => r5c5=3 => r5c1<>1", "1r5c1"),
    (
        WING,
        "Forcing Net Contradiction in r1c5 => r5c1<>1\nr5c1=1 (r5c5<>1 r5c5=3 r1c5<>3) r1c1<>1 r1c1=2 r1c5<>2",
        "1r5c1",
    ),
    (
        WING,
        "Forcing Chain Verity => r5c1<>1\nr1c1=1 r5c1<>1\nr1c1=2 r1c5<>2 r1c5=3 r5c5<>3 r5c5=1 r5c1<>1",
        "1r5c1",
    ),
    (
        WING,
        "Whip[3]: Supposing 1r5c1 will result in r5c5 being empty => r5c1<>1\n1r5c1 - r1c1(1=2) - r1c5(2=3) - r5c5(3=.)",
        "1r5c1",
    ),
    (
        "4r1:159 4r5:15 4c8:37",
        "Kraken Fish Type 1: => r7c5<>4\nFinned X-Wing: 4 r15 c15 fr1c9\nr1c9 -4- r3c8 =4= r7c8 -4- r7c5",
        "4r7c5",
    ),
    ("4r1:159 4r5:15 4c8:37", "4r7c8 = r3c8 - 4r1c9 = 4r15c5(r15\\c159) => r7c5<>4", "4r7c5"),
    ("6r7:45 6r1:459 6c8:34", "+6[D5]-6(XW[-A5/-G5+G4-A4])+6[A9]-6[C8]+6[D8]-6[D5]", "6r4c5"),
    (RING, "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c1 - (1=2)r1c1", "2r1c9 1r9c1"),
    (RING, "(1)r5c1 - (1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4)r5c1 = loop", "2r1c9 4r5c9"),
    (RING, "r1c1 -2- r1c5 -3- r5c5 -4- r5c1 -1- r1c1", "2r1c9 1r9c1"),
    (RING, "1- r1c1 -2- r1c5 -3- r5c5 -4- r5c1 -1- r1c1 -2", "2r1c9 1r9c1"),
    (
        "r2c1:14 r1c1:123 r1c2:23 r1c5:2345 r1c6:2345",
        "(4=1)r2c1 - (1=23)r1c1+r1c2 - (23=45)r1c56",
        "4r2c4 4r1c3",
    ),
    (KITE, "(4): r2c6=r2c2-r3c1=r8c1", "4r8c6"),
    (KITE, "4(r2c6=r2c2-r3c1=r8c1)", "4r8c6"),
    (KITE, "Kite: r2c6 = r2c2 - r3c1 = r8c1 => -4 r8c6", "4r8c6"),
    (KITE, "r8c6 -4- r2c6 =4= r2c2 -4- r3c1 =4= r8c1 -4- r8c6", "4r8c6"),
    ("4r2:26 4c1:38 7r2:26 7c1:38", "(4/7)r2c6 = r2c2 - r3c1 = r8c1", "4r8c6 7r8c6"),
    ("4b1:12347 4r8:15", "(4)r1c123 = (4)r123c1 - r8c1 = r8c5", "4r1c5"),
    (
        KRAKEN,
        "Kraken cell\n(1)r5c5 - (1=9)r5c1\n(2)r5c5 - (2=9)r1c5\n(3)r5c5 - (3=8)r4c4 - (8=9)r4c1",
        "9r1c1",
    ),
    (
        KRAKEN,
        "Kraken (123)r5c5 => -9 r1c1\na) 1r5c5 - (1=9)r5c1\nb) 2r5c5 - (2=9)r1c5\nc) 3r5c5 - (3=8)r4c4 - (8=9)r4c1",
        "9r1c1",
    ),
    (
        KRAKEN,
        "(9=1)r5c1 - (1)r5c5\n||\n(9=2)r1c5 - (2)r5c5\n||\n(9=8)r4c1 - (8=3)r4c4 - (3)r5c5\n=> -9r1c1",
        "9r1c1",
    ),
    (KRAKEN, "(9=8)r4c1 - (8=3)r4c4 - (3)r5c5 = [(9=1)r5c1 - (1*=2)r5c5 - (2=9)r1c5]", "9r1c1"),
    (KRAKEN, "[(9=1)r5c1 - (1=2)r5c5 - (2=9)r1c5] = (3)r5c5 - (3=8)r4c4 - (8=9)r4c1", "9r1c1"),
    (MEMORY, "(1=2*)r1c1 - (2=3)r1c4 - (3|*2=1)r1c7 => -1 r1c9", "1r1c9"),
    ("r1c1:12 r1c5:23 r5c5:34 r5c9:14", "(12)r1c15 = (14)r5c95 => -1 r1c9", "1r1c9"),
    (
        "r1c1:12 r1c5:23 r5c5:13 r5c2:14 r2c2:41",
        "(1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5 (#2) - (1=4)r5c2 - (4=1)r2c2 => -1 r5c1, r3c3",
        "1r5c1 1r3c3",
    ),
    ("r5c1:19 1r1:145 2r1:45 9c4:19", "(9=1)r5c1 - (1)r1c1 = HP:(12)r1c45 - (9)r1c4 = (9)r9c4", "9r9c1"),
    (
        "r5c1:19 1r1:1456 2r1:456 3r1:456 9c4:19",
        "(9=1)r5c1 - (1)r1c1 = (123)r1c456 - (9)r1c4 = (9)r9c4",
        "9r9c1",
    ),
    (
        "r2c1:13 r1c1:12 r1c4:234 r1c5:34",
        "(3=1)r2c1 - (1=2)r1c1 - als(2=34)r1c45 => -3 r2c456",
        "3r2c4 3r2c6",
    ),
    ("r2c1:13 r1c1:12 r1c4:234 r1c5:34", "(34=2)ALS:r1c45 - (2=1)r1c1 - (1=3)r2c1", "3r1c2 3r2c6"),
    ("r2c1:13 r1c1:12 r1c4:234 r1c5:34", "3- r2c1 -1- r1c1 -2- ALS:r1c45 -3", "3r1c2 3r2c6"),
];

#[test]
fn each_form_removes_what_it_should() {
    for &(changes, text, expected) in FORMS {
        let expected: CandidateSet = expected.split(' ').map(|it| it.parse::<Candidate>().unwrap()).collect();
        assert!(expected.is_subset(&removed(&board(changes), text)), "{text}");
    }
}

#[test]
fn each_form_is_one_move_of_a_post() {
    for &(_, text, _) in FORMS {
        let found = lens_model::support::excerpts(&format!("Here is mine.\n\n{text}\n\nCheers"));
        assert_eq!(found.iter().map(|it| &it.text[..]).collect::<Vec<_>>(), [text]);
    }
}

#[test]
fn no_form_holds_once_a_cell_or_house_that_it_needs_is_opened() {
    for &(changes, text, _) in FORMS {
        for change in changes.split(' ') {
            let error = check(&board(&changes.replace(change, "")), text).map(|step| step.notation);
            assert!(error.is_err(), "{text} without {change}: {error:?}");
        }
    }
}

#[test]
fn what_is_unknown_is_not_called_false() {
    for text in [
        "(1=2)r1c1 - (2)r1c5 = XW(2)r47c58 - (2)r7c1",
        "MUG(1234)r2c123,r4c123: (6)r2c1 == (5)r4c2",
        "(1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5, and so 1 has to leave r5c1",
        "XY-Wing: 1/2/3 in r1c15,r5c5 => r5c1<>1",
        "whip[3]: r1c1{n1 n2} - r1c5{n2 n3} - r5c5{n3 .}",
        "[r5c1]-1-[r1c1](-2-[r1c9])-2-[r1c5]-3-[r5c5]-1-[r5c1] => r5c1<>1",
        "[r5c1]-1-[r1c1]-2-[r1c5]=4|7=[r2c6]-3-[r5c5] => r5c1<>1",
        "[r5c1]-1-[r1c1]-2-[r1c5]-UR-[r5c5] => r5c1<>1",
    ] {
        assert_eq!(check(&board(WING), text).map_err(|error| error.code), Err(ErrorCode::Syntax), "{text}");
    }
}

#[test]
fn a_false_move_is_told_why() {
    for (changes, text, reason) in [
        (KRAKEN, "(1)r5c5 - (1=9)r5c1\n(2)r5c5 - (2=9)r1c5", "r5c5 could still be 3, so the branches"),
        (MEMORY, "(1=2)r1c1 - (2=3)r1c4 - (3=1)r1c7", "r1c7 also holds 2"),
        (WING, "r5c1=1 => r1c1=2 => r5c5=3 => r9c9=4", "it does not follow that r9c9 is 4"),
        (WING, "r5c1=1 => r1c1=2 => r9c9<>2", "Nothing before it rules out the 2 in r9c9"),
        (WING, "whip[2]: r1c1{n1 n2} - r1c5{n2 .} ==> r5c1≠1", "r1c5 could still be 3"),
        (
            WING,
            "(1=2)r1c1 - (2=3)r1c6 - (3=1)r5c5 => -1r5c1",
            "It holds with (2=3)r1c5 in place of (2=3)r1c6.",
        ),
        (
            WING,
            "(1=2)r1c1 - (2=3)r5c1 - (3=1)r5c5 => -1r5c1",
            "It holds with (2=3)r1c5 in place of (2=3)r5c1.",
        ),
        ("4r1:15 4r5:156", "(4)r15\\c15; fin r5c4", "the pattern has r5c6, and not r5c4"),
    ] {
        let error = check(&board(changes), text).unwrap_err();
        assert!(error.code == ErrorCode::BadLink && error.message.contains(reason), "{text}: {error}");
    }
}

#[test]
fn guardians_make_a_strong_link_whether_or_not_the_pattern_is_named() {
    let case = cases()
        .find(|case| case.technique == Technique::UniqueRectangle && case.name.ends_with("Type 2"))
        .unwrap();
    let step = case.step();
    let (pattern, _) = step.notation.split_once(';').unwrap();
    let ends: Vec<Candidate> = step.graph.nodes[1..].iter().flat_map(|node| node.candidates.iter()).collect();
    let [first, second] = ends[..] else { panic!("{ends:?}") };
    for text in [
        format!("{pattern}: {first} == {second}"),
        format!("{first} =UR= {second}"),
        format!("{first} = {second}"),
        format!("{pattern}\n|{first}\n|{second}"),
    ] {
        let read = check(&case.position, &text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((read.uniqueness, read.conclusions()), (true, step.conclusions()), "{text}");
    }
    let error = check(&case.position, &format!("{pattern}; guardian {first} => {}", step.signed));
    assert_eq!(error.map_err(|error| error.code), Err(ErrorCode::BadLink));
}
