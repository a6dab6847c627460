//! Simon Tatham's Solo: `3x3:` and the cells, where `a` to `z` are 1 to 26 blanks.

use lens_messages::{Arg, msg, term};
use lens_model::{Digit, Error, ErrorCode};

use crate::shared::entry::Entry;
use crate::shared::fault::other_size;
use crate::shared::parsed::Parsed;
use crate::shared::refusal::{damaged, variant};

pub fn read(id: &str, app: &'static str) -> Result<Parsed, Error> {
    let Some((kind, cells)) = id.split_once(':') else {
        let message = msg!(solo_seed, app);
        return Err(Error::new(ErrorCode::Unsupported, message));
    };
    if let Some(side) = side_of(kind).filter(|&side| side != 9) {
        return Err(other_size(side));
    }
    if kind != "3x3" {
        return Err(variant(app, &msg!(rule_kind, kind = Arg::text(kind)).to_string()));
    }
    if cells.contains(',') {
        return Err(variant(app, term!(rule_cages_or_regions).text()));
    }
    Parsed::new(&entries(cells).ok_or_else(|| damaged(app))?)
}

/// A plain kind is the shape of a box, such as `2x3`.
fn side_of(kind: &str) -> Option<usize> {
    let (width, height) = kind.split_once('x')?;
    Some(usize::from(width.parse::<u8>().ok()?) * usize::from(height.parse::<u8>().ok()?))
}

fn entries(cells: &str) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut follows_digit = false;
    for byte in cells.bytes() {
        match byte {
            _ if entries.len() > 81 => return None,
            b'_' => {}
            b'a'..=b'z' => entries.resize(entries.len() + usize::from(byte - b'a') + 1, Entry::Blank),
            // Without `_` between them, two digits are one number.
            _ if follows_digit => return None,
            _ => entries.push(Entry::Given(Digit::from_char(byte.into())?)),
        }
        follows_digit = byte.is_ascii_digit();
    }
    (entries.len() == 81).then_some(entries)
}
