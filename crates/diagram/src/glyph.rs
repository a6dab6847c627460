//! Outlines from the Inter typeface (SIL Open Font License), extracted when the crate is built.

/// One character's outline, so that no painter needs a font.
pub struct Glyph {
    /// The same character always has the same outline.
    pub character: char,
    advance: u8,
    /// Half way across its ink.
    middle: u8,
    /// SVG path data, with the baseline at 0 and y pointing down.
    pub path: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/glyphs.rs"));

/// The height of digits and capitals, as a share of the font size.
pub(crate) const CAP_HEIGHT: f64 = 0.727;

impl Glyph {
    pub(crate) fn of(character: char) -> Option<&'static Self> {
        GLYPHS.iter().find(|glyph| glyph.character == character)
    }

    pub(crate) fn advance(&self, size: f64) -> f64 {
        f64::from(self.advance) * size / UNITS_PER_EM
    }

    pub(crate) fn middle(&self, size: f64) -> f64 {
        f64::from(self.middle) * size / UNITS_PER_EM
    }
}

pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    text.chars().filter_map(Glyph::of).map(|glyph| glyph.advance(size)).sum()
}
