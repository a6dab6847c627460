//! The empty rows and columns that a spreadsheet leaves around a grid.

/// Cuts the items down to the nine that are the grid, if the empty ones at the two ends leave no doubt.
pub(super) fn trim<T>(items: &mut Vec<T>, is_empty: &[bool]) {
    let Some(excess) = items.len().checked_sub(9) else { return };
    let leading = is_empty.iter().take_while(|&&empty| empty).count();
    let trailing = is_empty.iter().rev().take_while(|&&empty| empty).count();
    let (earliest_start, latest_start) = (excess.saturating_sub(trailing), leading.min(excess));
    if earliest_start == latest_start {
        items.drain(..earliest_start);
        items.truncate(9);
    }
}
