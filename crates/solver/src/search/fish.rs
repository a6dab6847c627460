//! Finds each [`Fish`]: the basic ones as tight groups of lines, the others from what they would remove.

use lens_model::Technique::MutantFish;
use lens_model::argument::Fish;
use lens_model::{Cell, CellSet, Digit, House, HouseSet};

use super::promising_digits;
use super::tight::each_tight_group;
use crate::findings::Findings;
use crate::size::Extent;
use crate::survey::Survey;

const LARGEST: usize = 4;

pub(super) fn basic(survey: &Survey, findings: &mut Findings) {
    for digit in promising_digits(survey, findings) {
        let places = survey.position.places(digit);
        for (lines, across) in Fish::ORIENTATIONS {
            let crossed = |line: House| {
                (places & line.cells()).iter().map(|cell| cell.houses() & across).collect::<HouseSet>()
            };
            for size in 2..=LARGEST {
                each_tight_group(lines.iter().map(|line| (line, crossed(line))), size, |base, cover| {
                    offer(Fish { digit, base: base.collect(), cover }, places, findings);
                });
            }
        }
    }
}

pub(super) fn finned(survey: &Survey, findings: &mut Findings) {
    Fish::ORIENTATIONS.into_iter().for_each(|(bases, covers)| hunt(survey, findings, bases, covers));
}

pub(super) fn complex(survey: &Survey, findings: &mut Findings) {
    for (bases, covers) in Fish::ORIENTATIONS {
        hunt(survey, findings, bases | HouseSet::BOXES, covers | HouseSet::BOXES);
    }
    if findings.wanted.contains(MutantFish) {
        hunt(survey, findings, HouseSet::ALL, HouseSet::ALL);
    }
}

/// Works back from each place that could go. Were it true, its peers would be false; a fish is n
/// houses whose other places are then apart from each other, and fit in only n - 1 houses.
fn hunt(survey: &Survey, findings: &mut Findings, bases: HouseSet, covers: HouseSet) {
    for digit in promising_digits(survey, findings) {
        let places = survey.position.places(digit);
        for victim in survey.unreachable(digit) {
            let open = (bases - victim.houses()).iter().filter(|house| house.cells().meets(places)).collect();
            let hunt = Hunt { digit, places, victim, left: places - victim.peers(), covers };
            hunt.grow(HouseSet::EMPTY, open, findings);
        }
    }
}

struct Hunt {
    digit: Digit,
    places: CellSet,
    victim: Cell,
    /// The places that the victim does not see.
    left: CellSet,
    covers: HouseSet,
}

impl Hunt {
    fn grow(&self, base: HouseSet, mut open: HouseSet, findings: &mut Findings) {
        if let Some(others) = self.too_tight(base) {
            // Any larger base would only carry this one along.
            return self.offer(base, others, findings);
        }
        let used = base.cells() & self.left;
        while let Some(house) = open.first().filter(|_| base.len() < LARGEST) {
            open.remove(house);
            if !house.cells().meets(used) {
                self.grow(base.with(house), open, findings);
            }
        }
    }

    /// `spare` houses or fewer, none of them in `base`, that hold all of `cells`.
    fn cover(&self, cells: CellSet, base: HouseSet, spare: usize) -> Option<HouseSet> {
        let Some(cell) = cells.first() else { return Some(HouseSet::EMPTY) };
        let spare = spare.checked_sub(1)?;
        let choices = (cell.houses() & self.covers) - base;
        choices.iter().find_map(|house| Some(self.cover(cells - house.cells(), base, spare)?.with(house)))
    }

    fn too_tight(&self, base: HouseSet) -> Option<HouseSet> {
        self.cover(base.cells() & self.left, base, base.len().checked_sub(1)?)
    }

    fn offer(&self, base: HouseSet, others: HouseSet, findings: &mut Findings) {
        let holds_smaller = base.iter().any(|house| self.too_tight(base.without(house)).is_some());
        if others.is_empty() || others.len() + 1 < base.len() || holds_smaller {
            return;
        }
        let uncovered = (base.cells() & self.places) - others.cells();
        for last in (self.victim.houses() & self.covers).iter().filter(|house| house.cells().meets(uncovered))
        {
            offer(Fish { digit: self.digit, base, cover: others.with(last) }, self.places, findings);
        }
    }
}

/// `places` are all those of the fish's digit.
fn offer(fish: Fish, places: CellSet, findings: &mut Findings) {
    let size = || Extent::Fish { houses: fish.base.len(), places: (places & fish.base.cells()).len() }.into();
    findings.offer_pattern(&fish, size);
}
