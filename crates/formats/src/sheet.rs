//! What every reader produces: 81 entries, which become a position in one place.

use lens_model::support::prose::counted;
use lens_model::{CandidateSet, Cell, CellSet, Digit, DigitSet, Error, ErrorCode, Position};

/// What a format says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// It gets every pencil mark that the digits allow.
    Blank,
    /// The format does not say whether it was given.
    Digit(Digit),
    Given(Digit),
    Placed(Digit),
    /// From a pencil-mark grid, where a lone digit is solved unless a peer lists it too.
    Marks(DigitSet),
    /// The pencil marks of a cell that is known to be open.
    Notes(DigitSet),
}

impl Entry {
    /// A character of a line or a plain grid.
    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '.' | '0' | '_' | '-' | '*' | 'x' | 'X' => Some(Self::Blank),
            _ => Digit::from_char(character).map(Self::Digit),
        }
    }

    /// A cell of a saved game, with 0 for no digit. A player's notes may be partial, so a cell without any is blank.
    pub fn played(value: u32, is_given: bool, notes: DigitSet) -> Option<Self> {
        Some(match value {
            0 if notes.is_empty() => Self::Blank,
            0 => Self::Notes(notes),
            _ if is_given => Self::Given(Digit::new(value)?),
            _ => Self::Placed(Digit::new(value)?),
        })
    }

    fn listed(self) -> DigitSet {
        if let Self::Marks(digits) = self { digits } else { DigitSet::EMPTY }
    }
}

/// A position, and whether its text told givens from placed digits.
#[derive(Clone)]
pub(crate) struct Sheet {
    pub position: Position,
    pub knows_givens: bool,
}

pub(crate) fn wrong_count(what: &str, cells: usize) -> Error {
    let (gap, way) = if cells < 81 { (81 - cells, "too few") } else { (cells - 81, "too many") };
    Error::new(ErrorCode::CellCount, format!("{what} has {cells} cells, {gap} {way}. A sudoku has 81."))
}

/// The error for text where a cell should be. Row and column count from 0.
pub(crate) fn stray(text: &str, row: usize, column: usize) -> Error {
    let shown: String = text.chars().take(12).collect();
    let message =
        format!("Row {}, column {} has \"{shown}\", which is not a digit or a blank.", row + 1, column + 1);
    Error::new(ErrorCode::Syntax, message).with_cells(Cell::at(row, column).into_iter().collect())
}

pub(crate) fn wrong_row(row: usize, cells: usize) -> Error {
    let message = format!("Row {} has {cells} cells. A sudoku row has 9.", row + 1);
    Error::new(ErrorCode::CellCount, message)
        .with_cells((0..9).filter_map(|column| Cell::at(row, column)).collect())
}

pub(crate) fn wrong_height(rows: usize) -> Error {
    Error::new(ErrorCode::CellCount, format!("This grid has {}. A sudoku has nine.", counted(rows, "row")))
}

pub(crate) fn other_size(side: usize) -> Error {
    Error::new(
        ErrorCode::Unsupported,
        format!("This looks like a {side}×{side} puzzle. Only 9×9 sudoku is supported."),
    )
}

impl Sheet {
    pub fn new(entries: &[Entry]) -> Result<Self, Error> {
        if entries.len() != 81 {
            return Err(wrong_count("This puzzle", entries.len()));
        }
        let entry = |cell: Cell| entries[cell.index()];
        let marks_givens = entries.iter().any(|entry| matches!(entry, Entry::Given(_)));
        let (mut digits, mut givens, mut kept) =
            ([None; 81], CellSet::EMPTY, CandidateSet::product(DigitSet::ALL, CellSet::ALL));
        for cell in Cell::all() {
            // Two lone digits that see each other both count as solved, so that they are reported as a repeat.
            let is_open = |digit: Digit| {
                cell.peers()
                    .iter()
                    .map(|peer| entry(peer).listed())
                    .any(|it| it.len() > 1 && it.contains(digit))
            };
            let (digit, given) = match entry(cell) {
                Entry::Blank => (None, false),
                Entry::Given(digit) => (Some(digit), true),
                Entry::Placed(digit) => (Some(digit), false),
                Entry::Digit(digit) => (Some(digit), !marks_givens),
                Entry::Notes(notes) => {
                    kept -= CandidateSet::product(DigitSet::ALL - notes, cell.into());
                    (None, false)
                }
                Entry::Marks(marks) => {
                    kept -= CandidateSet::product(DigitSet::ALL - marks, cell.into());
                    (marks.single().filter(|&digit| !is_open(digit)), !marks_givens)
                }
            };
            digits[cell.index()] = digit;
            if given {
                givens.insert(cell);
            }
        }
        let mut position = Position::new(&digits, givens)?;
        position.retain(kept);
        let knows_givens = marks_givens || entries.iter().any(|entry| matches!(entry, Entry::Placed(_)));
        Ok(Self { position: position.require_candidates()?, knows_givens })
    }

    pub fn without(mut self, erased: CandidateSet) -> Result<Self, Error> {
        self.position.retain(*self.position.candidates() - erased);
        Ok(Self { position: self.position.require_candidates()?, ..self })
    }
}
