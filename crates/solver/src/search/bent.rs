//! Subsets that bend through two crossing houses. Their cells lie in the crossing and in two arms,
//! one in each house. A digit that is in only one arm stays in one house, so it is used at most once.
//!
//! Bent naked subset: n cells hold n digits, and only Z is in both arms. The others fill at most
//! n - 1 cells, so Z is certain to appear.
//!
//! Sue de Coq: count each digit once for each arm that has it, or once if only the crossing does. If
//! that makes as many as there are cells, every one of them is needed.

use lens_model::graph::{Graph, NodeRole, SetRole};
use lens_model::{
    CandidateSet, CellSet, Conclusions, DigitSet, House, HouseSet, Member, Position, Technique,
};

use super::als::{LooseSubset, loose_subsets};
use crate::findings::{Findings, Size};
use crate::survey::Survey;

const MOST_CELLS: usize = 9;

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let spare_at_most = |most: usize, cells: CellSet| loose_subsets(position, cells & position.open(), most);
    let almost_locked: Vec<Vec<LooseSubset>> =
        House::all().map(|house| spare_at_most(1, house.cells())).collect();
    for (first, second) in HouseSet::ALL.pairs() {
        let crossing = first.cells() & second.cells() & position.open();
        if crossing.is_empty() {
            continue;
        }
        // Between them the arms can spare a digit for each cell of the crossing, and one more if it is Z.
        let arms = |house: House| match crossing.len() {
            1 => {
                almost_locked[house.index()].iter().filter(|it| !it.cells.meets(crossing)).copied().collect()
            }
            most => spare_at_most(most, house.cells() - crossing),
        };
        let (pivots, others) = (spare_at_most(8, crossing), arms(second));
        for a in arms(first) {
            for &b in &others {
                let bent = usize::from((a.digits & b.digits).len() == 1);
                if a.surplus + b.surplus <= crossing.len() + bent {
                    for &pivot in &pivots {
                        Bend { position, houses: [first, second], pivot, arms: [a, b] }.offer(findings);
                    }
                }
            }
        }
    }
}

struct Bend<'a> {
    position: &'a Position,
    houses: [House; 2],
    pivot: LooseSubset,
    arms: [LooseSubset; 2],
}

impl Bend<'_> {
    fn cells(&self) -> CellSet {
        self.pivot.cells | self.arms[0].cells | self.arms[1].cells
    }

    #[inline]
    fn offer(&self, findings: &mut Findings) {
        let [a, b] = self.arms;
        let (digits, shared) = (self.pivot.digits | a.digits | b.digits, a.digits & b.digits);
        let size = self.cells().len();
        if size > MOST_CELLS {
            return;
        }
        if digits.len() == size && shared.len() == 1 {
            self.offer_bent_subset(digits, shared, findings);
        }
        if digits.len() + shared.len() == size
            && self.pivot.cells.len() > 1
            && self.pivot.surplus > 1
            && !shared.meets(self.pivot.digits)
        {
            self.offer_sue_de_coq(digits, findings);
        }
    }

    fn offer_bent_subset(&self, digits: DigitSet, shared: DigitSet, findings: &mut Findings) {
        let Some(certain) = shared.first().map(|z| self.position.group(z, self.cells())) else { return };
        let victims = self.position.group(certain.digit, certain.cells.common_peers());
        if victims.cells.is_empty() {
            return;
        }
        let b = self.arms[1];
        findings.offer(
            Technique::BentNakedSubset,
            Conclusions::removing(victims),
            Size::of_cells(digits.len()),
            |_| {
                let mut graph = Graph::default();
                let base = graph.add_set(SetRole::Base, Member::of_cells(self.cells()));
                let cover = [
                    Member::of_houses(digits - b.digits, self.houses[0].into()),
                    Member::of_houses(b.digits - shared, self.houses[1].into()),
                ];
                graph.add_set(SetRole::Cover, cover.concat());
                let node = graph.add_node(certain, None, NodeRole::Locked);
                graph.add_cause(victims, &[node], &[base]);
                graph.into_proof(None)
            },
        );
    }

    fn offer_sue_de_coq(&self, digits: DigitSet, findings: &mut Findings) {
        let [a, b] = self.arms;
        let pivot_only = digits - a.digits - b.digits;
        let used_up = |arm: LooseSubset, house: House| {
            self.position.select(arm.digits | pivot_only, house.cells() - arm.cells - self.pivot.cells)
        };
        let victims: CandidateSet = used_up(a, self.houses[0]) | used_up(b, self.houses[1]);
        findings.offer(
            Technique::SueDeCoq,
            Conclusions::removing(victims),
            Size::of_cells(self.cells().len()),
            |_| {
                let mut graph = Graph::default();
                let sets = [self.pivot, a, b].map(|part| graph.add_lettered_set(SetRole::Base, part.cells));
                let cover = [
                    Member::of_houses(a.digits | pivot_only, self.houses[0].into()),
                    Member::of_houses(b.digits, self.houses[1].into()),
                ];
                graph.add_set(SetRole::Cover, cover.concat());
                graph.add_cause(victims, &[], &sets);
                graph.into_proof(None)
            },
        );
    }
}
