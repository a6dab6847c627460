//! Finds each [`Coloring`](lens_model::argument::Coloring): spreads every cluster, and looks for traps and wraps.

mod sketch;

use lens_model::Technique::{Medusa, MultiColoring, SimpleColoring};
use lens_model::{Candidate, CandidateSet, Conclusions, Member, Position, Technique, Variant};

use self::sketch::Sketch;
use super::promising_digits;
use crate::findings::Findings;
use crate::size::Size;
use crate::survey::Survey;

pub(super) fn single_digit(survey: &Survey, findings: &mut Findings) {
    for digit in promising_digits(survey, findings) {
        let colorer = Colorer { position: survey.position, technique: SimpleColoring };
        let clusters = colorer.clusters(digit.among(survey.position.places(digit)).into());
        clusters.iter().for_each(|cluster| colorer.within(cluster, findings));
        if findings.wanted.contains(MultiColoring) {
            let colorer = Colorer { technique: MultiColoring, ..colorer };
            let sides: Vec<(usize, Cluster)> =
                clusters.iter().enumerate().flat_map(|(i, it)| [(i, *it), (i, it.swapped())]).collect();
            for (i, first) in &sides {
                sides
                    .iter()
                    .filter(|(j, _)| i != j)
                    .for_each(|(_, second)| colorer.between(first, second, findings));
            }
        }
    }
}

pub(super) fn medusa(survey: &Survey, findings: &mut Findings) {
    let colorer = Colorer { position: survey.position, technique: Medusa };
    let clusters = colorer.clusters(*survey.position.candidates());
    clusters
        .iter()
        .filter(|cluster| cluster.all().digits().len() > 1)
        .for_each(|cluster| colorer.within(cluster, findings));
}

/// Two colours, each with all that it excludes.
#[derive(Clone, Copy)]
struct Cluster {
    colors: [CandidateSet; 2],
    excluded: [CandidateSet; 2],
}

impl Cluster {
    fn all(&self) -> CandidateSet {
        self.colors[0] | self.colors[1]
    }

    fn swapped(&self) -> Self {
        Self { colors: [self.colors[1], self.colors[0]], excluded: [self.excluded[1], self.excluded[0]] }
    }
}

/// A coloured candidate, and the one that it was reached from.
#[derive(Clone, Copy)]
struct Twig {
    candidate: Candidate,
    color: usize,
    parent: Option<(usize, Member)>,
}

/// A candidate of `color` that excludes one of `others`, with that one.
fn clash(color: CandidateSet, others: CandidateSet) -> Option<(Candidate, Candidate)> {
    color.iter().find_map(|own| Some((own, (own.rivals() & others).iter().next()?)))
}

struct Colorer<'a> {
    position: &'a Position,
    technique: Technique,
}

impl Colorer<'_> {
    /// The member's only other option.
    #[inline]
    fn partner(&self, Candidate { digit, cell }: Candidate, member: Member) -> Option<Candidate> {
        match member {
            Member::Cell(_) if self.technique != Medusa => None,
            Member::Cell(_) => self.position.marks(cell).without(digit).single().map(|other| other.at(cell)),
            Member::House(_, house) => self.position.group(digit, house.cells().without(cell)).single(),
        }
    }

    /// Breadth first from `root`, so every candidate is as few links from it as can be.
    fn spread(&self, root: Candidate) -> Vec<Twig> {
        let mut twigs = Vec::with_capacity(8);
        twigs.push(Twig { candidate: root, color: 0, parent: None });
        let mut colored = CandidateSet::from(root);
        for index in 0.. {
            let Some(&Twig { candidate, color, .. }) = twigs.get(index) else { break };
            for member in candidate.members() {
                let partner = self.partner(candidate, member);
                if let Some(partner) = partner.filter(|&partner| !colored.contains(partner)) {
                    colored.insert(partner);
                    twigs.push(Twig { candidate: partner, color: 1 - color, parent: Some((index, member)) });
                }
            }
        }
        twigs
    }

    fn clusters(&self, mut uncolored: CandidateSet) -> Vec<Cluster> {
        let mut clusters = Vec::new();
        for root in uncolored.iter() {
            let is_linked = || root.members().into_iter().any(|member| self.partner(root, member).is_some());
            if !uncolored.contains(root) || !is_linked() {
                continue;
            }
            let twigs = self.spread(root);
            twigs.iter().for_each(|twig| uncolored.remove(twig.candidate));
            // Only multi-colouring has a use for a single link.
            if twigs.len() > 2 || self.technique != Medusa {
                let colors = [0, 1].map(|color| {
                    twigs.iter().filter(|it| it.color == color).map(|it| it.candidate).collect()
                });
                let excluded = colors.map(|color: CandidateSet| {
                    color.iter().fold(CandidateSet::EMPTY, |all, own| all | own.rivals())
                        & *self.position.candidates()
                });
                clusters.push(Cluster { colors, excluded });
            }
        }
        clusters
    }

    fn within(&self, cluster: &Cluster, findings: &mut Findings) {
        if cluster.all().len() < 3 {
            return;
        }
        let trapped = (cluster.excluded[0] & cluster.excluded[1]) - cluster.all();
        self.offer(Sketch::trap(trapped, cluster.colors, Vec::new()), &[cluster], findings);
        for side in [*cluster, cluster.swapped()] {
            let color = side.colors[0];
            if let Some(clash) = clash(color & side.excluded[0], color) {
                self.offer(Sketch::wrap(color, vec![clash]), &[&side], findings);
            } else if let Some(sketch) = self.emptied_cell(&side) {
                self.offer(sketch, &[&side], findings);
            }
        }
    }

    /// An uncoloured cell whose every digit the side's first colour excludes.
    fn emptied_cell(&self, side: &Cluster) -> Option<Sketch> {
        let (position, color) = (self.position, side.colors[0]);
        let survivors = (*position.candidates() - side.excluded[0]).cells();
        let cell = (position.open() - survivors - side.all().cells())
            .first()
            .filter(|_| self.technique == Medusa)?;
        let clashes = position.marks(cell).iter().filter_map(|digit| clash(color, digit.at(cell).into()));
        Some(Sketch { emptied: Some(Member::Cell(cell)), ..Sketch::wrap(color, clashes.collect()) })
    }

    fn between(&self, first: &Cluster, second: &Cluster, findings: &mut Findings) {
        let touches = |color: usize| clash(first.colors[0] & second.excluded[color], second.colors[color]);
        let Some(bridge) = touches(0) else { return };
        if let Some(other) = touches(1) {
            return self.offer(
                Sketch::wrap(first.colors[0], vec![bridge, other]),
                &[first, second],
                findings,
            );
        }
        let trapped = (first.excluded[1] & second.excluded[1]) - first.all() - second.all();
        self.offer(
            Sketch::trap(trapped, [first.colors[1], second.colors[1]], vec![bridge]),
            &[first, second],
            findings,
        );
    }

    fn offer(&self, sketch: Sketch, clusters: &[&Cluster], findings: &mut Findings) {
        let victims: CandidateSet = sketch.causes.iter().map(|&(target, _)| target).collect();
        if victims.is_empty() {
            return;
        }
        let graph = self.draw(&sketch, clusters);
        let cells = graph.nodes.iter().fold(CandidateSet::EMPTY, |all, node| all | node.candidates).cells();
        let size = Size::new(graph.links.len(), cells);
        let variant = if sketch.false_color.is_empty() { Variant::Trap } else { Variant::Wrap };
        findings.offer(self.technique, Conclusions::removing(victims), size, |_| graph.into_proof(variant));
    }
}
