//! Stored forms from outside, which are checked before anything is made of them.

use super::{Error, ErrorCode};
use lens_grid::Position;
use lens_grid::sheet::Sheet;
use lens_messages::msg;
use lens_proof::{Deduction, unpack};

/// Reads what [`encode`](crate::encode) wrote, and verifies it.
pub fn decode(stored: &str) -> Result<(Position, Deduction), Error> {
    let (position, deduction) = unpack(stored)?;
    deduction.verify(&position)?;
    Ok((position, deduction))
}

/// Reads what [`encode_sheet`](crate::encode_sheet) wrote.
pub fn decode_sheet(stored: &str) -> Result<Sheet, Error> {
    lens_proof::decode_sheet(stored)
        .map_err(|flaw| Error::new(ErrorCode::Syntax, msg!(unusable_sheet, fault = flaw.clause())))
}
