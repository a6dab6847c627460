//! Why a picture was not read.

use std::fmt;

/// The largest picture that is read.
pub const MOST_PIXELS: u64 = 65_000_000;

/// The longest side of a straightened picture.
pub const LONGEST_SIDE: u32 = 4096;

/// A failure, which displays as a message for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The picture has more than [`MOST_PIXELS`].
    TooLarge,
    /// Nothing in the picture reads as a 9×9 sudoku.
    NoGrid,
    /// The grid has more than nine rows or columns.
    OtherSize,
    /// There are not four bytes for each pixel.
    BadPixels,
    /// The corners do not go round a convex shape in or near the picture.
    BadCorners,
    /// The side asked for is 0, or over [`LONGEST_SIDE`].
    BadSide,
}

impl Error {
    /// Which failure it is, for a catalogue of messages.
    pub fn id(self) -> &'static str {
        ["too-large", "no-grid", "other-size", "bad-pixels", "bad-corners", "bad-side"][self as usize]
    }

    /// The kind of failure, for programs.
    pub fn code(self) -> &'static str {
        match self {
            Self::TooLarge => "too-large",
            Self::NoGrid | Self::OtherSize => "no-grid",
            Self::BadPixels | Self::BadCorners | Self::BadSide => "option",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => {
                let megapixels = MOST_PIXELS / 1_000_000;
                write!(f, "This picture has more than {megapixels} megapixels. Crop it or make it smaller.")
            }
            Self::NoGrid => f.write_str(
                "No 9×9 sudoku was found in this picture. The whole grid must show, and other sizes are not read.",
            ),
            Self::OtherSize => f.write_str("The grid in this picture is larger than 9×9. Only 9×9 sudoku is read."),
            Self::BadPixels => f.write_str("A picture needs four bytes, RGBA, for each of its pixels."),
            Self::BadCorners => f.write_str("The four corners must go round the grid in order, without crossing."),
            Self::BadSide => write!(f, "The side must be a whole number from 1 to {LONGEST_SIDE}."),
        }
    }
}

impl std::error::Error for Error {}
