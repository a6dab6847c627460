//! Grids as people type them and programs print them.

use crate::common::{assert_reads, assert_refused, each, position, rows};
use lens_formats::{Format, parse, parse_first, write};
use lens_model::{ErrorCode, Position};

const REMARKS: [&str; 8] = [
    " tough",
    "   Clues: 24",
    "   24 clues",
    "  <- 7 goes here",
    " - stuck here",
    "\tDifficulty 3",
    "   (1=2)r1c1 - (2=3)r1c5 | stte",
    "   rows 1, 2, 3, 4, 5, 6 and 7",
];

/// A grid with bars between its boxes and rules between its bands, but no frame.
fn barred(puzzle: &Position) -> Vec<String> {
    let bar = |row: String| format!("{} | {} | {}", &row[..5], &row[6..11], &row[12..]);
    let mut lines: Vec<String> = rows(puzzle, ".", " ").into_iter().map(bar).collect();
    for below in [6, 3] {
        lines.insert(below, "------+-------+------".to_owned());
    }
    lines
}

fn framed(puzzle: &Position) -> Vec<String> {
    write(puzzle, Format::Grid).lines().map(str::to_owned).collect()
}

#[test]
fn markers_inside_a_cell_leave_its_pencil_marks_whole() {
    let grid = write(&position(1, 8), Format::Grid);
    let expected = parse_first(&grid).unwrap();
    for [before, between, after] in
        [["(", ")", ""], ["a", "(", ")"], ["", "(+", ")"], ["[", "]", "*"], ["", "{-", "}b"], ["", "*", ""]]
    {
        let mark = |word: &str| match word.parse::<u32>() {
            Ok(10..) => format!("{before}{}{between}{}{after}", &word[..1], &word[1..]),
            _ => word.to_owned(),
        };
        assert_reads(&grid.split(' ').map(mark).collect::<Vec<_>>().join(" "), &expected);
    }
}

#[test]
fn a_remark_may_stand_beside_any_line_or_all_of_them() {
    for seed in 0..6 {
        let puzzle = position(seed, 0);
        let unframed = framed(&puzzle).iter().map(|line| line.replace('|', "")).collect();
        let ruled = rows(&puzzle, ".", "|").iter().map(|row| format!("|{row}|")).collect();
        let numbered = each(rows(&puzzle, ".", " "), |number, row| format!("{number}  {row}"));
        for lines in [
            rows(&puzzle, ".", ""),
            rows(&puzzle, "0", " "),
            rows(&puzzle, "0", ","),
            barred(&puzzle),
            framed(&puzzle),
            unframed,
            ruled,
            numbered.lines().map(str::to_owned).collect(),
        ] {
            let expected = parse_first(&lines.join("\n")).unwrap();
            for remark in REMARKS {
                assert_reads(&each(lines.clone(), |_, line| line + remark), &expected);
                for chosen in 1..=lines.len() {
                    let beside = |number, line| if number == chosen { line + remark } else { line };
                    assert_reads(&each(lines.clone(), beside), &expected);
                }
            }
        }
    }
}

#[test]
fn a_number_in_a_remark_does_not_fill_a_short_row() {
    let shortened = |number, row: String| if number == 4 { format!("{}   5 clues", &row[2..]) } else { row };
    let text = each(rows(&position(1, 0), ".", " "), shortened);
    assert_refused(&text, ErrorCode::CellCount, "Row 4 has 8 cells");
}

#[test]
fn a_sentence_that_starts_with_digits_is_no_row() {
    let puzzle = position(1, 0);
    let grid = rows(&puzzle, ".", "").join("\n");
    assert_reads(&format!("202601150 daily\n{grid}\n987654321 are the digits"), &puzzle);
    assert_reads(&format!("000000017 {puzzle} hard"), &puzzle);
}

#[test]
fn grids_side_by_side_are_read_from_the_left() {
    let [left, right] = [1, 2].map(|seed| position(seed, 0));
    for draw in [barred, framed] {
        let beside = draw(&right);
        let text = each(draw(&left), |number, line| format!("{line}    {}", beside[number - 1]));
        let expected = [&left, &right].map(|puzzle| parse_first(&draw(puzzle).join("\n")).unwrap());
        assert_eq!(parse(&text), Ok(expected.to_vec()), "\n{text}");
    }
}

#[test]
fn a_grid_that_is_cut_off_is_told_by_what() {
    let changed = |chosen: usize, text: &str| {
        each(rows(&position(1, 0), ".", " "), |number, row| if number == chosen { text.into() } else { row })
    };
    for line in 1..=9 {
        let message = format!("Line {line} looks like a row");
        assert_refused(&changed(line, ". . % . % . . % ."), ErrorCode::Syntax, &message);
    }
    assert_refused(&changed(7, "Page two"), ErrorCode::CellCount, "six rows before the text on line 7");
    assert_refused(&changed(3, "Page two"), ErrorCode::CellCount, "six rows after the text on line 3");
}

