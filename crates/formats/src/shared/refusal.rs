//! Why a site's link or an app's file is refused.

use lens_model::{Error, ErrorCode};

use super::packed::BadCode;

pub(crate) fn damaged(site: &str) -> Error {
    Error::new(
        ErrorCode::Syntax,
        format!("This {site} puzzle is damaged or cut short. Copy it again, whole."),
    )
}

pub(crate) fn variant(site: &str, rule: &str) -> Error {
    let rule: String = rule.chars().take(30).collect();
    Error::new(
        ErrorCode::Unsupported,
        format!("This {site} puzzle has extra rules ({rule}). Only classic sudoku is supported."),
    )
}

pub(crate) fn bad_code(site: &str, fault: BadCode) -> Error {
    match fault {
        BadCode::Damaged => damaged(site),
        BadCode::TooLarge => {
            Error::new(ErrorCode::TooLarge, format!("This {site} code holds far more than a classic sudoku."))
        }
    }
}

pub(crate) fn short_link(site: &str) -> Error {
    let message = format!(
        "This {site} link only names a puzzle on that site, and does not hold it. Open it there and copy the grid."
    );
    Error::new(ErrorCode::Unsupported, message)
}

/// Says which of a file's games an error is about.
pub(crate) fn in_game(error: Error, number: usize) -> Error {
    Error { message: format!("Game {number}: {error}"), ..error }
}

pub(crate) fn variant_by_title(rule: &str) -> Error {
    let message =
        format!("The text says that this puzzle has extra rules ({rule}). Only classic sudoku is supported.");
    Error::new(ErrorCode::Unsupported, message)
}
