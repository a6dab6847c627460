//! What the player has asked to see, apart from any step: highlights, hints, mistakes and the cursor.

use itertools::Itertools;
use lens_messages::term;
use lens_model::graph::LinkKind;
use lens_model::{CandidateSet, Cell, CellSet, Digit, DigitSet, House};

use super::Artist;
use crate::focus::Light;
use crate::geometry::{DISC, around};
use crate::pen::{Edge, Sample};
use crate::{Color, Highlight};

/// What the view and the markup pick out between them.
#[derive(Clone, Copy)]
struct Picked {
    digits: DigitSet,
    linked: DigitSet,
    bivalue: CellSet,
}

impl Artist<'_> {
    /// A plain picture keeps green for the answer.
    fn hint_color(&self) -> Color {
        if self.view.plain { self.palette.strong } else { self.palette.placed }
    }

    fn picked(&self) -> Picked {
        let highlights = self.markup.highlights();
        let mut digits: DigitSet = highlights.digits.iter().copied().collect();
        let mut linked = if highlights.links { digits } else { DigitSet::EMPTY };
        let mut bivalue = highlights.bivalue;
        match self.view.highlight {
            Some(Highlight::Digit(digit)) => digits.insert(digit),
            Some(Highlight::Links(digit)) => linked.insert(digit),
            Some(Highlight::Bivalue) => bivalue = true,
            None => {}
        }
        Picked {
            digits: digits | linked,
            // Two notes of a digit in a house make a strong link only if no other was left out.
            linked: if self.face.is_complete { linked } else { DigitSet::EMPTY },
            bivalue: if bivalue { self.face.bivalue() } else { CellSet::EMPTY },
        }
    }

    pub(super) fn highlighted_marks(&self) -> CandidateSet {
        let Picked { digits, bivalue, .. } = self.picked();
        self.face.marks
            & (CandidateSet::product(digits, CellSet::ALL) | CandidateSet::product(DigitSet::ALL, bivalue))
    }

    pub(super) fn shade(&mut self, cells: impl IntoIterator<Item = Cell>, color: Color) {
        for cell in cells.into_iter().filter(|&cell| self.frame.cells.contains(cell)) {
            self.pen.scene.rect(self.frame.cell_rect(cell), 0.0).fill(color);
        }
    }

    pub(super) fn shade_aids(&mut self) {
        let (view, palette, Picked { digits, bivalue, .. }) = (self.view, self.palette, self.picked());
        let of_digits = CandidateSet::product(digits, CellSet::ALL);
        // One highlight shades its cells. Several would run together, so then each digit is marked itself.
        if digits.len() > 1 || (!digits.is_empty() && !bivalue.is_empty()) {
            self.shade(bivalue, palette.strong.faded(10));
            for picked in self.frame.among(self.face.marks & of_digits).iter() {
                self.pen
                    .scene
                    .rect(around(self.frame.mark(picked), DISC), 4.0)
                    .fill(palette.highlight.faded(50));
            }
        } else {
            self.shade(self.highlighted_marks().cells(), palette.highlight.faded(20));
        }
        self.shade((self.face.digits & of_digits).cells(), palette.ink.faded(10));
        self.shade(view.hinted.iter().copied(), self.hint_color().faded(14));
        self.shade(view.faulty.iter().copied().chain(self.face.clashes), palette.removed.faded(14));
        self.shade(self.activity.selected.iter().copied(), palette.strong.faded(9));
    }

    pub(super) fn outline_aids(&mut self, has_step: bool) {
        let (view, palette) = (self.view, self.palette);
        let selected = &self.activity.selected;
        for (cells, color, width, dash) in [
            (&view.hinted, self.hint_color(), 4.0, Some([3.0, 9.0])),
            (&view.faulty, palette.removed, 4.0, None),
            (selected, palette.strong, 5.5, None),
        ] {
            for (_, outline) in self.frame.outlines(CellSet::of(cells) & self.frame.cells, 3.0) {
                self.pen.scene.path(outline).stroke(color, width).dash(dash);
            }
        }
        if !view.faulty.is_empty() && has_step {
            self.pen.note(
                Sample::Region { color: palette.removed, edge: Edge::Solid },
                term!(legend_fails_here).text(),
            );
        }
        // A clash is underlined, so that it shows without its red.
        for cell in self.face.clashes & self.frame.cells {
            let bar = self.frame.cell_rect(cell).inset(-18.0);
            self.pen
                .scene
                .line((bar.x0 + 10.0, bar.y1), (bar.x1 - 10.0, bar.y1))
                .stroke(palette.removed, 4.0);
        }
        for ringed in self.frame.among(self.activity.ringed.iter().copied().collect()).iter() {
            self.pen
                .scene
                .rect(around(self.frame.mark(ringed), DISC + 1.5), DISC + 1.5)
                .stroke(palette.placed, 3.0);
        }
        if let Some(cursor) = view.cursor.filter(|&cell| self.frame.cells.contains(cell)) {
            self.pen.scene.rect(self.frame.cell_rect(cursor).inset(-1.0), 8.0).stroke(palette.ink, 5.0);
        }
    }

    pub(super) fn highlighted_links(&mut self) {
        let stroke = self.pen.link_stroke(LinkKind::Strong, Light::Full);
        for digit in self.picked().linked {
            let pairs = House::all().filter_map(|house| (self.face.marks[digit] & house.cells()).pair());
            let pairs = pairs.filter(|&(a, b)| CellSet::of(&[a, b]).is_subset(self.frame.cells));
            for (a, b) in pairs.sorted_by_cached_key(|(a, b)| b.index() * 81 + a.index()).dedup() {
                let route = self.routes.between([a, b].map(|cell| Digit::at(digit, cell)));
                if let Some((line, ..)) = route.drawn(1.0, 0.0) {
                    self.pen.scene.path(line).stroke(stroke.color, stroke.width);
                }
            }
        }
    }
}
