//! Why a site's link is refused.

use lens_model::{Error, ErrorCode};

use crate::shared::packed::BadCode;

pub(super) fn damaged(site: &str) -> Error {
    Error::new(ErrorCode::Syntax, format!("This {site} link is damaged or cut short. Copy it again, whole."))
}

pub(super) fn variant(site: &str, rule: &str) -> Error {
    let rule: String = rule.chars().take(30).collect();
    Error::new(
        ErrorCode::Unsupported,
        format!("This {site} puzzle has extra rules ({rule}). Only classic sudoku is supported."),
    )
}

pub(super) fn bad_code(site: &str, fault: BadCode) -> Error {
    match fault {
        BadCode::Damaged => damaged(site),
        BadCode::TooLarge => {
            Error::new(ErrorCode::TooLarge, format!("This {site} link holds far more than a sudoku."))
        }
    }
}

pub(super) fn short_link(site: &str) -> Error {
    let message = format!(
        "This {site} link only names a puzzle on that site, and does not hold it. Open it there and copy the grid."
    );
    Error::new(ErrorCode::Unsupported, message)
}
