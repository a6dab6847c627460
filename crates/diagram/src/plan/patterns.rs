//! Arguments without links, whose cells and digits are the whole picture.

use lens_messages::term;
use lens_model::argument::{Bend, Single};
use lens_model::graph::SetRole;
use lens_model::{CellSet, House, Member, Position};

use super::{Plan, Region};
use crate::pen::{Badge, Edge, Form};

/// The large digits that rule out the single's other options.
pub(crate) fn blockers_of(single: &Single, position: &Position) -> CellSet {
    let (placed, mut blockers) = (position.placed(), CellSet::EMPTY);
    match single.member {
        Member::Cell(cell) => {
            for group in placed.groups() {
                blockers |= (group.cells & cell.peers()).first().map_or(CellSet::EMPTY, CellSet::from);
            }
        }
        Member::House(digit, house) => {
            let mut shut_out = (house.cells() & position.open()) - position.places(digit);
            while let Some(best) = placed[digit]
                .iter()
                .filter(|it| it.peers().meets(shut_out))
                .max_by_key(|it| (it.peers() & shut_out).len())
            {
                blockers.insert(best);
                shut_out -= best.peers();
            }
        }
    }
    blockers
}

impl Plan<'_> {
    pub(super) fn single(&mut self, single: &Single) {
        self.blockers = blockers_of(single, self.position);
        self.involved = single.member.house().map_or(CellSet::EMPTY, House::cells);
    }

    pub(super) fn badge_base(&mut self) {
        if let Some(base) = self.step.graph.sets.first() {
            self.pattern.push((
                base.candidates(self.position),
                Badge::soft(self.palette.strong, term!(legend_can_fill_it).text()),
            ));
        }
    }

    pub(super) fn fish(&mut self) {
        self.badge_base();
        self.call(SetRole::Base, term!(legend_base).text());
        self.call(SetRole::Cover, term!(legend_cover).text());
    }

    /// The line and its digits take the colour of the set in the line, and likewise for the box.
    pub(super) fn sue_de_coq(&mut self, bend: &Bend) {
        let position = self.position;
        let Some(cover) = self.regions.pop() else { return };
        self.regions[0].color = self.palette.strong;
        let in_crossing = position.select(position.marks_in(bend.pivot), bend.pivot);
        let either = Badge::soft(self.palette.grey(70), term!(legend_digit_of_both).text());
        self.pattern.push((in_crossing, either));
        let sides = [
            (term!(legend_line).text(), term!(legend_line_digit).text(), Form::Round),
            (term!(legend_box).text(), term!(legend_box_digit).text(), Form::Shield),
        ];
        for (side, (house, meaning, form)) in sides.into_iter().enumerate() {
            let (arm, color) = (bend.arms[side], self.palette.set(side));
            let digits = position.marks_in(arm);
            let its_alone = digits - position.marks_in(bend.arms[1 - side]);
            let marks = position.select(digits, arm) | position.select(its_alone, bend.pivot);
            self.pattern.push((marks, Badge { form, ..Badge::soft(color, meaning) }));
            self.regions[side + 1].color = color;
            self.regions.push(Region {
                areas: vec![bend.houses[side].cells()],
                color,
                meaning: house,
                edge: [Edge::Dashed, Edge::FinelyDashed][side],
                ..cover
            });
        }
    }
}
