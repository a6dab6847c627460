//! The Junior Exocet. Two base cells lie where a box crosses a line, and a target lies in each other box
//! of their band, out of their sight. Three cross-lines run across the band: one through each target,
//! and one through the third cell of the base's crossing.
//!
//! Say that a digit is in the base. Each cross-line still needs it. If its places in them outside the
//! band fit in one house fewer than that, some cross-line has it inside the band. There the base sees
//! every cell but the targets and their companions, and the companions lack it. So it is in a target.
//! The base's two digits are therefore the targets' two, and each [`Rule`] follows from that.

use super::Pattern;
use crate::graph::{Graph, SetRole};
use crate::{Conclusions, Proof, Technique, TechniqueSet};
use lens_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Member, Position};

/// A base, and the targets that take the same two digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exocet {
    /// Two cells of one box and one line.
    pub base: CellSet,
    /// One in each other box of the band.
    pub targets: [Cell; 2],
    /// The three lines across the band.
    pub cross_lines: HouseSet,
    /// One for each digit of the base.
    pub confinements: Vec<Confinement>,
    /// In a double exocet, a second one on the same cross-lines, whose base sees both of these targets.
    /// The two bases then take all of four digits between them.
    pub twin: Option<Box<Exocet>>,
}

/// Why a digit of the base must be in a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confinement {
    /// A digit of the base.
    pub digit: Digit,
    /// The cross-lines that still need it.
    pub needing: HouseSet,
    /// Fewer houses than that, which hold all its places there outside the band.
    pub holding: HouseSet,
}

/// A way in which an exocet removes candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The targets lose every digit that the base lacks.
    Targets,
    /// With the digit in this target, the other cross-lines would be short of room for it outside the band.
    Crowded(Cell, Digit),
    /// A digit in this target is in the base too, so the third box has it in the mirror cells, the only
    /// ones on neither line. The target loses the digits that they lack.
    Mirror(Cell),
    /// Only one mirror cell of this target can take its digit, and so loses all that it cannot be.
    LoneMirror(Cell),
    /// The base loses the digits that neither target can take.
    Base,
    /// The digit is certain to be in a base, so it is in a target, and the cross-lines use up the
    /// houses that hold it.
    Certain(Digit),
}

/// The fewest houses, and at most `most`, that hold all the cells. Lines `along` the band go first.
fn holding(cells: CellSet, along: HouseSet, most: usize) -> Option<HouseSet> {
    fn within(cells: CellSet, along: HouseSet, spare: usize) -> Option<HouseSet> {
        let Some(cell) = cells.first() else { return Some(HouseSet::EMPTY) };
        let spare = spare.checked_sub(1)?;
        let mut choices = (cell.houses() & along).iter().chain(cell.houses() - along);
        choices.find_map(|house| Some(within(cells - house.cells(), along, spare)?.with(house)))
    }
    (0..=most).find_map(|size| within(cells, along, size))
}

impl Exocet {
    /// `None` unless every digit of the base would have to be in a target.
    pub fn new(position: &Position, base: CellSet, targets: [Cell; 2]) -> Option<Self> {
        let (line, block) = base.shared_houses().pair().filter(|_| base.len() == 2)?;
        let (band, both) = (line.crossings().cells(), CellSet::of(&targets));
        let unseen = band - line.cells() - block.cells();
        let is_open = (base | both).is_subset(position.open());
        if !is_open || !both.is_subset(unseen) || targets[0].block() >= targets[1].block() {
            return None;
        }
        let along = if HouseSet::ROWS.contains(line) { HouseSet::ROWS } else { HouseSet::COLUMNS };
        let crossed = both | ((line.cells() & block.cells()) - base);
        let cross_lines = crossed.iter().map(Cell::houses).collect::<HouseSet>() - along - HouseSet::BOXES;
        let companions = (cross_lines.cells() & unseen) - both;
        let confine = |digit: Digit| {
            let places = position.places(digit) & cross_lines.cells();
            let needing: HouseSet = cross_lines.iter().filter(|line| line.cells().meets(places)).collect();
            let most = needing.len().checked_sub(1).filter(|_| !places.meets(companions))?;
            Some(Confinement { digit, needing, holding: holding(places - band, along, most)? })
        };
        let confinements: Vec<Confinement> =
            position.marks_in(base).iter().map(confine).collect::<Option<_>>()?;
        (2..=4).contains(&confinements.len()).then_some(Self {
            base,
            targets,
            cross_lines,
            confinements,
            twin: None,
        })
    }

