//! Readers on text that we write ourselves, in the shapes that people paste.

use crate::common::{each, position, rows};
use lens_formats::{Format, parse, parse_first, write};
use lens_model::{Cell, CellSet, ErrorCode, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn f_puzzles(position: &Position, extra: &str) -> String {
    let cell = |cell: Cell| {
        position.digit(cell).map_or("{}".to_owned(), |digit| format!(r#"{{"value":{digit},"given":true}}"#))
    };
    let grid: Vec<String> = Cell::all()
        .map(cell)
        .collect::<Vec<_>>()
        .chunks(9)
        .map(|row| format!("[{}]", row.join(",")))
        .collect();
    let json = format!(r#"{{"size":9,"grid":[{}]{extra}}}"#, grid.join(","));
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&json))
}

fn coach(json: &str) -> String {
    format!("SCv7_{}", crate::common::codes::zlib_base32(json))
}

/// One fresh puzzle in many shapes.
fn shapes(puzzle: &Position) -> Vec<String> {
    let (line, zeros) = (puzzle.to_string(), write(puzzle, Format::Line));
    let saved: String =
        zeros.chars().map(|digit| format!("{digit}|0|0|{}|", u8::from(digit == '0'))).collect();
    vec![
        format!("Stuck on no. 12: **{line}** (rated 7.2)"),
        format!("{}\n{}", &line[..60], &line[60..]),
        line.replace("...", "…"),
        format!(
            "{zeros},{}",
            puzzle
                .try_solutions()
                .unwrap()
                .any()
                .unwrap()
                .iter()
                .fold(puzzle.clone(), |mut grid, it| {
                    grid.place(it);
                    grid
                })
                .line(CellSet::ALL)
        ),
        rows(puzzle, "0", "").join(" "),
        rows(puzzle, "0", ",").join(","),
        format!("2026-01-15\n{}", rows(puzzle, "-", "").join("\r\n")),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            each(rows(puzzle, ".", " "), |number, row| format!("{number} {row}"))
        ),
        each(rows(puzzle, "_", " "), |number, row| format!("> r{number} {row}")),
        each(rows(puzzle, " ", "|"), |_, row| format!("|{row}|\n+-+-+-+-+-+-+-+-+-+")),
        rows(puzzle, "", "\t").join("\n"),
        format!("Monday;;;;;;;;\n{}", each(rows(puzzle, "\"\"", ";"), |_, row| row)),
        format!("a,b,c,d,e,f,g,h,i\n{}", rows(puzzle, "0.0", ",").join("\n")),
        each(rows(puzzle, "0", ".00E+00;"), |_, row| row + ",0"),
        format!("[[{}]]", rows(puzzle, "null", ",").join("],[")),
        format!(r#"{{"solution":"later","puzzle":["{}"]}}"#, rows(puzzle, ".", "").join("\",\"")),
        format!(r#"<opensudoku><game data="version: 4&#10;{saved}"/></opensudoku>"#),
        format!("See https://www.sudokuwiki.org/sudoku.htm?bd={zeros}."),
        f_puzzles(puzzle, r#","title":"Ours","killercage":[]"#),
        coach(&format!(r#"{{"gridSize":9,"givenDigits":"{zeros}"}}"#)),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn writing_then_reading_loses_nothing(seed: u32, steps in 0..40_usize) {
        let position = position(seed, steps);
        let read = |format| parse_first(&write(&position, format)).unwrap();
        prop_assert_eq!(&parse_first(&position.to_string()).unwrap(), &position);
        prop_assert_eq!(&read(Format::Hodoku), &position);
        prop_assert_eq!(&read(Format::Sudokuwiki), &position);
        prop_assert_eq!(read(Format::Line).placed(), position.placed());
        // A grid cannot tell a last pencil mark from a digit, but it keeps every one of them.
        let grid = read(Format::Grid);
        prop_assert_eq!(grid.placed() | *grid.candidates(), position.placed() | *position.candidates());
    }

    #[test]
    fn every_shape_gives_the_same_puzzle(seed: u32) {
        let puzzle = position(seed, 0);
        for shape in shapes(&puzzle) {
            prop_assert_eq!(parse(&shape), Ok(vec![puzzle.clone()]), "{}", shape);
        }
    }

    #[test]
    fn one_puzzle_shown_twice_is_read_once_at_its_latest(seed: u32) {
        let (start, later) = (position(seed, 0), position(seed, 12));
        let read = parse(&format!("{start}\n\nNow I am here:\n{}", write(&later, Format::Grid))).unwrap();
        prop_assert_eq!((read.len(), read[0].givens()), (1, start.givens()));
        prop_assert!(later.placed().is_subset(&read[0].placed()));
    }

    #[test]
    fn mutated_text_never_panics(
        seed in 0..8_u32,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, "[0-9.|,;:+\\-\\[\\]{}<>\"%=rcé…\t\n ]{0,4}"), 40),
    ) {
        let played = position(seed, 15);
        let written = [Format::Grid, Format::Hodoku, Format::Sudokuwiki].map(|format| write(&played, format));
        for shape in shapes(&position(seed, 0)).into_iter().chain(written) {
            for few in edits.chunks(2) {
                let mut text: Vec<char> = shape.chars().collect();
                for (at, removed, inserted) in few {
                    let at = at.index(text.len());
                    text.splice(at..(at + removed).min(text.len()), inserted.chars());
                }
                let outcome = parse(&text.into_iter().collect::<String>());
                prop_assert!(outcome.map_or_else(|error| !error.message.is_empty(), |positions| !positions.is_empty()));
            }
        }
    }
}

#[test]
fn doubtful_text_is_refused_with_its_cause() {
    let puzzle = position(1, 0);
    let changed = |row: usize, text: &str| {
        each(rows(&puzzle, ".", " "), |number, old| if number == row { text.to_owned() } else { old })
    };
    let bomb = lz_str::compress_to_base64(&" ".repeat(1_100_000));
    for (text, code, message) in [
        (changed(4, ". . . . . . . ."), ErrorCode::CellCount, "Row 4 has 8 cells"),
        (changed(4, ""), ErrorCode::CellCount, "has eight rows"),
        (changed(2, ". . % . . . . . ."), ErrorCode::Syntax, "Row 2, column 3 has \"%\""),
        (changed(2, ". . 12 . . . . . ."), ErrorCode::Syntax, "Row 2, column 3 has \"12\""),
        (write(&puzzle, Format::Line).replacen('0', "O", 1), ErrorCode::Syntax, "has \"O\""),
        (format!("{puzzle}\n{}", &puzzle.to_string()[1..]), ErrorCode::CellCount, "has 80 cells"),
        (format!(":0000:x:{puzzle}:12 345::"), ErrorCode::Syntax, "removed candidates"),
        (format!("[[{}]", rows(&puzzle, "0", ",").join("],[")), ErrorCode::Syntax, "cut short"),
        ("<opensudoku>".repeat(100_000), ErrorCode::Syntax, "nested too deeply"),
        (f_puzzles(&puzzle, r#","antiknight":true"#), ErrorCode::Unsupported, "antiknight"),
        (
            format!("[Puzzle]\n{}\n[State]", rows(&puzzle, ".", "").join("\n")),
            ErrorCode::Unsupported,
            "[State]",
        ),
        (format!("https://f-puzzles.com/?load={bomb}"), ErrorCode::TooLarge, "far more"),
        (coach(&" ".repeat(1_100_000)), ErrorCode::TooLarge, "far more"),
    ] {
        let error = parse(&text).unwrap_err();
        assert!(error.code == code && error.message.contains(message), "{message}: {error:?}");
    }
}

#[test]
fn a_fault_in_json_or_xml_is_refused_with_its_place() {
    let puzzle = position(1, 0);
    let (line, mut table) = (puzzle.to_string(), rows(&puzzle, "0", ","));
    let short = &line[1..];
    table[2].replace_range(2..3, "\"none\"");
    let game = format!("\n<opensudoku>\n<game data=\"{line}\"/>\n");
    for (text, message, place) in [
        ("\n{\"é\": [1,\n \"é\",]}".to_owned(), "damaged at character 6", Some((3, 6))),
        ("[[1,\n2\n".to_owned(), "cut short", Some((2, 1))),
        (format!("[\n\"{line}\",\n\"{short}\"\n]"), "Entry 2: This line has 80 cells", None),
        (format!("[[{}]]", table.join("],[")), "Row 3, column 2 has \"none\"", None),
        (format!("[{}]", table.join(",")), "Row 3, column 2 has \"none\"", None),
        (format!("{game}  </name>"), "tags do not match", Some((4, 3))),
        (format!("{game}<game data=\"{short}\"/></opensudoku>"), "Game 2: ", Some((4, 13))),
        (format!("{game}<name>"), "cut short", Some((4, 7))),
        (format!("{game}<<"), "not well-formed", Some((4, 1))),
    ] {
        let error = parse(&text).unwrap_err();
        assert!(error.message.contains(message), "{message}: {error:?}");
        assert_eq!(error.at.map(|at| (at.line, at.column)), place, "{message}");
    }
}

#[test]
fn a_link_may_be_percent_encoded_and_a_coach_code_in_either_case() {
    let puzzle = position(1, 0);
    let link = f_puzzles(&puzzle, "");
    let (site, code) = link.split_once("load=").unwrap();
    let escaped: String = code.bytes().map(|byte| format!("%{byte:02X}")).collect();
    assert_eq!(parse_first(&format!("{site}load={escaped}")), Ok(puzzle.clone()));

    // The titles give the code each length that base 32 can have.
    for title in ["", "a", "ab", "abc", "abcd", "abcde"] {
        let code = coach(&format!(r#"{{"title":"{title}","givenDigits":"{puzzle}"}}"#));
        assert_eq!(parse_first(&code), Ok(puzzle.clone()));
        assert_eq!(parse_first(&format!("SCv7_32_{}", code[8..].to_uppercase())), Ok(puzzle.clone()));
        for damaged in [code[..code.len() - 9].to_owned(), code.replace("32_", "32_z")] {
            assert!(parse(&damaged).unwrap_err().message.contains("damaged or cut short"), "{damaged}");
        }
    }
}
