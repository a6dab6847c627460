//! A sheet of exercises or whole puzzles with its answer key, as one page of HTML to print.

mod layout;
mod tasks;

use lens_messages::msg;
use lens_model::{Band, Error, ErrorCode, Technique, TechniqueSet};
use serde::Deserialize;

const MOST_TASKS: usize = 60;
const MOST_ON_A_PAGE: usize = 6;

/// The size of a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// What to put on a worksheet. The same request always gives the same one within a release.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "camelCase")]
pub struct WorksheetRequest {
    /// They take turns, and each task names its own.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Technique>>"))]
    pub techniques: Option<TechniqueSet>,
    /// In place of those.
    pub band: Option<Band>,
    /// Whole puzzles, and not single steps to find.
    pub whole_puzzles: Option<bool>,
    /// From 1 to 60. By default, one page of them.
    pub count: Option<usize>,
    /// From 1 to 6, and 4 by default.
    pub per_page: Option<usize>,
    /// A4 by default.
    pub paper: Option<Paper>,
    /// Any number.
    pub seed: Option<u32>,
}

/// Deals the tasks and writes them out, in black and white, with the answers on pages of their own.
///
/// ```
/// use lens_model::Technique;
/// use lens_stories::{WorksheetRequest, worksheet};
///
/// let request = WorksheetRequest { techniques: Some(Technique::XWing.into()), count: Some(2), ..Default::default() };
/// assert_eq!(worksheet(&request)?.matches("<svg").count(), 4);
/// # Ok::<(), lens_model::Error>(())
/// ```
pub fn worksheet(request: &WorksheetRequest) -> Result<String, Error> {
    let per_page = request.per_page.unwrap_or(4);
    let count = request.count.unwrap_or(per_page);
    let techniques: Vec<Technique> = request.techniques.unwrap_or_default().iter().collect();
    if techniques.is_empty() == request.band.is_none() {
        return Err(Error::new(ErrorCode::Option, msg!(worksheet_needs_subject)));
    }
    if !(1..=MOST_ON_A_PAGE).contains(&per_page) || !(1..=MOST_TASKS).contains(&count) {
        return Err(Error::new(
            ErrorCode::Option,
            msg!(worksheet_size, most = MOST_TASKS, page = MOST_ON_A_PAGE),
        ));
    }
    let deal = |place: usize| {
        // Far apart, so that sheets with neighbouring seeds share no task.
        let seed =
            request.seed.unwrap_or_default().wrapping_mul(MOST_TASKS as u32).wrapping_add(place as u32);
        let technique = techniques.get(place % techniques.len().max(1)).copied();
        let deal = if request.whole_puzzles == Some(true) { tasks::puzzle } else { tasks::exercise };
        deal(technique, request.band, seed)
    };
    let tasks = (0..count).map(deal).collect::<Result<Vec<_>, _>>()?;
    Ok(layout::write(&tasks, per_page, request.paper.unwrap_or_default()))
}