    /// The two as a double exocet, if they make one.
    pub fn doubled(self, position: &Position, twin: Self) -> Option<Self> {
        let sees_the_targets = CellSet::of(&self.targets).is_subset(twin.base.common_peers());
        let has_four_digits = position.marks_in(self.base | twin.base).len() == 4;
        (sees_the_targets && has_four_digits && self.cross_lines == twin.cross_lines)
            .then(|| Self { twin: Some(Box::new(twin)), ..self })
    }

    pub(super) fn read(position: &Position, graph: &Graph) -> Option<Self> {
        let read = |base: usize, targets: usize| {
            let (first, second) = graph.sets.get(targets)?.cells().pair()?;
            let targets = if first.block() < second.block() { [first, second] } else { [second, first] };
            Self::new(position, graph.sets.get(base)?.cells(), targets)
        };
        match graph.sets_with(SetRole::Cover).nth(1) {
            Some(twin_targets) => {
                read(BASE, TARGETS)?.doubled(position, read(twin_targets - 1, twin_targets)?)
            }
            None => read(BASE, TARGETS),
        }
    }

    /// Its confinements, and those of its twin's other digits.
    pub fn all_confinements(&self) -> Vec<Confinement> {
        let mut all = self.confinements.clone();
        all.extend(
            self.twin.iter().flat_map(|twin| &twin.confinements).filter(|it| !self.confinements.contains(it)),
        );
        all
    }

    /// The cross-lines that would still need the digit with it in `target`, and too few houses that
    /// hold their places for it outside the band. `None` if there is room.
    pub fn crowding(&self, position: &Position, target: Cell, digit: Digit) -> Option<Confinement> {
        let needing = self.confinements.iter().find(|it| it.digit == digit)?.needing - target.houses();
        let band = self.base.shared_houses().first()?.crossings().cells();
        let outside = (position.places(digit) & needing.cells()) - band;
        Some(Confinement {
            digit,
            needing,
            holding: holding(outside, HouseSet::EMPTY, needing.len().checked_sub(1)?)?,
        })
    }

    /// The cells of a target's cross-line in the band that do not see the base, but for the targets.
    pub fn companions(&self) -> CellSet {
        let boxes: CellSet = self.targets.iter().map(|target| target.block().cells()).collect();
        (self.cross_lines.cells() & boxes) - self.base.common_peers() - CellSet::of(&self.targets)
    }

    /// The other target's box, where this one's digit has to appear once more.
    pub fn far_box(&self, target: Cell) -> House {
        self.targets[usize::from(target == self.targets[0])].block()
    }

    /// The cells of that box that see neither the base nor `target`, and are not the other target.
    pub fn mirror(&self, target: Cell) -> CellSet {
        self.far_box(target).cells() - self.base.common_peers() - target.peers() - CellSet::of(&self.targets)
    }

    /// Each rule that removes something, with what is new in that. Later ones build on those before.
    pub fn rulings(&self, position: &Position) -> Vec<(Rule, CandidateSet)> {
        let mut rulings = Vec::new();
        let mut left = position.clone();
        let mut rules = vec![Rule::Targets];
        for target in self.targets.into_iter().filter(|_| self.twin.is_none()) {
            rules.extend(position.marks(target).iter().map(|digit| Rule::Crowded(target, digit)));
            rules.extend([Rule::Mirror(target), Rule::LoneMirror(target)]);
        }
        rules.push(Rule::Base);
        rules.extend(self.all_confinements().iter().map(|it| Rule::Certain(it.digit)));
        for rule in rules {
            let victims = self.victims(position, &left, rule) & *left.candidates();
            if !victims.is_empty() {
                left.apply(&Conclusions::removing(victims));
                rulings.push((rule, victims));
            }
        }
        rulings
    }

