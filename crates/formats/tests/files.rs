//! Files as editors save them, from their bytes to their puzzles.
#![cfg(test)]

use encoding_rs::WINDOWS_1252;
use lens_formats::{Format, decode_text, parse, write};
use lens_model::{Error, ErrorCode, Position};
use lens_solver::{Options, Request, Solving, generate};

const NO_BREAK: &str = "\u{a0}";

fn puzzle(seed: u32) -> Position {
    generate(&Request { seed, ..Request::default() }).unwrap().puzzle
}

fn open(bytes: &[u8]) -> Result<Vec<Position>, Error> {
    parse(&decode_text(bytes)?)
}

fn open_windows(text: &str) -> Result<Vec<Position>, Error> {
    let (bytes, _, was_lossy) = WINDOWS_1252.encode(text);
    assert!(!was_lossy);
    open(&bytes)
}

/// The line in rows of `width` cells, with `between` between cells.
fn rows(line: &str, width: usize, between: &str) -> String {
    let cells: Vec<String> = line.chars().map(String::from).collect();
    cells.chunks(width).map(|row| row.join(between) + "\r\n").collect()
}

#[test]
fn unicode_is_read_with_or_without_a_byte_order_mark() {
    let puzzle = puzzle(1);
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}Grille d'été\r\n{}", rows(&puzzle.to_string(), 9, "\t"));
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big] {
            assert_eq!(open(bytes), Ok(vec![puzzle.clone()]));
        }
    }
    assert_eq!(decode_text(b"\xff\xfe\xe9\x00\x26\x20").unwrap(), "é…");
}

#[test]
fn a_windows_file_gives_the_puzzle_that_its_text_holds() {
    for seed in 0..40 {
        let puzzle = puzzle(seed);
        let line = puzzle.to_string();
        let (grid, spaced) = (rows(&line, 9, ""), rows(&line, 9, " "));
        for text in [
            format!("Problème n° 7 – très dur…\r\n{grid}"),
            format!("Café: {line}"),
            format!("Grille{NO_BREAK}{}", line.replace("...", "…")),
            format!("{line}{NO_BREAK}"),
            format!("{}\r\n{line}", "–".repeat(27)),
            line.replace("...", "…"),
            line.replace('.', "–"),
            line.replace('.', "·"),
            grid.replace("...", "…"),
            grid.replace('.', "–"),
            rows(&line, 41, "").replace('.', "·"),
            spaced.replace('.', "·"),
            spaced.replace(' ', NO_BREAK),
            spaced.replace(' ', NO_BREAK).replace('.', "·"),
            rows(&line, 9, ";").replace('.', "–"),
            rows(&line, 9, "¦").replace('.', " "),
        ] {
            assert_eq!(open_windows(&text), Ok(vec![puzzle.clone()]), "{text}");
        }
    }
}

#[test]
fn pencil_marks_between_no_break_spaces_are_kept() {
    for seed in 0..40 {
        let start = puzzle(seed);
        let mut solving = Solving::new(&start, &Options::default()).unwrap();
        solving.by_ref().take(10).for_each(drop);
        let post = format!("{start}\n\n{}", write(solving.position(), Format::Grid));
        let expected = parse(&post).unwrap();
        assert_ne!(expected, [start]);
        assert_eq!(open_windows(&post.replace(' ', NO_BREAK)), Ok(expected));
    }
}

#[test]
fn each_line_of_a_list_has_its_own_meaning() {
    let puzzles = [1, 2, 3].map(puzzle);
    let [first, second, third] = puzzles.each_ref().map(Position::to_string);
    let text = format!("{}\n{second}\n{}", first.replace("...", "…"), third.replace('.', "–"));
    assert_eq!(open_windows(&text), Ok(puzzles.to_vec()));
}

#[test]
fn lost_characters_that_leave_doubt_are_refused() {
    let [first, second] = [1, 2].map(|seed| puzzle(seed).to_string());
    let either = format!("{} {}", first.replacen('.', "·", 1), second.replacen("...", "…", 1));
    let mixed = rows(&first, 9, "").replace("...", "…").replace('.', "·");
    let short = format!("{first}\n{}", second[1..].replace('.', "–"));
    for (text, code, message, line) in [
        (format!("\n{either}"), ErrorCode::Syntax, "in more than one way. Save the file as UTF-8", 2),
        (mixed, ErrorCode::Syntax, "make a whole grid. Save the file as UTF-8", 1),
        (short, ErrorCode::CellCount, "has 80 cells", 2),
        (format!("Été\n{}", &first[1..]), ErrorCode::CellCount, "has 80 cells", 2),
    ] {
        let error = open_windows(&text).unwrap_err();
        assert!(error.code == code && error.message.contains(message), "{message}: {error:?}");
        assert_eq!(error.at.map(|at| at.line), Some(line), "{message}");
    }
}

#[test]
fn pictures_and_archives_are_refused_by_name() {
    for (bytes, name) in [
        (&b"\x89PNG\r\n"[..], "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"GIF89a", "picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "picture"),
        (b"%PDF-1.7", "picture"),
        (b"PK\x03\x04\x14\0", "archive"),
        (b"\x1f\x8b\x08\0", "archive"),
    ] {
        let error = decode_text(bytes).unwrap_err();
        assert!(error.code == ErrorCode::Unsupported && error.message.contains(name), "{bytes:?}: {error:?}");
    }
}

#[test]
fn a_title_is_not_taken_for_a_picture() {
    let puzzle = puzzle(1);
    for title in ["GIFT for Ann", "BMW club"] {
        assert_eq!(open(format!("{title}\n{puzzle}").as_bytes()), Ok(vec![puzzle.clone()]));
    }
}
