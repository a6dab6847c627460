//! The bytes of a file as text.

use infer::{archive, image};
use lens_messages::msg;
use lens_model::{Error, ErrorCode};

type Signature = fn(&[u8]) -> bool;

// Listed one by one, because some that `infer` knows are no more than letters or digits that a puzzle file
// may start with.
const PICTURES: [Signature; 6] =
    [image::is_png, image::is_jpeg, is_gif, image::is_webp, image::is_tiff, archive::is_pdf];
const ARCHIVES: [Signature; 3] = [archive::is_zip, archive::is_gz, archive::is_7z];

/// Reads UTF-8, or the UTF-16 that a byte order mark announces, and drops NULs.
///
/// Any other byte becomes U+FFFD, which [`parse`](crate::parse) refuses inside a grid.
pub fn decode_text(bytes: &[u8]) -> Result<String, Error> {
    expect_text(bytes)?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    Ok(text.replace('\0', ""))
}

/// Refuses a picture or an archive by name. A file's first kilobyte is enough.
pub fn expect_text(head: &[u8]) -> Result<(), Error> {
    let message = if image::is_heif(head) {
        msg!(heic_picture)
    } else if PICTURES.iter().any(|fits| fits(head)) {
        msg!(picture_not_text)
    } else if ARCHIVES.iter().any(|fits| fits(head)) {
        msg!(archive_not_text)
    } else {
        return Ok(());
    };
    Err(Error::new(ErrorCode::Unsupported, message))
}

/// A version number follows, which tells it from a title such as "GIFT".
fn is_gif(head: &[u8]) -> bool {
    image::is_gif(head) && head.get(3).is_some_and(u8::is_ascii_digit)
}