    fn victims(&self, position: &Position, left: &Position, rule: Rule) -> CandidateSet {
        let (both, in_base) = (CellSet::of(&self.targets), left.marks_in(self.base));
        let others = |kept: DigitSet, cells: CellSet| CandidateSet::product(DigitSet::ALL - kept, cells);
        // A digit that the far box has already is no concern of the mirror cells.
        let settled = |target: Cell| DigitSet::ALL - position.marks_in(self.far_box(target).cells());
        match rule {
            Rule::Targets => {
                let in_twin = self.twin.as_ref().map(|twin| twin.victims(position, left, rule));
                others(in_base, both) | in_twin.unwrap_or_default()
            }
            Rule::Crowded(target, digit) if self.crowding(position, target, digit).is_some() => {
                digit.at(target).into()
            }
            Rule::Mirror(target) => {
                others(left.marks_in(self.mirror(target)) | settled(target), target.into())
            }
            Rule::LoneMirror(target) if !left.marks(target).meets(settled(target)) => {
                let takers = left.select(left.marks(target), self.mirror(target)).cells();
                others(left.marks(target), takers.single().into_iter().collect())
            }
            Rule::Base => others(left.marks_in(both), self.base),
            Rule::Certain(digit)
                if self.twin.is_some() || (in_base.contains(digit) && in_base.len() == 2) =>
            {
                let mut seen = self.seen_by(left, digit);
                self.twin.iter().for_each(|twin| seen &= twin.seen_by(left, digit));
                let confinement = self.all_confinements().into_iter().find(|it| it.digit == digit);
                let used = confinement.map(|it| it.holding.cells() - self.cross_lines.cells());
                digit.among(used.unwrap_or_default() | seen).into()
            }
            Rule::Crowded(..) | Rule::LoneMirror(_) | Rule::Certain(_) => CandidateSet::EMPTY,
        }
    }

    /// The cells that lose the digit if it is in the base, and so in a target too.
    fn seen_by(&self, position: &Position, digit: Digit) -> CellSet {
        let seeing = |cells: CellSet| position.group(digit, cells).cells.common_peers();
        seeing(self.base) | seeing(CellSet::of(&self.targets))
    }
}

/// The graph's first set.
pub const BASE: usize = 0;
/// They are only shaded.
pub const TARGETS: usize = 1;
/// From here on there is a set for each of [`Exocet::all_confinements`]. Then come a twin's base and
/// targets, or else the base's digits in the boxes that the mirror rules use.
pub const FIRST_DIGIT: usize = 2;

impl Pattern for Exocet {
    fn fits(&self, _: &Position) -> TechniqueSet {
        Technique::Exocet.into()
    }

    fn conclusions(&self, position: &Position) -> Conclusions {
        let rulings = self.rulings(position);
        Conclusions::removing(rulings.iter().fold(CandidateSet::EMPTY, |all, ruling| all | ruling.1))
    }

    fn proof(&self, position: &Position, _: Technique) -> Proof {
        let mut graph = Graph::default();
        graph.add_set(SetRole::Base, Member::of_cells(self.base));
        graph.add_set(SetRole::Cover, Member::of_cells(CellSet::of(&self.targets)));
        let mut sets = vec![BASE];
        for Confinement { digit, needing, .. } in self.all_confinements() {
            sets.push(graph.add_set(SetRole::Base, Member::of_houses([digit], needing)));
        }
        let rulings = self.rulings(position);
        let far_box = |ruling: &(Rule, CandidateSet)| match ruling.0 {
            Rule::Mirror(target) | Rule::LoneMirror(target) => Some(self.far_box(target)),
            _ => None,
        };
        let mut in_boxes =
            Member::of_houses(position.marks_in(self.base), rulings.iter().filter_map(far_box).collect());
        in_boxes.retain(|&member| !position.options(member).is_empty());
        if let Some(twin) = &self.twin {
            sets.push(graph.add_set(SetRole::Base, Member::of_cells(twin.base)));
            graph.add_set(SetRole::Cover, Member::of_cells(CellSet::of(&twin.targets)));
        } else if !in_boxes.is_empty() {
            sets.push(graph.add_set(SetRole::Base, in_boxes));
        }
        rulings.into_iter().for_each(|(_, victims)| graph.add_cause(victims, &[], &sets));
        graph.into_proof(None)
    }
}
