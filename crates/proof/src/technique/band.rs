use std::str::FromStr;

use lens_messages::{Arg, Message, msg, term};
use serde::{Deserialize, Serialize};

/// How hard a technique is, and so how hard a puzzle that needs it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Band {
    /// Singles.
    Easy,
    /// Intersections and subsets.
    Medium,
    /// Basic fish, short wings and uniqueness.
    Hard,
    /// Finned fish, colouring, and X- and XY-Chains.
    Expert,
    /// Almost locked sets, exclusions and general chains.
    Master,
    /// The big counting patterns, and the last resorts.
    Extreme,
}

impl Band {
    /// Easiest first.
    pub const ALL: [Self; 6] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// Its name in options and JSON, which `parse` reads back.
    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master", "extreme"][self as usize]
    }

    /// Its name for people, in the chosen language.
    pub fn name(self) -> &'static str {
        let name = match self {
            Self::Easy => term!(band_easy),
            Self::Medium => term!(band_medium),
            Self::Hard => term!(band_hard),
            Self::Expert => term!(band_expert),
            Self::Master => term!(band_master),
            Self::Extreme => term!(band_extreme),
        };
        name.text()
    }
}

impl FromStr for Band {
    type Err = Message;

    fn from_str(id: &str) -> Result<Self, Message> {
        let unknown = || msg!(unknown_band, id = id.to_owned(), bands = Arg::list(Self::ALL.map(Self::id)));
        Self::ALL.into_iter().find(|band| band.id() == id).ok_or_else(unknown)
    }
}
