//! The empty rows and columns that a spreadsheet leaves around a grid.

/// Cuts the items down to the nine that are the grid, if the empty ones at the two ends leave no doubt.
pub(super) fn trim<T>(items: &mut Vec<T>, is_empty: &[bool]) {
    if let Some((earliest, latest)) = starts(is_empty)
        && earliest == latest
    {
        items.drain(..earliest);
        items.truncate(9);
    }
}

/// Whether the grid could start in more than one place.
pub(super) fn leaves_doubt(is_empty: &[bool]) -> bool {
    starts(is_empty).is_some_and(|(earliest, latest)| earliest < latest)
}

/// The earliest and the latest place where nine items take in all that are not empty.
fn starts(is_empty: &[bool]) -> Option<(usize, usize)> {
    let excess = is_empty.len().checked_sub(9)?;
    let leading = is_empty.iter().take_while(|&&empty| empty).count();
    let trailing = is_empty.iter().rev().take_while(|&&empty| empty).count();
    Some((excess.saturating_sub(trailing), leading.min(excess)))
}
