//! Fish. Each of n base houses needs the digit. If all their places lie in n cover houses, those n
//! digits are the only ones the cover houses can hold, so every other place in the cover is false.
//!
//! A fin is a base place outside the cover, or (an endo fin) one that two base houses share. Either
//! a fin is true or the fish is, so a finned fish removes only places that also see every fin.

use lens_model::Technique::*;
use lens_model::graph::{Graph, NodeRole, SetRole};
use lens_model::proving::Proof;
use lens_model::{
    Cell, CellSet, Conclusions, Digit, House, HouseKind, HouseSet, Member, Technique, TechniqueSet, Variant,
};

use super::tight::each_tight_group;
use crate::findings::{Findings, Size};
use crate::survey::Survey;

const LARGEST: usize = 4;
const BASIC: [Technique; 3] = [XWing, Swordfish, Jellyfish];
const FINNED: [Technique; 3] = [FinnedXWing, FinnedSwordfish, FinnedJellyfish];
const ORIENTATIONS: [(HouseSet, HouseSet); 2] =
    [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)];

pub(super) fn basic(survey: &Survey, findings: &mut Findings) {
    for digit in Digit::all().filter(|&digit| !survey.unreachable(digit).is_empty()) {
        let places = survey.position.places(digit);
        for (lines, across) in ORIENTATIONS {
            let crossed = |line: House| {
                (places & line.cells()).iter().map(|cell| cell.houses() & across).collect::<HouseSet>()
            };
            for size in 2..=LARGEST {
                each_tight_group(lines.iter().map(|line| (line, crossed(line))), size, |base, cover| {
                    Fish { digit, places, base: base.collect(), cover }.offer(findings);
                });
            }
        }
    }
}

pub(super) fn finned(survey: &Survey, findings: &mut Findings) {
    ORIENTATIONS.into_iter().for_each(|(bases, covers)| hunt(survey, findings, bases, covers));
}

pub(super) fn complex(survey: &Survey, findings: &mut Findings) {
    for (bases, covers) in ORIENTATIONS {
        hunt(survey, findings, bases | HouseSet::BOXES, covers | HouseSet::BOXES);
    }
    if findings.wanted.contains(MutantFish) {
        hunt(survey, findings, HouseSet::ALL, HouseSet::ALL);
    }
}

/// Works back from each place that could go. Were it true, its peers would be false; a fish is n
/// houses whose other places are then apart from each other, and fit in only n - 1 houses.
fn hunt(survey: &Survey, findings: &mut Findings, bases: HouseSet, covers: HouseSet) {
    for digit in Digit::all() {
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
            Fish { digit: self.digit, places: self.places, base, cover: others.with(last) }.offer(findings);
        }
    }
}

struct Fish {
    digit: Digit,
    places: CellSet,
    base: HouseSet,
    cover: HouseSet,
}

/// The cells that lie in two or more of the houses.
fn shared_cells(houses: HouseSet) -> CellSet {
    houses.pairs().map(|(a, b)| a.cells() & b.cells()).collect()
}

impl Fish {
    fn body(&self) -> CellSet {
        self.places & self.base.cells()
    }

    fn fins(&self) -> CellSet {
        (self.body() - self.cover.cells()) | (self.places & shared_cells(self.base))
    }

    fn victims(&self) -> CellSet {
        let excess = (self.cover.cells() - self.base.cells()) | shared_cells(self.cover);
        self.places & excess & self.fins().common_peers()
    }

    fn fits(&self) -> TechniqueSet {
        let lies_in = |extra: HouseSet| {
            ORIENTATIONS.iter().any(|&(lines, across)| {
                self.base.is_subset(lines | extra) && self.cover.is_subset(across | extra)
            })
        };
        let sized = if self.fins().is_empty() { BASIC } else { FINNED }[self.base.len() - 2];
        match (lies_in(HouseSet::EMPTY), lies_in(HouseSet::BOXES)) {
            (true, _) => sized.into(),
            (_, true) => FrankenFish.into(),
            _ => MutantFish.into(),
        }
    }

    fn offer(&self, findings: &mut Findings) {
        let victims = self.digit.among(self.victims());
        // Houses count for more than cells here, so that the smaller fish wins.
        let size = Size::of_cells(81 * self.base.len() + self.body().len());
        findings.offer(self.fits(), Conclusions::removing(victims), size, |_| self.proof());
    }

    fn proof(&self) -> Proof {
        let fins = self.fins();
        let mut graph = Graph::default();
        let base = graph.add_set(SetRole::Base, Member::of_houses([self.digit], self.base));
        graph.add_set(SetRole::Cover, Member::of_houses([self.digit], self.cover));
        let nodes: Vec<usize> =
            fins.iter().map(|fin| graph.add_node(self.digit.at(fin), None, NodeRole::Fin)).collect();
        graph.add_cause(self.digit.among(self.victims()), &nodes, &[base]);
        let thin =
            |house: House| house.kind() != HouseKind::Box && ((self.body() - fins) & house.cells()).len() < 2;
        let variant = if self.base.iter().any(thin) { Variant::Sashimi } else { Variant::Finned };
        graph.into_proof((!fins.is_empty()).then_some(variant))
    }
}
