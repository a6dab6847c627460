//! The formats that few people paste. Every build recognises them, and the `rare` feature reads them.

#[cfg(feature = "rare")]
mod apps;
mod signs;

use lens_model::Error;
use serde_json::Value;

use crate::shared::collection::Collection;

/// Text that is known to be in one of them.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "rare"), expect(dead_code, reason = "only the readers look inside"))]
pub(crate) enum Rare<'a> {
    /// What follows `scl` or `ctc`.
    SudokuPadCode(&'a str),
    SudokuPadJson(&'a Value),
    /// A game's id or seed.
    Solo(&'a str),
    GnomeCode(&'a str),
    GnomeSave(&'a Value),
    KSudoku(&'a str),
    LibreSudoku(&'a Value),
}

impl Rare<'_> {
    fn app(self) -> &'static str {
        match self {
            Self::SudokuPadCode(_) | Self::SudokuPadJson(_) => "SudokuPad",
            Self::Solo(_) => "Solo",
            Self::GnomeCode(_) | Self::GnomeSave(_) => "GNOME Sudoku",
            Self::KSudoku(_) => "KSudoku",
            Self::LibreSudoku(_) => "LibreSudoku",
        }
    }

    #[cfg(feature = "rare")]
    pub fn read(self) -> Result<Collection, Error> {
        let app = self.app();
        match self {
            Self::SudokuPadCode(code) => apps::sudokupad::read_code(code, app).map(Collection::from),
            Self::SudokuPadJson(puzzle) => apps::sudokupad::read(puzzle, app).map(Collection::from),
            Self::Solo(id) => apps::solo::read(id, app).map(Collection::from),
            Self::GnomeCode(code) => apps::gnome::read_code(code, app).map(Collection::from),
            Self::GnomeSave(save) => apps::gnome::read_save(save, app).map(Collection::from),
            Self::KSudoku(xml) => apps::ksudoku::read(xml, app).map(Collection::from),
            Self::LibreSudoku(backup) => apps::libresudoku::read(backup, app),
        }
    }

    #[cfg(not(feature = "rare"))]
    pub fn read(self) -> Result<Collection, Error> {
        let message = lens_messages::msg!(rare_format, app = self.app());
        Err(Error::new(lens_model::ErrorCode::Unsupported, message))
    }
}
