//! Sites' links and codes, and JSON that is in no app's format.

use crate::common::codes::{box_of, jigsaw_of, lz, nine_rows, value_of, values_of, with, zlib_base32};
use crate::common::{assert_reads, assert_refused, position};
use lens_formats::{Format, parse, write};
use lens_model::{Cell, CellSet, ErrorCode, Position};
use serde_json::{Value, json};

fn coach_state(position: &Position) -> Value {
    let masks: Vec<String> = Cell::all().map(|cell| (2 * position.marks(cell).index()).to_string()).collect();
    json!({
        "gridSize": 9,
        "givenDigits": position.line(position.givens()).replace('.', "0"),
        "userDigits": position.line(CellSet::ALL - position.givens()).replace('.', "0"),
        "userCellCandidates": masks.join("-"),
    })
}

fn f_puzzles(position: &Position, region: Option<fn(Cell) -> usize>) -> Value {
    let cell = |cell: Cell| {
        let fields = match value_of(position, cell) {
            0 => json!({ "centerPencilMarks": values_of(position.marks(cell)) }),
            value => json!({ "value": value, "given": position.givens().contains(cell) }),
        };
        region.map_or(fields.clone(), |region| with(&fields, json!({ "region": region(cell) })))
    };
    json!({ "size": 9, "grid": nine_rows(cell) })
}

fn f_puzzles_link(puzzle: &Value) -> String {
    format!("https://f-puzzles.com/?load={}", lz(&puzzle.to_string()))
}

/// Each character is a cell and up to five blanks after it.
fn packed(puzzle: &Position) -> String {
    let symbols: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let mut indexes: Vec<usize> = Vec::new();
    for value in Cell::all().map(|cell| value_of(puzzle, cell)) {
        match indexes.last_mut() {
            Some(last) if value == 0 && *last < 50 => *last += 10,
            _ => indexes.push(value.into()),
        }
    }
    indexes.into_iter().map(|index| symbols[index]).collect()
}

#[test]
fn a_coach_game_is_read_as_a_code_as_json_and_from_its_history() {
    let (start, played) = (position(1, 0), position(1, 12));
    let state = coach_state(&played).to_string();
    let history =
        |index: usize| json!({ "i": index, "a": [coach_state(&start).to_string(), state] }).to_string();
    assert_reads(&state, &played);
    assert_reads(&format!("https://sudoku.coach/en/s/SCv7_{}", zlib_base32(&state)), &played);
    assert_reads(&history(1), &played);
    assert_reads(&zlib_base32(&history(1)), &played);
    assert_reads(&format!("My game: {}.", zlib_base32(&history(0))), &start);
    assert_refused(&zlib_base32(&history(2)), ErrorCode::Syntax, "damaged");
}

#[test]
fn regions_are_classic_only_if_they_are_the_boxes() {
    let puzzle = position(1, 0);
    let renumbered: fn(Cell) -> usize = |cell| 8 - box_of(cell);
    let texts = |region: fn(Cell) -> usize| {
        let listed = json!({ "regions": Cell::all().map(region).collect::<Vec<_>>() });
        let state = with(&coach_state(&puzzle), listed.clone()).to_string();
        [
            format!("SCv7_{}", zlib_base32(&state)),
            zlib_base32(&json!({ "i": 0, "a": [state] }).to_string()),
            with(&coach_state(&puzzle), json!({ "regions": nine_rows(|cell| json!(region(cell))) }))
                .to_string(),
            f_puzzles_link(&f_puzzles(&puzzle, Some(region))),
            with(&listed, json!({ "puzzle": puzzle.to_string() })).to_string(),
            state,
        ]
    };
    texts(renumbered).iter().for_each(|text| assert_reads(text, &puzzle));
    texts(jigsaw_of)
        .iter()
        .for_each(|text| assert_refused(text, ErrorCode::Unsupported, "irregular regions"));
}

#[test]
fn an_f_puzzles_answer_is_left_out_but_progress_is_kept() {
    let (start, played, solved) = (position(1, 0), position(1, 12), position(1, usize::MAX));
    assert!(solved.open().is_empty());
    assert_reads(&f_puzzles_link(&f_puzzles(&solved, None)), &start);
    assert_reads(&f_puzzles_link(&f_puzzles(&played, None)), &played);
}

#[test]
fn f_puzzles_notes_are_told_from_rules() {
    let puzzle = position(1, 0);
    let link = |more: Value| f_puzzles_link(&with(&f_puzzles(&puzzle, None), more));
    for notes in [
        json!({ "metadata": { "title": "Ours", "antiknight": false } }),
        json!({ "cage": [{ "value": "anything" }, { "cells": ["R1C1"], "value": "msgcorrect: Good" }] }),
    ] {
        assert_reads(&link(notes), &puzzle);
    }
    for (rules, name) in [
        (json!({ "metadata": { "title": "Ours", "antiking": true } }), "(antiking)"),
        (json!({ "cage": [{ "value": "antiknight: true" }] }), "(antiknight)"),
        (json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "9" }] }), "(cages)"),
        (json!({ "thermometer": [{ "lines": [["R1C1", "R1C2"]] }] }), "(thermometer)"),
    ] {
        assert_refused(&link(rules), ErrorCode::Unsupported, name);
    }
}