#[test]
fn separators_and_notes_beyond_a_table_are_no_cells() {
    // With an empty first column, the width alone does not say where the grid starts.
    let line = write(&position(1, 0), Format::Line);
    let emptied: String = (0..9).map(|row| format!("0{}", &line[row * 9 + 1..][..8])).collect();
    let puzzle = parse_first(&emptied).unwrap();
    for separator in [",", ";", "\t", ", "] {
        let table = || rows(&puzzle, "0", separator);
        assert_reads(&each(table(), |_, row| row + separator), &puzzle);
        assert_reads(&table().join(&format!("{separator}\n")), &puzzle);
        assert_reads(&each(table(), |_, row| format!("{separator}{row}{separator}{separator}")), &puzzle);
    }
    assert_reads(&each(rows(&puzzle, "0", ","), |_, row| row + ",")[1..], &puzzle);
    let doubtful = each(rows(&puzzle, "", ","), |_, row| row + ",");
    assert_refused(&doubtful, ErrorCode::CellCount, "leave doubt which nine");

    let puzzle = position(1, 0);
    let panel = |number, row| row + if number % 4 == 1 { ",,Clues,24" } else { ",,," };
    assert_reads(&each(rows(&puzzle, "", ","), panel), &puzzle);
    assert_reads(&each(rows(&puzzle, "", ","), |_, row| row + ","), &puzzle);
}

#[test]
fn a_title_inside_a_table_does_not_push_out_its_first_row() {
    let mut table = rows(&position(1, 0), "", ";");
    table.splice(1..1, ["Monday;;;;;;;;".to_owned(), ";;;;;;;;".to_owned()]);
    assert_refused(&table.join("\n"), ErrorCode::CellCount, "has 11 rows");
}

#[test]
fn lists_are_read_as_programs_print_them() {
    let puzzle = position(2, 0);
    let cells = |blank, between| rows(&puzzle, blank, between);
    let wrapped = each(cells("0", ", np.int64("), |_, row| format!("[np.int64({})]", row.replace(',', "),")));
    for text in [
        format!(
            "board = [\n{}]",
            each(cells("0", ", "), |number, row| format!("  [{row}],  # row {number}"))
        ),
        format!("[\n{}]", each(cells("0", ", "), |_, row| format!("  [{row},],"))),
        format!("[[{}]]", cells("0", " ").join("]\n [")),
        format!("[[{}.]]", cells("0", ". ").join(".]\n [")),
        format!("array([[{}]], dtype=int8)", cells("0", ", ").join("],\n       [")),
        format!(">>> grid\n[[{}]]\nAny hints?", cells("None", ", ").join("], [")),
        format!("[['{}']]", cells(".", "', '").join("'], ['")),
        format!("grid = (({}))", cells("0", ", ").join("),\n(")),
        format!("int grid[9][9] = {{{{{}}}}};", cells("0", ",").join("},\n{")),
        format!("array([{}])", cells("0", ", ").join(",\n       ")),
        format!("[{}]", cells("0", " ").join("\n ")),
        format!("rows = [\n  '{}',\n]", cells(".", "").join("',\n  '")),
        each(cells("0", ", "), |_, row| format!("[{row}]")),
        each(cells("", "\", \""), |_, row| format!("[\"{row}\"]")),
        format!(
            "   0 1 2 3 4 5 6 7 8\n{}",
            each(cells("NaN", " "), |number, row| format!("{}  {row}", number - 1))
        ),
        wrapped,
    ] {
        assert_reads(&text, &puzzle);
    }
    let mut slipped = cells("0", " ");
    slipped[2].replace_range(..1, "12");
    assert_refused(
        &format!("[[{}]]", slipped.join("]\n [")),
        ErrorCode::Syntax,
        "Row 3, column 1 has \"12\"",
    );
    assert_refused("[[1 0 0 0]\n [0 0 2 0]\n [0 3 0 0]\n [0 0 0 4]]", ErrorCode::Unsupported, "4×4");
}

#[test]
fn question_marks_and_minus_ones_are_blanks() {
    let puzzle = position(1, 0);
    let line = puzzle.to_string();
    assert_reads(&rows(&puzzle, "?", ",").join("\n"), &puzzle);
    assert_reads(&line.replace('.', "?"), &puzzle);
    assert_reads(&format!("Can you solve {line}?"), &puzzle);
    assert_refused(&format!("Can you solve {}?", &line[1..]), ErrorCode::CellCount, "has 80 cells");
    assert_reads(&format!("[[{}]]", rows(&puzzle, "-1", ",").join("],\n [")), &puzzle);
    assert_reads(&format!("[[{}]]", rows(&puzzle, "-1", " ").join("]\n [")), &puzzle);
}

#[test]
fn a_star_may_take_the_place_of_a_space() {
    let puzzle = position(1, 0);
    assert_reads(&rows(&puzzle, ".", " ").join("\n").replace("5 ", "5*"), &puzzle);
}

#[test]
fn pencil_marks_may_be_listed_in_brackets() {
    let played = position(1, 5);
    let grid = lens_formats::write(&played, lens_formats::Format::Grid);
    let listed = |word: &str| match word.len() > 1 && word.bytes().all(|it| it.is_ascii_digit()) {
        true => format!("({})", word.chars().map(String::from).collect::<Vec<_>>().join(",")),
        false => word.to_owned(),
    };
    let barred = grid.split(' ').map(listed).collect::<Vec<_>>().join(" ");
    for text in [barred.replace('|', ""), barred] {
        assert_reads(&text, &parse_first(&grid).unwrap());
    }
}
