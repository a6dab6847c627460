//! Saved games and collections: a player's notes, one bad entry among many, and variants told in words.
#![cfg(feature = "rare")]

use crate::common::codes::{lz, nine_rows, value_of, values_of, with, zlib_base32};
use crate::common::{assert_reads, assert_refused, position, rows};
use lens_formats::{parse, parse_listing};
use lens_model::{Candidate, CandidateSet, Cell, CellSet, ErrorCode, Notes, Position};
use serde_json::{Value, json};

/// The marks of a player who notes a digit only where a box has two places for it.
fn paired_marks(position: &Position) -> CandidateSet {
    let is_paired = |mark: &Candidate| (position.places(mark.digit) & mark.cell.block().cells()).len() == 2;
    position.candidates().iter().filter(is_paired).collect()
}

fn zeros(position: &Position, cells: CellSet) -> String {
    position.line(cells).replace('.', "0")
}

fn libre_game(uid: usize, digits: &str, notes: CandidateSet) -> Value {
    let note = |it: Candidate| format!("{},{},{};", it.cell.index() / 9, it.cell.index() % 9, it.digit);
    json!({ "uid": uid, "currentBoard": digits, "notes": notes.iter().map(note).collect::<String>() })
}

fn libre(puzzles: &[&Position], games: &[Value]) -> Value {
    let board = |(uid, it): (usize, &&Position)| json!({ "uid": uid, "type": "Default9x9", "initialBoard": zeros(it, it.givens()) });
    json!({ "boards": puzzles.iter().enumerate().map(board).collect::<Vec<_>>(), "savedGames": games })
}

fn open_sudoku(folder: &str, game: &Position, notes: CandidateSet) -> String {
    let cell = |cell: Cell| {
        let is_editable = u8::from(!game.givens().contains(cell));
        format!("{}|0|{}|{is_editable}|", value_of(game, cell), notes.digits_in(cell).index())
    };
    let cells: String = Cell::all().map(cell).collect();
    format!(
        r#"<opensudoku2><folder name="{folder}"><game cells_data="version: 4&#10;{cells}"/></folder></opensudoku2>"#
    )
}

fn f_puzzles(game: &Position, notes: CandidateSet) -> Value {
    let cell = |cell: Cell| {
        let (given, notes) = (game.givens().contains(cell), values_of(notes.digits_in(cell)));
        json!({ "value": value_of(game, cell), "given": given, "centerPencilMarks": notes })
    };
    json!({ "size": 9, "grid": nine_rows(cell) })
}

/// The game as each app saves it.
fn saves(game: &Position, notes: CandidateSet) -> Vec<String> {
    let described = |cell: Cell| {
        let (given, notes) = (game.givens().contains(cell), values_of(notes.digits_in(cell)));
        let position = [cell.index() / 9, cell.index() % 9];
        json!({ "position": position, "value": value_of(game, cell), "fixed": given, "earmarks": notes, "notes": notes })
    };
    let cells: Vec<Value> = Cell::all().map(described).collect();
    let backup = libre(&[game], &[libre_game(0, &zeros(game, CellSet::ALL), notes)]);
    vec![
        open_sudoku("Mine", game, notes),
        backup.to_string(),
        format!("My backup:\n```json\n{backup}\n```"),
        json!({ "cells": cells }).to_string(),
        json!(cells).to_string(),
        f_puzzles(game, notes).to_string(),
    ]
}

#[test]
fn partial_notes_are_the_players_own_and_not_the_candidates() {
    for seed in 0..8 {
        let game = position(seed, 4).keeping(CellSet::ALL);
        let notes = paired_marks(&game);
        for save in saves(&game, notes) {
            assert_reads(&save, &game);
            let sheet = parse_listing(&save).unwrap().games.remove(0).sheet;
            assert_eq!((sheet.notes(), sheet.marks()), (Notes::Own, notes), "{save}");
            assert_eq!(sheet.position(), Ok(game.clone()));
        }
    }
}

#[test]
fn notes_in_every_open_cell_are_the_candidates() {
    let mut game = position(1, 4);
    game.remove((*game.candidates() - game.try_solutions().unwrap().any().unwrap()).iter().next().unwrap());
    for save in saves(&game, *game.candidates()) {
        assert_reads(&save, &game);
    }
}

#[test]
fn a_game_that_clashes_is_a_sheet_and_a_damaged_one_is_named() {
    let puzzles = [1, 2, 3].map(|seed| position(seed, 0));
    let mut clashing = zeros(&puzzles[1], CellSet::ALL);
    let open = puzzles[1].open().first().unwrap();
    let repeated = open.peers().iter().find_map(|peer| puzzles[1].digit(peer)).unwrap();
    clashing.replace_range(open.index()..=open.index(), &repeated.to_string());
    let games = [libre_game(1, &clashing, CandidateSet::EMPTY), libre_game(2, "12", CandidateSet::EMPTY)];

    let listing = parse_listing(&libre(&puzzles.each_ref(), &games).to_string()).unwrap();
    assert_eq!(listing.puzzles, puzzles[..2]);
    let [game] = &listing.games[..] else { panic!("{:?}", listing.games) };
    assert!(game.index == 1 && game.sheet.clashes().contains(open));
    assert!(matches!(&listing.skipped[..], [fault] if fault.message.starts_with("Game 3: ")));
}

