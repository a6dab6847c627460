//! SudokuWiki's `bd`: 81 digits, `S9B` and 81 base-36 pairs, or 81 base-32 pairs.

use lens_model::{Cell, Digit, DigitSet, Error, ErrorCode, Position};

use super::{damaged, plain, variant};
use crate::sheet::{Entry, Sheet};

const SITE: &str = "SudokuWiki";
/// In the `S9B` form, what is added to a placed digit and to a mask.
const PLACED: u32 = 9;
const MARKS: u32 = 18;

fn pairs(text: &str, radix: u32, entry: impl Fn(u32) -> Option<Entry>) -> Result<Sheet, Error> {
    let number = |pair: &[u8]| {
        pair.iter().try_fold(0, |number, &it| Some(number * radix + char::from(it).to_digit(radix)?))
    };
    let entries: Option<Vec<Entry>> = text.as_bytes().chunks(2).map(|pair| entry(number(pair)?)).collect();
    Sheet::new(&entries.filter(|_| text.len() == 162).ok_or_else(|| damaged(SITE))?)
}

pub(super) fn read(board: &str) -> Result<Sheet, Error> {
    match board.to_ascii_uppercase().as_bytes() {
        _ if board.len() == 162 => {
            pairs(board, 32, |number| match (DigitSet::from_mask(number / 2)?, number % 2) {
                (marks, 1) => marks.single().map(Entry::Given),
                (DigitSet::EMPTY, _) => Some(Entry::Blank),
                (marks, _) => Some(Entry::Marks(marks)),
            })
        }
        [b'S', b'9', b'B', ..] => pairs(&board[3..], 36, |number| match number {
            0..=PLACED => Entry::played(number, true, DigitSet::EMPTY),
            10..=MARKS => Digit::new(number - PLACED).map(Entry::Placed),
            _ => DigitSet::from_mask(number - MARKS).map(Entry::Notes),
        }),
        [b'S', _, b'B', ..] => Err(Error::new(
            ErrorCode::Unsupported,
            "This SudokuWiki puzzle is not 9×9. Only 9×9 sudoku is supported.",
        )),
        &[kind @ b'A'..=b'Z', b'1'..=b'9', b'B', ..] => {
            Err(variant(SITE, &format!("kind {}", char::from(kind))))
        }
        _ => Sheet::new(&plain(board).ok_or_else(|| damaged(SITE))?),
    }
}

pub(crate) fn link(position: &Position) -> String {
    let number = |cell: Cell| match position.digit(cell) {
        Some(digit) if position.givens().contains(cell) => digit.value().into(),
        Some(digit) => u32::from(digit.value()) + PLACED,
        None => position.marks(cell).index() as u32 + MARKS,
    };
    let board = Cell::all()
        .map(number)
        .flat_map(|number| [number / 36, number % 36])
        .filter_map(|it| char::from_digit(it, 36));
    format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", board.collect::<String>())
}
