//! Death Blossom. Each digit of a stem cell takes that digit from an almost locked set, its petal,
//! which then needs all its others. If every petal holds Z, one of them is certain to use it.

use lens_model::graph::{Graph, NodeRole, SetRole, State};
use lens_model::proving::{Proof, StrongLink};
use lens_model::{
    Candidate, CandidateSet, Cell, CellSet, Conclusions, Digit, Group, Member, Position, Technique,
};

use crate::findings::Findings;
use crate::size::Size;
use crate::smallest::Smallest;
use crate::survey::{AlmostLockedSet, Survey};

pub(super) fn search(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let mut smallest = Smallest::new();
    for stem in position.open().iter().filter(|&stem| position.marks(stem).len() > 1) {
        let petals_of = |digit: Digit| survey.sets().iter().filter(move |set| set.seen[digit].contains(stem));
        let reach = |digit: Digit| survey.clashes()[digit.at(stem).index()];
        let victims =
            position.marks(stem).iter().fold(survey.suspects(), |victims, digit| victims & reach(digit));
        for Candidate { digit: z, cell } in victims.iter() {
            let petal = |digit: Digit| {
                let reaches = |set: &&AlmostLockedSet| digit != z && set.seen[z].contains(cell);
                (digit.at(stem), petals_of(digit).find(reaches).map(|set| set.link(digit, z)))
            };
            let blossom = Blossom { stem, cases: position.marks(stem).iter().map(petal).collect() };
            // With a single set for every case it would be an ALS-XZ.
            if blossom.petals().any(|a| blossom.petals().any(|b| a.reason != b.reason)) {
                smallest.record(blossom.victims(position), blossom.size(), || blossom);
            }
        }
    }
    for blossom in smallest.into_proofs() {
        let victims = blossom.victims(position);
        findings.offer(Technique::DeathBlossom, Conclusions::removing(victims), blossom.size(), |_| {
            blossom.proof(victims)
        });
    }
}

struct Blossom {
    stem: Cell,
    /// Each candidate of the stem with its petal. Z itself needs none.
    cases: Vec<(Candidate, Option<StrongLink>)>,
}

impl Blossom {
    fn petals(&self) -> impl Iterator<Item = StrongLink> {
        self.cases.iter().filter_map(|&(_, petal)| petal)
    }

    fn victims(&self, position: &Position) -> CandidateSet {
        let ends = self.cases.iter().map(|&(case, petal)| petal.map_or(Group::from(case), |petal| petal.to));
        ends.fold(*position.candidates(), |victims, end| victims & end.rivals())
    }

    fn size(&self) -> Size {
        let cells: CellSet = self.petals().map(StrongLink::cells).collect();
        Size::new(2 * self.petals().count(), cells.with(self.stem))
    }

    fn proof(&self, victims: CandidateSet) -> Proof {
        let mut graph = Graph::default();
        let stem = graph.add_set(SetRole::Base, vec![Member::Cell(self.stem)]);
        let follow = |&(case, petal): &(Candidate, Option<StrongLink>)| {
            let case = graph.add_node(case, State::On, NodeRole::Case);
            let Some(petal) = petal else { return case };
            let lost = graph.add_node(petal.from, State::Off, None);
            let end = graph.add_node(petal.to, State::On, NodeRole::End);
            let because = petal.because(&mut graph, true);
            graph.add_weak(case, lost);
            graph.add_strong(lost, end, because);
            end
        };
        let ends: Vec<usize> = self.cases.iter().map(follow).collect();
        graph.add_cause(victims, &ends, &[stem]);
        graph.into_proof(None)
    }
}
