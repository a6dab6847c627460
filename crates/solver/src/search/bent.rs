//! Subsets that bend through two crossing houses. Their cells lie in the crossing and in two arms,
//! one in each house. A digit that is in only one arm stays in one house, so it is used at most once.
//!
//! Bent naked subset: n cells hold n digits, and only Z is in both arms. The others fill at most
//! n - 1 cells, so Z is certain to appear.
//!
//! Sue de Coq: count each digit once for each arm that has it, or once if only the crossing does. If
//! that makes as many as there are cells, every one of them is needed.

use lens_model::{
    CandidateSet, CellSet, Conclusions, DigitSet, Graph, House, HouseKind, HouseSet, Member, NodeRole,
    Position, SetRole, Technique,
};

use super::als::each_loose_subset;
use crate::findings::{Findings, Size};
use crate::survey::Survey;

const MOST_CELLS: usize = 9;

/// Cells of one house, with their digits.
#[derive(Clone, Copy)]
struct Part {
    house: House,
    cells: CellSet,
    digits: DigitSet,
    /// How many more digits than cells it has.
    surplus: usize,
}

fn parts(position: &Position, house: House) -> Vec<Part> {
    let mut parts = Vec::new();
    each_loose_subset(position, house.cells() & position.open(), |cells, digits| {
        parts.push(Part { house, cells, digits, surplus: digits.len() - cells.len() })
    });
    parts
}

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let parts: Vec<Vec<Part>> = House::all().map(|house| parts(position, house)).collect();
    for (first, second) in HouseSet::ALL.pairs() {
        let crossing = first.cells() & second.cells() & position.open();
        if crossing.is_empty() {
            continue;
        }
        // Between them the arms can have one more spare digit than the crossing has cells.
        let (most_spare, is_wide) = (crossing.len() + 1, crossing.len() > 1);
        let arms = |house: House| {
            let is_arm = |part: &&Part| !part.cells.meets(crossing) && part.surplus < most_spare;
            parts[house.index()].iter().filter(is_arm).copied().collect::<Vec<Part>>()
        };
        let pivots: Vec<&Part> =
            parts[first.index()].iter().filter(|part| part.cells.is_subset(crossing)).collect();
        let others = arms(second);
        for a in arms(first) {
            let could_balance = |b: &&Part| {
                a.surplus + b.surplus <= most_spare && (is_wide || (a.digits & b.digits).len() == 1)
            };
            for &b in others.iter().filter(could_balance) {
                pivots.iter().for_each(|&&pivot| Bend { position, pivot, arms: [a, b] }.offer(findings));
            }
        }
    }
}

struct Bend<'a> {
    position: &'a Position,
    pivot: Part,
    arms: [Part; 2],
}

impl Bend<'_> {
    fn cells(&self) -> CellSet {
        self.pivot.cells | self.arms[0].cells | self.arms[1].cells
    }

    #[inline]
    fn offer(&self, findings: &mut Findings) {
        let [a, b] = self.arms;
        let (digits, shared, size) = (
            self.pivot.digits | a.digits | b.digits,
            a.digits & b.digits,
            [self.pivot, a, b].iter().map(|it| it.digits.len() - it.surplus).sum::<usize>(),
        );
        if size > MOST_CELLS {
            return;
        }
        if digits.len() == size && shared.len() == 1 {
            self.offer_bent_subset(digits, shared, findings);
        }
        let wide_pivot =
            self.pivot.cells.len() > 1 && self.pivot.surplus > 1 && b.house.kind() == HouseKind::Box;
        if digits.len() + shared.len() == size && wide_pivot && !shared.meets(self.pivot.digits) {
            self.offer_sue_de_coq(digits, findings);
        }
    }

    fn offer_bent_subset(&self, digits: DigitSet, shared: DigitSet, findings: &mut Findings) {
        let Some(certain) = shared.first().map(|z| self.position.group(z, self.cells())) else { return };
        let victims = certain.rivals() & *self.position.candidates();
        let [a, b] = self.arms;
        findings.offer(
            Technique::BentNakedSubset,
            Conclusions::removing(victims),
            Size::of_cells(digits.len()),
            |_| {
                let mut graph = Graph::default();
                let base = graph.add_set(SetRole::Base, Member::of_cells(self.cells()));
                let cover = [
                    Member::of_houses(digits - b.digits, a.house.into()),
                    Member::of_houses(b.digits - shared, b.house.into()),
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
        let used_up = |arm: Part| {
            self.position.select(arm.digits | pivot_only, arm.house.cells() - arm.cells - self.pivot.cells)
        };
        let victims: CandidateSet = used_up(a) | used_up(b);
        findings.offer(
            Technique::SueDeCoq,
            Conclusions::removing(victims),
            Size::of_cells(self.cells().len()),
            |_| {
                let mut graph = Graph::default();
                let sets = [self.pivot, a, b].map(|part| graph.add_lettered_set(SetRole::Base, part.cells));
                let cover = [
                    Member::of_houses(a.digits | pivot_only, a.house.into()),
                    Member::of_houses(b.digits, b.house.into()),
                ];
                graph.add_set(SetRole::Cover, cover.concat());
                graph.add_cause(victims, &[], &sets);
                graph.into_proof(None)
            },
        );
    }
}
