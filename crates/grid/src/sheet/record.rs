//! Markup as plain data, for JavaScript and JSON.

use lens_messages::{Message, msg};
use serde::{Deserialize, Serialize};

use super::{Arrow, Highlights, Label, Markup, Paint};
use crate::breach::MOST_ARROWS;
use crate::{Candidate, Cell, DigitSet};

/// A person's colours, arrows, labels and highlights. They prove nothing.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Markup"))]
#[serde(default)]
pub struct MarkupRecord {
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Painted>>", optional))]
    colors: Vec<Painted>,
    /// At most 100.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Arrow>>", optional))]
    arrows: Vec<Arrow>,
    /// Each is a cell such as "r3c4", and its label.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<(String, Label)>>", optional))]
    labels: Vec<(Cell, Label)>,
    #[cfg_attr(feature = "typescript", ts(as = "Option<Highlights>", optional))]
    highlights: Highlights,
}

/// What has one colour.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Painted {
    paint: Paint,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
    cells: Vec<Cell>,
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Candidate>>", optional))]
    marks: Vec<Candidate>,
}

impl From<Markup> for MarkupRecord {
    fn from(markup: Markup) -> Self {
        let used = markup.painted().filter(|(_, cells, marks)| !cells.is_empty() || !marks.is_empty());
        let listed = used.map(|(paint, cells, marks)| Painted {
            paint,
            cells: cells.iter().collect(),
            marks: marks.iter().collect(),
        });
        let colors = listed.collect();
        Self { colors, arrows: markup.arrows, labels: markup.labels, highlights: markup.highlights }
    }
}

impl TryFrom<MarkupRecord> for Markup {
    type Error = Message;

    fn try_from(record: MarkupRecord) -> Result<Self, Message> {
        let mut markup = Self::default();
        for Painted { paint, cells, marks } in record.colors {
            // Painting a thing again would take its colour off.
            let (old_cells, old_marks) = (markup.cells[paint.index()], markup.marks[paint.index()]);
            markup.paint_cells(cells.into_iter().filter(|&cell| !old_cells.contains(cell)).collect(), paint);
            markup.paint_marks(marks.into_iter().filter(|&mark| !old_marks.contains(mark)).collect(), paint);
        }
        for arrow in record.arrows {
            if !markup.arrows.contains(&arrow) && !markup.toggle_arrow(arrow) {
                return Err(msg!(arrow_limit, most = MOST_ARROWS));
            }
        }
        record.labels.iter().for_each(|(cell, label)| markup.label((*cell).into(), label));
        let digits: DigitSet = record.highlights.digits.iter().copied().collect();
        markup.highlights = Highlights { digits: digits.iter().collect(), ..record.highlights };
        Ok(markup)
    }
}
