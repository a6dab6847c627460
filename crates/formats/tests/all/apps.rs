//! The rare formats, which a build either reads or refuses by name.

use crate::common::codes::{box_of, lz, nine_rows, value_of, values_of};
use crate::common::position;
use lens_model::{Cell, CellSet, Digit, ErrorCode, Position};
use serde_json::{Value, json};

fn place(cell: Cell) -> [usize; 2] {
    [cell.index() / 9, cell.index() % 9]
}

fn regions(region: fn(Cell) -> usize) -> Value {
    let cells = |number| Cell::all().filter(|&cell| region(cell) == number).map(place).collect::<Vec<_>>();
    json!((0..9).rev().map(cells).collect::<Vec<_>>())
}

fn sudokupad_json(puzzle: &Position) -> Value {
    let cell = |cell| puzzle.digit(cell).map_or(json!({}), |digit| json!({ "value": digit.value() }));
    json!({ "cells": nine_rows(cell), "regions": regions(box_of), "metadata": { "title": "\"Ann's\"" } })
}

fn sudokupad_link(puzzle: &Position, more: &str) -> String {
    let cell = |cell| puzzle.digit(cell).map_or(String::new(), |digit| format!("{{v:{digit}}}"));
    let cells: Vec<String> = Cell::all().map(cell).collect();
    let rows: Vec<String> = cells.chunks(9).map(|row| format!("[{}]", row.join(","))).collect();
    let shorthand = format!("{{id:'ours',cs:64,ce:[{}],re:{}{more}}}", rows.join(","), regions(box_of));
    format!("https://sudokupad.app/scl{}", lz(&shorthand))
}

fn solo(puzzle: &Position) -> String {
    let mut id = "3x3:".to_owned();
    for cell in Cell::all() {
        let last = id.pop().unwrap();
        match (puzzle.digit(cell), last) {
            (None, 'a'..='y') => id.push(char::from(last as u8 + 1)),
            (None, _) => id.extend([last, 'a']),
            (Some(digit), '1'..='9') => id.extend([last, '_', digit.to_char()]),
            (Some(digit), _) => id.extend([last, digit.to_char()]),
        }
    }
    id
}

fn gnome_code(puzzle: &Position) -> String {
    let cells_of = |digit: Digit| Cell::all().filter(move |&cell| puzzle.digit(cell) == Some(digit));
    let counts: Vec<usize> = Digit::all().map(|digit| cells_of(digit).count()).collect();
    let pairs = counts.chunks(2).map(|pair| pair[0] + 9 * pair.get(1).unwrap_or(&0));
    let places = Digit::all().flat_map(cells_of).map(place).map(|[row, column]| row + 9 * column);
    std::iter::once('#').chain(pairs.chain(places).map(|number| char::from(33 + number as u8))).collect()
}

fn gnome_save(position: &Position, cells: CellSet) -> String {
    let listed = |cell: Cell| {
        let (fixed, earmarks) = (position.givens().contains(cell), values_of(position.marks(cell)));
        json!({ "position": place(cell), "value": value_of(position, cell), "fixed": fixed, "earmarks": earmarks })
    };
    format!("{:#}", json!({ "cells": cells.iter().map(listed).collect::<Vec<_>>() }))
}

fn ksudoku(puzzle: &Position) -> String {
    let letter = |cell| puzzle.digit(cell).map_or('_', |digit| char::from(b'a' + digit.value()));
    let values: String = (0..81).map(|index| letter(Cell::at(index % 9, index / 9).unwrap())).collect();
    let graph = r#"<graph order="9" type="sudoku" specific-type="Plain"/>"#;
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><puzzle>\n{graph}\n<values>{values}</values>\n</puzzle></ksudoku>\n"
    )
}

fn libre_board(uid: usize, position: &Position, kind: &str) -> Value {
    json!({ "uid": uid, "type": kind, "initialBoard": position.line(position.givens()).replace('.', "0") })
}

fn libre_backup(boards: &[Value], uid: usize, played: &Position) -> String {
    let note = |cell: Cell, digit: Digit| format!("{},{},{digit};", place(cell)[0], place(cell)[1]);
    let notes: String = played.candidates().iter().map(|it| note(it.cell, it.digit)).collect();
    let game =
        json!({ "uid": uid, "currentBoard": played.line(CellSet::ALL).replace('.', "0"), "notes": notes });
    json!({ "boards": boards, "savedGames": [game] }).to_string()
}

/// Each app's name, its text, and the position in it.
fn samples(seed: u32) -> Vec<(&'static str, String, Position)> {
    let (puzzle, played) = (position(seed, 0), position(seed, 12));
    let notes = r#",ca:[{v:'title: Ann\'s "best", [1]',c:#F0A,hidden:t},{c1:00ff00,unique:f}],l:[],t:'t'"#;
    let page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html";
    let fresh = [
        ("SudokuPad", sudokupad_link(&puzzle, "")),
        ("SudokuPad", sudokupad_link(&puzzle, notes)),
        ("SudokuPad", format!("ctc{}", lz(&sudokupad_json(&puzzle).to_string()))),
        ("SudokuPad", sudokupad_json(&puzzle).to_string()),
        ("Solo", solo(&puzzle)),
        ("Solo", format!("Try {page}#{}.", solo(&puzzle).replace(':', "%3A"))),
        ("GNOME Sudoku", gnome_code(&puzzle)),
        ("GNOME Sudoku", format!("Today's:\n{}\n", gnome_code(&puzzle))),
        ("GNOME Sudoku", gnome_save(&puzzle, puzzle.givens())),
        ("KSudoku", ksudoku(&puzzle)),
    ];
    let mut samples: Vec<_> = fresh.into_iter().map(|(app, text)| (app, text, puzzle.clone())).collect();
    samples.push(("GNOME Sudoku", gnome_save(&played, CellSet::ALL), played.clone()));
    samples.push(("LibreSudoku", libre_backup(&[libre_board(3, &played, "Default9x9")], 3, &played), played));
    samples
}