#[test]
fn a_collection_gives_its_good_puzzles_however_many_are_bad() {
    let good = [1, 2].map(|seed| position(seed, 0));
    let bad = format!("11{}", ".".repeat(79));
    let [first, second] = good.each_ref().map(|it| rows(it, ".", "").join("\n"));
    let torn = rows(&position(3, 0), ".", "")[1..].join("\n");
    for (text, lines) in [
        (format!("{bad}\n{}\n{bad}\n{bad}\n{}", good[0], good[1]), vec![1, 3, 4]),
        (format!("{first}\n\n11.......{}\n\n{second}", "\n.........".repeat(8)), vec![11]),
        (format!("{first}\n\n{torn}\n\n{second}"), vec![11]),
    ] {
        let listing = parse_listing(&text).unwrap();
        assert_eq!(listing.puzzles, good, "{text}");
        assert_eq!(listing.skipped.iter().map(|it| it.at.unwrap().line).collect::<Vec<_>>(), lines);
        assert_eq!(parse(&text).as_ref(), Err(&listing.skipped[0]));
    }
    let listed = parse_listing(&json!([bad, good[0].to_string(), bad]).to_string()).unwrap();
    assert_eq!((listed.puzzles.len(), listed.skipped.len()), (1, 2));
}

#[test]
fn quotation_marks_in_a_title_are_text() {
    let puzzle = position(1, 0);
    for title in ["“Hard” ones", "„Schwer“", "＂ｘ＼", "Ann’s ＜3"] {
        let backup = with(&libre(&[&puzzle], &[]), json!({ "folders": [{ "name": title }] }));
        assert_reads(&backup.to_string(), &puzzle);
        assert_reads(&open_sudoku(title, &puzzle, CandidateSet::EMPTY), &puzzle);
    }
    assert_reads(&format!("```\n{{\"name\": \"“Hard”\", \"puzzle\": \"{puzzle}\"}}\n```"), &puzzle);
    assert_reads(&format!("{{“puzzle”: “{puzzle}”}}"), &puzzle);
}

#[test]
fn a_variant_is_refused_when_only_words_say_so() {
    let puzzle = position(1, 0);
    let (grid, plain) = (rows(&puzzle, ".", " ").join("\n"), f_puzzles(&puzzle, CandidateSet::EMPTY));
    let coach = |more: Value| {
        format!(
            "SCv7_{}",
            zlib_base32(&with(&json!({ "givenDigits": puzzle.to_string() }), more).to_string())
        )
    };
    for (text, name) in [
        (format!("Sudoku X: {puzzle}"), "Sudoku X"),
        (format!("# AntiKnight, by Ann\n{puzzle}"), "anti-knight"),
        (format!("Killer Sudoku 12\nHard\n\n{grid}"), "killer sudoku"),
        (
            format!("{grid}\nRules: the usual ones, and each main diagonal holds the digits 1 to 9."),
            "diagonal",
        ),
        (with(&plain, json!({ "ruleset": "Cells a knight's move apart differ." })).to_string(), "knight"),
        (with(&plain, json!({ "metadata": { "title": "My first Windoku" } })).to_string(), "windoku"),
        (json!({ "type": "diagonal", "puzzle": puzzle.to_string() }).to_string(), "diagonal"),
        (coach(json!({ "regions": [] })), "irregular regions"),
    ] {
        assert_refused(&text, ErrorCode::Unsupported, name);
    }
    for text in [
        format!("Sudoku X-Wing example: {puzzle}"),
        format!("This one is a killer!\n{grid}"),
        format!("I usually do killer sudoku in the paper, but today I am stuck on this:\n{grid}"),
        with(&plain, json!({ "title": "The King", "ruleset": "Normal sudoku rules apply." })).to_string(),
    ] {
        assert_reads(&text, &puzzle);
    }
    let mixed = parse_listing(&format!("Sudoku X\n{}\nClassic\n{puzzle}", position(2, 0))).unwrap();
    assert_eq!((mixed.puzzles, mixed.skipped.len()), (vec![puzzle], 1));
}

#[test]
fn a_link_whose_double_slash_was_merged_is_read() {
    let with_double_slash = |seed: u32| {
        let puzzle = position(seed, 0);
        let code = lz(&f_puzzles(&puzzle, CandidateSet::EMPTY).to_string());
        (code.matches("//").count() == 1).then_some((puzzle, code))
    };
    let (puzzle, code) = (0..).find_map(with_double_slash).unwrap();
    assert_reads(&format!("https://sudokupad.app/fpuzzles{}", code.replace("//", "/")), &puzzle);
}
