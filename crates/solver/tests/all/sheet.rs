//! A sheet keeps what was entered, and the solver never takes partial notes for the candidates.

use lens_formats::{parse_as_written, parse_first, parse_listing};
use lens_model::{
    Arrow, ArrowKind, Candidate, CandidateSet, Change, Error, ErrorCode, Layer, Notes, Sheet, decode_sheet,
    encode_sheet,
};

const PUZZLE: &str = "....83165.7.1.......1..92..1..5....2.5..9..4.2....7..3..58..9.......2.5.79234....";

fn marks(names: &str) -> Vec<Candidate> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn set(names: &str) -> CandidateSet {
    marks(names).into_iter().collect()
}

fn after(changes: &[Change]) -> Sheet {
    let fresh = Sheet::from(&parse_first(PUZZLE).unwrap());
    changes.iter().fold(fresh, |sheet, change| sheet.changed(change).unwrap())
}

#[test]
fn an_erased_mark_stays_erased_when_a_digit_that_hid_it_goes() {
    let (erase, enter) = (Change::Note(marks("4r1c1")), Change::Enter(marks("4r1c3")));
    let cleared =
        after(&[erase.clone(), enter, Change::Clear(vec!["r1c3".parse().unwrap()], Layer::Entries)]);
    assert_eq!(cleared, after(&[erase]));
    assert!(!cleared.position().unwrap().has(marks("4r1c1")[0]));
}

#[test]
fn a_clash_stands_and_is_found_and_mended() {
    let sheet = after(&[Change::Enter(marks("8r1c1"))]);
    assert_eq!(sheet.clashes().to_string(), "r1c15");
    assert_eq!(Error::from(sheet.position().unwrap_err()).code, ErrorCode::Conflict);
    assert_eq!(sheet.mistakes().wrong, set("8r1c1"));
    assert_eq!(sheet.changed(&Change::Mend(marks("8r1c1"), Vec::new())), Ok(after(&[])));
}

#[test]
fn own_notes_change_nothing_for_the_solver_until_they_are_trusted() {
    let noted = after(&[Change::Show(Notes::Own), Change::Note(marks("9r1c1"))]);
    assert_eq!((noted.marks(), noted.position()), (set("9r1c1"), Ok(parse_first(PUZZLE).unwrap())));
    assert_eq!((noted.overlooked(), noted.has_complete_notes()), (set("4r1c1"), Some(false)));
    let trusted = noted.changed(&Change::TrustNotes).unwrap();
    assert_eq!(trusted.position().unwrap().erased(), set("4r1c1"));
}

#[test]
fn full_notes_are_known_as_such_unless_one_is_a_slip() {
    let position = parse_first(PUZZLE).unwrap();
    let with = |notes| Sheet::written(position.placed(), CandidateSet::EMPTY, notes).has_complete_notes();
    assert_eq!(with(*position.candidates() - set("4r1c1")), Some(true));
    assert_eq!(with(*position.candidates() - set("9r1c1")), None);
}

/// It was stored by version 1, and must open for ever.
const KEPT: &str = "11fjrdekepm40gk3344mghn4rjehgpjaadwrg26mnq33jsrc80000000000000000605020000000000000002002ma000008008ycyn41684yk28wwawm";

#[test]
fn a_stored_sheet_opens_whole() {
    let ends = marks("4r1c1 4r1c3");
    let sheet = after(&[
        Change::Note(marks("4r1c1")),
        Change::Enter(marks("8r2c1")),
        Change::Show(Notes::Own),
        Change::Note(marks("9r1c1 9r1c3")),
        Change::PaintCells(vec![ends[0].cell], 5.try_into().unwrap()),
        Change::PaintMarks(marks("9r1c3"), 1.try_into().unwrap()),
        Change::Arrow(Arrow { from: ends[0], to: ends[1], kind: ArrowKind::Weak }),
        Change::Label(vec![ends[1].cell], "A=1".to_owned().try_into().unwrap()),
        Change::Highlight(lens_model::Highlights {
            digits: vec![ends[0].digit],
            bivalue: true,
            links: false,
        }),
    ]);
    assert_eq!(encode_sheet(&sheet), KEPT);
    assert_eq!(decode_sheet(KEPT), Ok(sheet));
    assert!((0..KEPT.len()).all(|cut| decode_sheet(&KEPT[..cut]).is_err()));
}

#[test]
fn lone_notes_that_would_clash_are_read_as_notes() {
    let mut cells: Vec<String> = PUZZLE.chars().map(String::from).collect();
    for (cell, notes) in [(0, "49"), (2, "49"), (9, "5"), (14, "5"), (18, "38"), (19, "38")] {
        cells[cell] = notes.to_owned();
    }
    let text: String = cells.chunks(9).map(|row| row.join(" ") + "\n").collect();
    assert_eq!(parse_first(&text).unwrap_err().code, ErrorCode::Conflict);
    let sheet = parse_as_written(&text).unwrap();
    assert_eq!(sheet.position().unwrap(), parse_first(PUZZLE).unwrap());
    assert!(set("5r2c1 5r2c6 4r1c1").is_subset(&sheet.marks()));

    let mistyped = parse_as_written(&PUZZLE.replacen('.', "8", 1)).unwrap();
    assert_eq!(mistyped.clashes().to_string(), "r1c15");
}

#[test]
fn a_bad_line_of_a_list_is_skipped_by_number() {
    let other: String = PUZZLE.chars().rev().collect();
    for end in ["\n", "\r\n", "\r"] {
        let listing = parse_listing(&["Title", PUZZLE, &PUZZLE[1..], &other].join(end)).unwrap();
        assert_eq!((listing.puzzles.len(), listing.skipped[0].at.unwrap().line), (2, 3));
    }
    assert_eq!(parse_listing(&PUZZLE[1..]).unwrap_err().code, ErrorCode::CellCount);
}
