//! Text that was compressed to fit in a link.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// The most that a link may unpack to, in bytes.
const MOST_UNPACKED: usize = 1 << 20;
/// lz-string's decompressor has no limit of its own, and its output can grow with the square of its input.
/// A classic puzzle with every pencil mark takes a third of this.
const LONGEST_LZ_CODE: usize = 6000;
/// More than a classic puzzle's code has.
const MOST_SLASHES: usize = 48;

/// Why a code cannot be unpacked.
pub(crate) enum BadCode {
    Damaged,
    TooLarge,
}

/// zlib, in base 32 with the symbols `0-9a-v` in either case.
pub(crate) fn from_zlib_base32(code: &str) -> Result<String, BadCode> {
    // zlib knows where it ends, so zeros can round the code up to whole groups of eight.
    let padded = code.to_owned() + &"0".repeat(code.len().next_multiple_of(8) - code.len());
    let compressed = BASE32_DNSSEC.decode(padded.as_bytes()).map_err(|_| BadCode::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&compressed, MOST_UNPACKED) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(BadCode::TooLarge),
        Err(_) => Err(BadCode::Damaged),
    }
}

/// A form or a mail program may have turned its pluses into spaces.
pub(crate) fn is_base64(code: &str) -> bool {
    code.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/= ".contains(&it))
}

/// lz-string, in base 64.
pub(crate) fn from_lz_base64(code: &str) -> Result<String, BadCode> {
    if code.len() > LONGEST_LZ_CODE {
        return Err(BadCode::TooLarge);
    }
    if !is_base64(code) {
        return Err(BadCode::Damaged);
    }
    let units = lz_str::decompress_from_base64(&code.replace(' ', "+")).ok_or(BadCode::Damaged)?;
    if units.len() > MOST_UNPACKED {
        return Err(BadCode::TooLarge);
    }
    Ok(String::from_utf16_lossy(&units))
}

/// A code in a link's path may have had a `//` merged into `/` on its way. This tries each slash as that one.
pub(crate) fn despite_merged_slashes<T, E>(
    code: &str,
    unpack: impl Fn(&str) -> Result<T, E>,
) -> Result<T, E> {
    unpack(code).or_else(|fault| {
        let slashes = code.match_indices('/').filter(|_| code.len() <= LONGEST_LZ_CODE).take(MOST_SLASHES);
        let mut restored = slashes.map(|(at, _)| [&code[..at], "/", &code[at..]].concat());
        restored.find_map(|code| unpack(&code).ok()).ok_or(fault)
    })
}
