//! Why a site's link or an app's file is refused.

use lens_messages::msg;
use lens_model::{Error, ErrorCode};

use super::packed::BadCode;

pub(crate) fn damaged(site: &'static str) -> Error {
    Error::new(ErrorCode::Syntax, msg!(damaged_puzzle, site))
}

pub(crate) fn variant(site: &'static str, rule: &str) -> Error {
    let rule: String = rule.chars().take(30).collect();
    Error::new(ErrorCode::Unsupported, msg!(variant, site, rule))
}

pub(crate) fn bad_code(site: &'static str, fault: BadCode) -> Error {
    match fault {
        BadCode::Damaged => damaged(site),
        BadCode::TooLarge => Error::new(ErrorCode::TooLarge, msg!(code_too_large, site)),
    }
}

pub(crate) fn short_link(site: &'static str) -> Error {
    let message = msg!(short_link, site);
    Error::new(ErrorCode::Unsupported, message)
}

/// Says which of a file's games an error is about.
pub(crate) fn in_game(error: Error, number: usize) -> Error {
    error.within(|fault| msg!(in_game, number, fault))
}

pub(crate) fn variant_by_title(rule: &str) -> Error {
    let message = msg!(variant_by_title, rule = rule.to_owned());
    Error::new(ErrorCode::Unsupported, message)
}
