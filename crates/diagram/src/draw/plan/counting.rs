//! The big counts. A dozen outlined houses would be a blur, so each candidate's badge says where it is
//! counted, and a house is outlined only while a sentence is about it.

use lens_model::argument::exocet::{BASE, FIRST_DIGIT, TARGETS};
use lens_model::argument::{Balance, Exocet, Fireworks};
use lens_model::{CellSet, HouseKind, HouseSet, Member};

use super::Plan;
use crate::draw::badge::{Badge, Form};
use crate::focus::{Focus, Light};

const COVER: usize = 1;

impl Plan<'_> {
    pub(super) fn balance(&mut self, balance: &Balance, focus: &Focus) {
        let body = balance.body(self.position);
        let mut told = HouseSet::EMPTY;
        for &cover in &balance.cover {
            let (form, color, meaning) = match cover.house().map(|house| house.kind()) {
                Some(HouseKind::Row) => (Form::Round, 0, "counted in its row"),
                Some(HouseKind::Column) => (Form::Class(1), 1, "in its column"),
                Some(HouseKind::Box) => (Form::Shield, 3, "in its box"),
                None => (Form::Class(0), 4, "in its cell"),
            };
            let options = self.position.options(cover);
            self.pattern
                .push((body & options, Badge { form, ..Badge::soft(self.palette.set(color), meaning) }));
            if let Member::House(_, house) = cover
                && (balance.crossing_houses().is_some() || !(options & focus.lit_targets).is_empty())
            {
                told.insert(house);
            }
        }
        self.regions[COVER].areas.truncate(1);
        self.regions[COVER].areas.extend(told.iter().map(|house| house.cells()));
        if self.regions[COVER].cells().is_empty() {
            self.regions.pop();
        }
    }

    pub(super) fn fireworks(&mut self, fireworks: &Fireworks) {
        self.badge_base();
        self.regions[COVER].areas = vec![fireworks.tips];
        self.regions[COVER].label = "tip";
        let corner = self.outline(fireworks.corner.into(), self.palette.weak, "used up", COVER);
        (corner.label, corner.is_cover) = ("corner", true);
    }

    pub(super) fn exocet(&mut self, exocet: &Exocet, focus: &Focus) {
        let palette = self.palette;
        self.regions.clear();
        let twin = exocet.twin.as_deref().map(|twin| (twin, self.step.graph.sets.len() - 2));
        let mut inside = CellSet::EMPTY;
        for (half, base) in [(exocet, BASE)].into_iter().chain(twin) {
            let (targets, is_twin) = (CellSet::of(&half.targets), usize::from(base != BASE));
            self.outline(half.base, palette.strong, "", base).label = ["base", "base 2"][is_twin];
            self.outline(targets, palette.set(0), "", base + 1).label = ["target", "target 2"][is_twin];
            inside |= half.base | targets;
        }
        let band =
            exocet.base.shared_houses().first().map_or(CellSet::EMPTY, |line| line.crossings().cells());
        let outside = exocet.cross_lines.cells() - band;
        self.outline(outside, palette.set(1), "cross-lines outside the band", TARGETS);
        let being_told =
            (FIRST_DIGIT..).zip(exocet.all_confinements()).find(|it| focus.sets[it.0] == Light::Lit);
        let mut digits = self.position.marks_in(exocet.base | twin.map_or(CellSet::EMPTY, |it| it.0.base));
        if let Some((set, confinement)) = being_told {
            digits = confinement.digit.into();
            for house in confinement.holding {
                self.outline(house.cells(), palette.weak, "can take one", set).is_cover = true;
            }
        }
        self.pattern.push((
            self.position.select(digits, inside | outside),
            Badge::soft(palette.strong, "base digit"),
        ));
    }
}
