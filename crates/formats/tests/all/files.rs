//! Files as editors save them, from their bytes to their puzzles.

use encoding_rs::WINDOWS_1252;
use lens_formats::{Format, decode_text, parse, write};
use lens_model::{Error, ErrorCode, Position};
use lens_solver::{Request, generate};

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
fn what_a_windows_file_loses_beside_its_grid_is_harmless() {
    let puzzle = puzzle(1);
    let line = puzzle.to_string();
    for text in [
        format!("Problème n° 7 – très dur…\r\n{}", rows(&line, 9, "")),
        format!("Rätsel vom 31–12–2026\r\n{}", rows(&line, 9, " ")),
        format!("Café: {line}"),
        format!("{line}{NO_BREAK}"),
        format!("{}\r\n{line}", "–".repeat(27)),
    ] {
        assert_eq!(open_windows(&text), Ok(vec![puzzle.clone()]), "{text}");
    }
    let short = open_windows(&format!("Été\n{}", &line[1..])).unwrap_err();
    assert!(short.message.contains("has 80 cells"), "{short}");
}

#[test]
fn what_a_windows_file_loses_inside_a_grid_is_an_error() {
    let [line, other] = [1, 2].map(|seed| puzzle(seed).to_string());
    let (grid, spaced) = (rows(&line, 9, ""), rows(&line, 9, " "));
    for damaged in [
        line.replace("...", "…"),
        line.replace('.', "–"),
        line.replacen('.', "é", 1),
        grid.replace("...", "…"),
        grid.replace('.', "·"),
        rows(&line, 41, "").replace('.', "·"),
        spaced.replace(' ', NO_BREAK),
        rows(&line, 9, ";").replace('.', "–"),
        rows(&line, 9, "¦").replace('.', " "),
        write(&puzzle(1), Format::Grid).replace(' ', NO_BREAK),
    ] {
        for text in [format!("\n{damaged}"), format!("{other}\n{damaged}")] {
            let error = open_windows(&text).unwrap_err();
            assert!(error.code == ErrorCode::Syntax && error.message.contains("as UTF-8"), "{error}\n{text}");
            assert!(error.at.is_some_and(|at| at.line > 1), "{text}");
        }
    }
}

#[test]
fn pictures_and_archives_are_refused_by_name() {
    for (bytes, name) in [
        (&b"\x89PNG\r\n"[..], "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"GIF89a", "picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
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