#[test]
fn a_title_or_a_comment_is_not_taken_for_a_code() {
    let puzzle = position(1, 0);
    let underscores = puzzle.to_string().replace('.', "_");
    for text in
        [format!("9x9:{underscores}"), format!("{}\n#HARD!-ABCEFGIJKLMNOPQ\n{puzzle}", "#".repeat(16))]
    {
        crate::common::assert_reads(&text, &puzzle);
    }
}

#[test]
#[cfg(not(feature = "rare"))]
fn without_the_readers_each_is_sent_to_the_solver_page() {
    for (app, text, _) in samples(1) {
        let message = format!("This {app} puzzle cannot be read here. Open it in the solver page");
        crate::common::assert_refused(&text, ErrorCode::Unsupported, &message);
    }
}

#[cfg(feature = "rare")]
mod read {
    use crate::common::codes::{jigsaw_of, with};
    use crate::common::{assert_reads, assert_refused};
    use lens_formats::{decode_text, parse, parse_line};

    use super::*;

    #[test]
    fn each_gives_its_position_however_it_was_saved() {
        for (_, text, expected) in (0..20).flat_map(samples) {
            assert_reads(&text, &expected);
            let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
            assert_reads(&windows, &expected);
            let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_reads(&decode_text(&wide).unwrap(), &expected);
        }
    }

    #[test]
    fn one_that_is_cut_short_is_never_read_as_another_puzzle() {
        for (_, text, expected) in samples(1) {
            for end in 0..text.len() {
                let outcome = parse(&text[..end]);
                assert!(outcome.is_err() || outcome == Ok(vec![expected.clone()]), "{}", &text[..end]);
            }
        }
    }

    #[test]
    fn variants_and_other_sizes_are_refused_by_name() {
        let puzzle = position(1, 0);
        let changed = |more: Value| with(&sudokupad_json(&puzzle), more).to_string();
        for (text, cause) in [
            (sudokupad_link(&puzzle, ",ca:[{ce:[[0,0],[0,1]],v:7}]"), "(cages)"),
            (sudokupad_link(&puzzle, ",ca:[{v:'antiknight: true'}]"), "(antiknight)"),
            (sudokupad_link(&puzzle, ",l:[{wp:[[0.5,0.5],[1.5,1.5]]}]"), "(lines)"),
            (sudokupad_link(&puzzle, ",a:[{th:2}]"), "(arrows)"),
            (sudokupad_link(&puzzle, ",o:[{te:'X'}]"), "(overlays)"),
            (sudokupad_link(&puzzle, ",u:[{c2:#CCC}]"), "(underlays)"),
            (sudokupad_link(&puzzle, ",metadata:{antiking:t}"), "(antiking)"),
            (changed(json!({ "regions": regions(jigsaw_of) })), "(irregular regions)"),
            (changed(json!({ "cells": vec![vec![json!({}); 6]; 6] })), "6×6"),
            (solo(&puzzle).replace("3x3", "3x3x"), "(kind 3x3x)"),
            (solo(&puzzle).replace("3x3", "9j"), "(kind 9j)"),
            (solo(&puzzle) + ",a_b", "(cages or regions)"),
            ("2x3:a1b2c3d4e5f6i".to_owned(), "6×6"),
            ("3x3#123456789012".to_owned(), "random seed"),
            (ksudoku(&puzzle).replace("Plain", "XSudoku"), "(XSudoku)"),
            (ksudoku(&puzzle).replace("\"9\"", "\"16\""), "16×16"),
            (libre_backup(&[libre_board(1, &puzzle, "Killer9x9")], 1, &puzzle), "only variants"),
        ] {
            assert_refused(&text, ErrorCode::Unsupported, cause);
        }
    }

    #[test]
    fn damage_is_named() {
        let puzzle = position(1, 0);
        for text in [
            format!("https://sudokupad.app/scl{}", "A".repeat(80)),
            sudokupad_link(&puzzle, ",t:'open"),
            solo(&puzzle) + "a",
            gnome_code(&puzzle)[..20].to_owned(),
            gnome_save(&puzzle, CellSet::ALL).replace('8', "80"),
            ksudoku(&puzzle).replacen('_', "k", 1),
            libre_backup(&[libre_board(1, &puzzle, "Default9x9")], 1, &puzzle).replace(';', ",0;"),
        ] {
            assert_refused(&text, ErrorCode::Syntax, "damaged");
        }
        assert_refused(&format!("scl{}", lz(&" ".repeat(1_100_000))), ErrorCode::TooLarge, "far more");
    }

    #[test]
    fn a_backup_lists_its_classic_boards_each_with_its_own_game() {
        let (fresh, played) = (position(1, 0), position(2, 12));
        let boards = [(7, &fresh, "Default9x9"), (8, &fresh, "Killer9x9"), (9, &played, "Default9x9")];
        let boards = boards.map(|(uid, position, kind)| libre_board(uid, position, kind));
        assert_eq!(parse(&libre_backup(&boards, 9, &played)), Ok(vec![fresh, played]));
    }

    #[test]
    fn gnome_codes_in_a_list_are_no_comments() {
        let puzzles = [1, 2].map(|seed| position(seed, 0));
        let codes = puzzles.each_ref().map(gnome_code);
        assert_eq!(parse(&codes.join("\n")), Ok(puzzles.to_vec()));
        assert_eq!(parse_line(&codes[0]), Ok(puzzles[..1].to_vec()));
    }
}
