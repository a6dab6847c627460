//! How files, pipes and arguments reach the program, and what it says when they do not.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

use lens_solver::{Request, generate};

/// Only a program that waits for ever takes this long.
const HUNG: Duration = Duration::from_secs(120);

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_sudoku-lens"))
}

/// What it prints, and its errors.
fn run(command: &[&str], input: impl AsRef<OsStr>) -> [String; 2] {
    let output = program().args(command).arg(input).output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn run_on_file(command: &[&str], bytes: &[u8]) -> [String; 2] {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    run(command, file.path())
}

fn puzzle(seed: u32) -> String {
    generate(&Request { seed, ..Request::default() }).unwrap().puzzle.to_string()
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn answered(out: &str) -> Vec<&str> {
    out.lines().map(|line| &line[..81]).collect()
}

#[test]
fn a_missing_file_is_named_whatever_its_path_looks_like() {
    let long = format!("{}puzzles", "a folder/".repeat(12));
    for path in ["my puzzles/hard one.txt", "hard one", &long, "[[old]] list.txt", "1234.5678.sdk"] {
        for command in ["steps", "solve", "check", "render"] {
            let [_, errors] = run(&[command], path);
            assert!(errors.ends_with(&format!(": \"{path}\" is neither a file nor a puzzle.\n")), "{errors}");
        }
    }
    assert!(run(&["solve"], &puzzle(1)[1..])[1].contains("has 80 cells"));
    let folder = tempfile::tempdir().unwrap();
    assert!(run(&["solve"], folder.path())[1].contains("cannot be read"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf_8() {
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(OsStr::from_bytes(b"\xe9t\xe9.txt"));
    assert!(run(&["solve"], &file)[1].contains("t\u{fffd}.txt\" is neither a file"));
    std::fs::write(&file, puzzle(1)).unwrap();
    assert_eq!(answered(&run(&["solve", "--summary"], &file)[0]), [puzzle(1)]);
    assert!(run(&["render"], &file)[0].starts_with("<svg"));
    assert_eq!(run(&["check"], &file), run(&["check"], puzzle(1)));
}

#[test]
fn a_list_in_utf_16_has_no_limit_however_it_starts() {
    let puzzles = [1, 2, 3].map(puzzle);
    let [first, second, third] = &puzzles;
    let comments = format!("# {}\r\n", "note ".repeat(200)).repeat(17 << 10);
    for top in ["\u{feff}", "", "\u{feff}[Hard]\r\n", &format!("\u{feff}{}", &comments[..1004 * 100])] {
        let list = format!("{top}{first}\r\n{second}\r\n{comments}{third}\r\n");
        let [out, errors] = run_on_file(&["solve", "--summary"], &utf_16(&list));
        assert_eq!(errors, "");
        assert_eq!(answered(&out), puzzles);
    }
}

#[test]
fn other_long_text_is_told_what_the_command_line_can_take() {
    let text = "Some words.\n".repeat(3 << 19);
    for bytes in [text.as_bytes(), &utf_16(&text)] {
        for command in ["solve", "check"] {
            let [_, errors] = run_on_file(&[command], bytes);
            assert!(errors.contains("16 MiB of text. Only a list with a puzzle to a line"), "{errors}");
        }
    }
    let list = format!("{}\n{}\n{}\n{}", puzzle(1), puzzle(2), "x".repeat(17 << 20), puzzle(3));
    let [out, errors] = run_on_file(&["solve", "--summary"], list.as_bytes());
    assert!(errors.ends_with(":3: This line is longer than 16 MiB.\n"), "{errors}");
    assert_eq!(answered(&out), [1, 2, 3].map(puzzle));
}

#[test]
fn a_limit_is_not_mistaken_for_being_stuck() {
    let printed = |command: &[&str]| run(command, puzzle(1))[0].clone();
    assert!(printed(&["steps", "--limit", "0"]).contains("No steps are listed, because --limit is 0."));
    assert!(printed(&["solve", "--limit", "2"]).contains("stopped by --limit after two steps"));
    assert!(printed(&["solve", "--summary", "--limit", "0"]).contains("stopped by --limit"));
    assert!(printed(&["solve", "--limit", "50", "-t", "jellyfish"]).contains("stuck after"));
}

#[test]
fn a_pipe_is_answered_line_by_line_while_it_stays_open() {
    let plain = |text: &str| text.as_bytes().to_vec();
    for (top, encode) in
        [("", plain as fn(&str) -> Vec<u8>), ("puzzle,rating\n", plain), ("\u{feff}", utf_16)]
    {
        let mut child = program()
            .args(["solve", "--summary"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut pipe, out) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, answers) = channel();
        std::thread::spawn(move || out.lines().try_for_each(|line| sender.send(line.unwrap())));
        pipe.write_all(&encode(top)).unwrap();
        for puzzle in (1..=6).map(puzzle) {
            pipe.write_all(&encode(&format!("{puzzle}\n"))).unwrap();
            assert_eq!(answers.recv_timeout(HUNG).unwrap()[..81], puzzle);
        }
        drop(pipe);
        assert!(child.wait().unwrap().success());
        assert_eq!(answers.iter().count(), 0);
    }
}
