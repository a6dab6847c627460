//! What the player has asked to see, apart from any step: highlights, hints, mistakes and the cursor.

use lens_model::graph::LinkKind;
use lens_model::support::sorted_by_key;
use lens_model::{CandidateSet, Cell, CellSet, Digit, DigitSet, House};

use super::Artist;
use crate::focus::Light;
use crate::geometry::cell_rect;
use crate::outline::outlines;
use crate::{Color, Highlight};

impl Artist<'_> {
    pub(super) fn highlighted_marks(&self) -> CandidateSet {
        match self.view.highlight {
            Some(Highlight::Digit(digit) | Highlight::Links(digit)) => {
                digit.among(self.position.places(digit)).into()
            }
            Some(Highlight::Bivalue) => self.position.select(DigitSet::ALL, self.position.cells_with(2)),
            None => CandidateSet::EMPTY,
        }
    }

    pub(super) fn shade(&mut self, cells: impl IntoIterator<Item = Cell>, color: Color) {
        for cell in cells {
            self.scene.rect(cell_rect(cell), 0.0).fill(color);
        }
    }

    pub(super) fn shade_aids(&mut self) {
        let (view, palette) = (self.view, self.palette);
        self.shade(self.highlighted_marks().cells(), palette.highlight.faded(20));
        if let Some(Highlight::Digit(digit) | Highlight::Links(digit)) = view.highlight {
            self.shade(self.position.placed()[digit], palette.ink.faded(10));
        }
        self.shade(view.hinted.iter().copied(), palette.placed.faded(14));
        self.shade(view.faulty.iter().copied(), palette.removed.faded(14));
    }

    pub(super) fn outline_aids(&mut self) {
        let (view, palette) = (self.view, self.palette);
        for (cells, color, dash) in
            [(&view.hinted, palette.placed, Some([3.0, 9.0])), (&view.faulty, palette.removed, None)]
        {
            for (_, outline) in outlines(cells.iter().copied().collect(), 3.0) {
                self.scene.path(outline).stroke(color, 4.0).dash(dash);
            }
        }
        if let Some(cursor) = view.cursor {
            self.scene.rect(cell_rect(cursor).inset(-1.0), 8.0).stroke(palette.ink, 5.0);
        }
    }

    pub(super) fn highlighted_links(&mut self) {
        let Some(Highlight::Links(digit)) = self.view.highlight else { return };
        let places = House::all().map(|house| self.position.places(digit) & house.cells());
        let mut pairs = sorted_by_key(places, |&pair| pair);
        pairs.dedup();
        for (a, b) in pairs.into_iter().filter_map(CellSet::pair) {
            let route = self.routes.between([a, b].map(|cell| Digit::at(digit, cell)));
            if let Some((line, ..)) = route.drawn(1.0, 0.0) {
                let stroke = self.link_stroke(LinkKind::Strong, Light::Full);
                self.scene.path(line).stroke(stroke.color, stroke.width);
            }
        }
    }
}
