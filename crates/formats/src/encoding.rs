//! The bytes of a file as text.

use lens_model::{Error, ErrorCode};

const PICTURES: [&[u8]; 5] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"%PDF"];

/// Reads UTF-8, or UTF-16 in either byte order, with or without a byte order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, Error> {
    let refuse = |message: &str| Err(Error::new(ErrorCode::Unsupported, message));
    if PICTURES.iter().any(|signature| bytes.starts_with(signature)) {
        return refuse(
            "This is a picture, and only text can be read. Type the digits into the grid, or paste them as text.",
        );
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return refuse(
            "This is an archive or a spreadsheet file. Copy the cells and paste them, or save them as CSV.",
        );
    }
    let zeros_at =
        |offset: usize| bytes.iter().skip(offset).step_by(2).take(64).filter(|&&byte| byte == 0).count();
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros_at(1) > 16 => u16::from_le_bytes,
        _ if zeros_at(0) > 16 => u16::from_be_bytes,
        _ => return Ok(std::str::from_utf8(bytes).map_or_else(|_| legacy(bytes), str::to_owned)),
    };
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    Ok(String::from_utf16_lossy(&units))
}

/// Old Windows text. Outside ASCII only its ellipsis, dash and spaces matter to a puzzle.
fn legacy(bytes: &[u8]) -> String {
    let character = |&byte: &u8| match byte {
        0x85 => '…',
        0x96 => '–',
        _ => char::from(byte),
    };
    bytes.iter().map(character).collect()
}
