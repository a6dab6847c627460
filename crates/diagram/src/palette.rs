//! Colours. No meaning rests on colour alone: each also has its own line, fill or shape.

use lens_messages::{Message, msg};
use serde::Deserialize;

/// An sRGB colour, read and written as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String")]
pub struct Color {
    /// Red, green and blue.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub rgb: [u8; 3],
    /// In hundredths.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub opacity: u8,
}

impl Color {
    const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self { rgb: [red, green, blue], opacity: 100 }
    }

    /// See-through, at `percent` of its present strength.
    pub(crate) fn faded(self, percent: u8) -> Self {
        Self { opacity: (u16::from(self.opacity) * u16::from(percent) / 100) as u8, ..self }
    }

    /// The grey that is as bright.
    pub(crate) fn grey(self) -> Self {
        let [red, green, blue] = self.rgb.map(u32::from);
        Self { rgb: [((299 * red + 587 * green + 114 * blue) / 1000) as u8; 3], ..self }
    }

    /// A solid colour that is `percent` this one and the rest `other`.
    pub(crate) fn over(self, other: Self, percent: u8) -> Self {
        let (own, rest) = (u16::from(percent), u16::from(100 - percent));
        let channel =
            |i: usize| ((u16::from(self.rgb[i]) * own + u16::from(other.rgb[i]) * rest) / 100) as u8;
        Self { rgb: std::array::from_fn(channel), opacity: 100 }
    }
}

/// `#rrggbb`, without the opacity.
impl std::fmt::Display for Color {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }
}

impl TryFrom<String> for Color {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        digits
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| msg!(not_a_hex_colour))
    }
}

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Dark on white, as for print.
    #[default]
    Light,
    /// Light on near black.
    Dark,
}

/// The colours that a host may replace, each as `#rrggbb`. Tints are mixed from them.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Colors {
    /// The paper.
    pub background: Option<Color>,
    /// Digits and labels. Rules and receding marks are tints of it.
    pub text: Option<Color>,
    /// Strong links.
    pub strong: Option<Color>,
    /// Weak links.
    pub weak: Option<Color>,
    /// Eliminations.
    pub removed: Option<Color>,
}

pub(crate) struct Palette {
    pub paper: Color,
    pub ink: Color,
    pub strong: Color,
    pub weak: Color,
    pub removed: Color,
    pub placed: Color,
    pub highlight: Color,
    /// For fins, ways out and contradictions.
    pub odd: Color,
    /// For lettered sets and cases. Neighbours are far apart in hue, and purple comes first.
    /// The matrix in `web/src/ui/ui.css` has them too.
    sets: [Color; 6],
    /// A player's colours, after Okabe and Ito: pairs of a dark and a light one, and no red.
    pub paints: [Color; lens_model::Paint::COUNT],
}

impl Palette {
    pub const DARKEST: Color = Color::hex(0x11151c);

    pub fn new(theme: Theme, colors: Colors) -> Self {
        let [paper, ink, strong, weak, removed, placed, highlight, odd, sets @ ..] = match theme {
            Theme::Light => [
                0xffffff, 0x1a202c, 0x1f55d0, 0xbd7400, 0xd11a32, 0x12803f, 0xf2c200, 0xc22f96, 0x8442d6,
                0x0a8560, 0x96501c, 0x56607a, 0x08799f, 0x667d10,
            ],
            Theme::Dark => [
                0x171c26, 0xe9edf4, 0x74a7ff, 0xf2b544, 0xff7483, 0x58d68a, 0xd9b31a, 0xf088d9, 0xbb91ff,
                0x3fd0a0, 0xe09a68, 0xa9b2c8, 0x56c5ec, 0xb2cc52,
            ],
        }
        .map(Color::hex);
        Self {
            paper: colors.background.unwrap_or(paper),
            ink: colors.text.unwrap_or(ink),
            strong: colors.strong.unwrap_or(strong),
            weak: colors.weak.unwrap_or(weak),
            removed: colors.removed.unwrap_or(removed),
            placed,
            highlight,
            odd,
            sets,
            paints: match theme {
                Theme::Light => [0x0060a8, 0xf0a818, 0x007a5a, 0xf0b4d4, 0x5c4a72, 0x8fd3f8],
                Theme::Dark => [0x3f9be6, 0xffc94d, 0x1fae86, 0xf7c6e0, 0xa08cb8, 0xc4ecff],
            }
            .map(Color::hex),
        }
    }

    /// `color` thinned to `percent` on the paper.
    pub fn tint(&self, color: Color, percent: u8) -> Color {
        color.over(self.paper, percent)
    }

    pub fn grey(&self, percent: u8) -> Color {
        self.tint(self.ink, percent)
    }

    /// Of a broad line that runs under the digits.
    pub fn thread(&self) -> Color {
        self.sets[4].faded(30)
    }

    pub fn set(&self, index: usize) -> Color {
        self.sets[index % self.sets.len()]
    }
}
