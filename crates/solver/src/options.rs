use lens_messages::msg;
use lens_model::{Error, ErrorCode, Family, TechniqueSet};
use serde::Deserialize;

/// Which deductions to look for, and how to choose among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Options {
    /// Only these, each searched even when an easier one applies. By default every technique is
    /// enabled, and a last resort is searched only when nothing simpler applies.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<lens_model::Technique>>"))]
    pub techniques: Option<TechniqueSet>,
    /// Never these.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<lens_model::Technique>>"))]
    pub without: Option<TechniqueSet>,
    /// False leaves out the techniques that assume a single solution.
    pub uniqueness: Option<bool>,
    /// The most steps to return.
    pub limit: Option<usize>,
    /// For `solve`. The easiest by default.
    pub aim: Option<Aim>,
    /// For `find_steps`: adds each step's `outlook`.
    pub outlook: Option<bool>,
}

impl Options {
    /// The options for just these techniques.
    pub fn only(techniques: impl Into<TechniqueSet>) -> Self {
        Self { techniques: Some(techniques.into()), ..Self::default() }
    }

    /// The options for that path, with every technique.
    pub fn aiming(aim: Aim) -> Self {
        Self { aim: Some(aim), ..Self::default() }
    }

    pub(crate) fn enabled(&self) -> TechniqueSet {
        let chosen = self.techniques.unwrap_or(TechniqueSet::ALL) - self.without.unwrap_or_default();
        if self.uniqueness == Some(false) {
            chosen - TechniqueSet::in_family(Family::Uniqueness)
        } else {
            chosen
        }
    }
}

/// Which of a puzzle's many paths to take. Each has no more hard steps than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// Always the easiest technique.
    #[default]
    Easiest,
    /// Few hard steps, none above the band of the puzzle's rating, and none that the rest can do without.
    Lean,
    /// The fewest hard steps found. It takes a last resort only if the easiest path needs one.
    Shortest,
}

impl std::str::FromStr for Aim {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let unknown = || msg!(unknown_aim, id = id.to_owned());
        let named = [("easiest", Self::Easiest), ("lean", Self::Lean), ("shortest", Self::Shortest)];
        let found = named.into_iter().find_map(|(name, aim)| (name == id).then_some(aim));
        found.ok_or_else(|| Error::new(ErrorCode::Option, unknown()))
    }
}
