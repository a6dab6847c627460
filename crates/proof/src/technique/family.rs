use lens_messages::{Term, term};
use serde::Serialize;

/// Techniques that argue alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Family {
    /// A cell or a house with one option left.
    Singles,
    /// A digit confined to where a box meets a line.
    Intersections,
    /// n cells of a house that use up n digits.
    Subsets,
    /// n houses that use up a digit in n others.
    Fish,
    /// Chains of two strong links on one digit.
    #[serde(rename = "Single digit")]
    SingleDigit,
    /// Strong links spread in two colours.
    Colouring,
    /// Patterns that would allow a second solution.
    Uniqueness,
    /// From XY-Wing up: n cells with n digits, in two houses.
    #[serde(rename = "Bent subsets")]
    BentSubsets,
    /// Chains of three strong links, named by their shape.
    #[serde(rename = "Letter wings")]
    LetterWings,
    /// Alternating chains of any length.
    Chains,
    /// Arguments from n cells with n + 1 digits.
    #[serde(rename = "Almost locked sets")]
    AlmostLockedSets,
    /// Tables of what a few cells could hold together.
    Exclusion,
    /// All the ways to place one digit.
    Templates,
    /// Following suppositions, and guessing.
    #[serde(rename = "Last resorts")]
    LastResorts,
    /// Patterns that could not be filled at all, so that one of their guardians is true.
    #[serde(rename = "Impossible patterns")]
    ImpossiblePatterns,
    /// Several digits in several houses, counted against the room that they have.
    Counting,
}

impl Family {
    /// Its name in JSON, such as `bent-subsets`, which no language changes.
    pub fn id(self) -> &'static str {
        self.term().id().trim_start_matches("family-")
    }

    /// Its name for people, in the chosen language.
    pub fn name(self) -> &'static str {
        self.term().text()
    }

    fn term(self) -> Term {
        match self {
            Self::Singles => term!(family_singles),
            Self::Intersections => term!(family_intersections),
            Self::Subsets => term!(family_subsets),
            Self::Fish => term!(family_fish),
            Self::SingleDigit => term!(family_single_digit),
            Self::Colouring => term!(family_colouring),
            Self::Uniqueness => term!(family_uniqueness),
            Self::BentSubsets => term!(family_bent_subsets),
            Self::LetterWings => term!(family_letter_wings),
            Self::Chains => term!(family_chains),
            Self::AlmostLockedSets => term!(family_almost_locked_sets),
            Self::Exclusion => term!(family_exclusion),
            Self::Templates => term!(family_templates),
            Self::LastResorts => term!(family_last_resorts),
            Self::ImpossiblePatterns => term!(family_impossible_patterns),
            Self::Counting => term!(family_counting),
        }
    }
}