#[test]
fn flags_after_a_packed_board_are_titles_or_rules() {
    for seed in 0..10 {
        let puzzle = position(seed, 0);
        for board in [packed(&puzzle), write(&puzzle, Format::Line)] {
            let link = format!("https://sudokupad.app/scf{board}");
            for flags in
                ["", "*", "*tSix%20ways*aMax", "tWax", "*t5**x*aO'Neil", "*t%C3%A9(1)?setting-timer=0"]
            {
                assert_reads(&format!("See ({link}{flags})"), &puzzle);
            }
            for (flags, rule) in [("*x", "diagonals"), ("w", "windoku"), ("*tAnn's(2)*x", "diagonals")] {
                assert_refused(&format!("{link}{flags}"), ErrorCode::Unsupported, rule);
            }
            assert_refused(&link[..link.len() - 2], ErrorCode::Syntax, "cut short");
        }
        assert_reads(&format!("https://sudokuexchange.com/play/?s={}&d=2", packed(&puzzle)), &puzzle);
    }
}

#[test]
fn a_code_needs_no_link() {
    let puzzle = position(1, 0);
    let payload = lz(&format!(r#"{{"size":9,"grid":{}}}"#, f_puzzles(&puzzle, None)["grid"]));
    let pair = |cell: Cell| {
        let number = puzzle.digit(cell).map_or(2 * puzzle.marks(cell).index(), |it| (2 << it.index()) + 1);
        [number / 32, number % 32].map(|it| char::from_digit(it as u32, 32).unwrap())
    };
    for code in [
        format!("fpuzzles{payload}"),
        format!("fpuz{}", payload.replace('+', "%20")),
        format!("scf{}*tOurs", packed(&puzzle)),
        Cell::all().flat_map(pair).collect(),
        payload,
    ] {
        assert_reads(&code, &puzzle);
        assert_reads(&format!("Try \"{code}\" next."), &puzzle);
    }
    assert_reads(&format!("fpuzzles scfoo sclerotic ctc 32_bit 3x3:boxes\n{puzzle}"), &puzzle);
}

#[test]
fn a_short_link_is_refused_on_any_of_its_hosts() {
    for host in ["sudokupad.app", "app.crackingthecryptic.com/sudoku", "cracking-the-cryptic.web.app/sudoku"]
    {
        assert_refused(&format!("https://{host}/scl4Rt7Qm2"), ErrorCode::Unsupported, "only names a puzzle");
    }
}

#[test]
fn a_puzzle_is_found_under_any_key() {
    let [puzzle, other] = [1, 2].map(|seed| position(seed, 0));
    let (line, answer) = (puzzle.to_string(), position(1, usize::MAX).line(CellSet::ALL));
    let table = nine_rows(|cell| json!(value_of(&puzzle, cell)));
    for object in [
        json!([{ "Start": line, "grid": null, "tags": ["a", "b"], "scores": [1, 2, 3] }]),
        json!({ "data": { "answer": answer, "day": "2026-01-15", "quiz": line } }),
        json!({ "cells": table, "hash": "1".repeat(64) }),
        json!({ "size": 9, "grid": table }),
    ] {
        assert_reads(&object.to_string(), &puzzle);
    }
    let both = json!({ "easy": line, "hard": other.to_string() });
    assert_eq!(parse(&both.to_string()), Ok(vec![puzzle, other]));
    assert_refused(&json!({ "quiz": line[1..] }).to_string(), ErrorCode::CellCount, "has 80 cells");
    assert_refused(
        &json!({ "quiz": line, "cages": [[1, 2]] }).to_string(),
        ErrorCode::Unsupported,
        "(cages)",
    );
    assert_refused(&json!({ "solution": answer }).to_string(), ErrorCode::Syntax, "No sudoku");
}

#[test]
fn an_object_among_other_text_keeps_its_notes_and_its_rules() {
    let (played, other) = (position(1, 12), position(2, 0));
    let state = coach_state(&played);
    assert_reads(&format!("// Saved today\n{state:#}"), &played);
    assert_reads(&format!("I am here: {state} Any hints?"), &played);
    let lines = format!("{state}\n{}\n", json!({ "puzzle": other.to_string() }));
    assert_eq!(parse(&lines), Ok(vec![played, other]));

    let jigsaw = with(&state, json!({ "regions": Cell::all().map(jigsaw_of).collect::<Vec<_>>() }));
    let error = parse(&format!("Mine:\n{jigsaw}")).unwrap_err();
    assert_eq!((error.code, error.at.map(|at| at.line)), (ErrorCode::Unsupported, Some(2)));
}

#[test]
fn open_sudoku_2_keeps_a_game_under_its_own_attribute() {
    let played = position(1, 12);
    let cell = |cell: Cell| {
        let is_editable = u8::from(!played.givens().contains(cell));
        format!("{}|{}|0|{is_editable}|", value_of(&played, cell), played.marks(cell).index())
    };
    let cells: String = Cell::all().map(cell).collect();
    assert_reads(
        &format!(r#"<opensudoku2><game cells_data="version: 4&#10;{cells}"/></opensudoku2>"#),
        &played,
    );
}
