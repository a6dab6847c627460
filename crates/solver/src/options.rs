use lens_model::{Family, TechniqueSet};
use serde::Deserialize;

/// Which deductions to look for.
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
}

impl Options {
    /// The options for just these techniques.
    pub fn only(techniques: impl Into<TechniqueSet>) -> Self {
        Self { techniques: Some(techniques.into()), ..Self::default() }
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
