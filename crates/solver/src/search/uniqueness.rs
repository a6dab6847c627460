//! Uniqueness. Four cells that are not givens, in two rows, two columns and two boxes, cannot all
//! be A or B: the digits could then swap, and the puzzle would have a second solution. Each type
//! is a way to use the fact that some corner holds another digit, one of its extras. The argument
//! is about the solution, so it holds even where pencil marks for A and B are already missing.

use lens_model::Technique::{AvoidableRectangle, Bug, HiddenRectangle, UniqueRectangle};
use lens_model::graph::{Because, Graph, NodeRole, SetRole};
use lens_model::{
    CandidateSet, Cell, CellSet, Conclusions, Digit, DigitSet, House, HouseSet, Member, Position, Technique,
    Variant,
};

use super::als::{LooseSubset, loose_subsets};
use crate::findings::{Findings, Size};
use crate::survey::Survey;

pub(super) fn rectangles(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    if !survey.digits_suffice() {
        return;
    }
    let avoidable = findings.wanted.contains(AvoidableRectangle) && survey.givens_suffice();
    let usable = if avoidable { CellSet::ALL - position.givens() } else { position.open() };
    let options = |cell: Cell| position.digit(cell).map_or(position.marks(cell), DigitSet::from);
    for (top, bottom) in HouseSet::ROWS.pairs() {
        let column = |offset: usize| Cell::at(top.offset(), offset).zip(Cell::at(bottom.offset(), offset));
        let sides: Vec<(Cell, Cell)> =
            (0..9).filter_map(column).filter(|&(a, b)| usable.contains(a) && usable.contains(b)).collect();
        for (index, &(a, c)) in sides.iter().enumerate() {
            for &(b, d) in sides[index + 1..]
                .iter()
                .filter(|(b, _)| (a.block() == b.block()) != (a.block() == c.block()))
            {
                for first in options(a) & options(d) {
                    for second in (options(b) & options(c)).without(first) {
                        let corners = CellSet::of(&[a, b, c, d]);
                        Rectangle::new(position, corners, DigitSet::of(&[first, second]))
                            .offer_types(findings);
                    }
                }
            }
        }
    }
}

struct Rectangle<'a> {
    position: &'a Position,
    corners: CellSet,
    digits: DigitSet,
    /// The corners that have extras.
    roof: CellSet,
}

impl<'a> Rectangle<'a> {
    fn new(position: &'a Position, corners: CellSet, digits: DigitSet) -> Self {
        let roof = corners.iter().filter(|&cell| !position.marks(cell).is_subset(digits)).collect();
        Self { position, corners, digits, roof }
    }

    fn extras(&self) -> DigitSet {
        self.position.marks_in(self.roof) - self.digits
    }

    fn offer_types(&self, findings: &mut Findings) {
        if self.roof.is_empty() || self.roof == self.corners {
            return;
        }
        let all_open = self.corners.is_subset(self.position.open());
        let technique = if all_open { UniqueRectangle } else { AvoidableRectangle };
        let side_by_side = self.roof.len() == 2 && !self.roof.shared_houses().is_empty();
        if self.roof.len() == 1 {
            let victims = self.position.select(self.digits, self.roof);
            return self.offer(technique, Variant::Type1, victims, findings, |graph| self.add_extras(graph));
        }
        if let Some(extra) = self.extras().single() {
            let victims = self.position.group(extra, self.roof.common_peers()).into();
            let variant = if side_by_side || !all_open { Variant::Type2 } else { Variant::Type5 };
            self.offer(technique, variant, victims, findings, |graph| self.add_extras(graph));
        }
        if all_open {
            if side_by_side {
                self.offer_subsets(findings);
            }
            self.digits.iter().for_each(|digit| self.offer_confined(digit, findings));
        }
    }

    /// Type 3: the roof's extras act as one cell, which makes a naked subset with others of its house.
    fn offer_subsets(&self, findings: &mut Findings) {
        for house in self.roof.shared_houses().iter().filter(|_| self.extras().len() > 1) {
            let others = (house.cells() & self.position.open()) - self.roof;
            for LooseSubset { cells, digits, .. } in loose_subsets(self.position, others, 1) {
                if self.extras().is_subset(digits) {
                    self.offer_subset(cells, digits, findings);
                }
            }
        }
    }

    fn offer_subset(&self, cells: CellSet, digits: DigitSet, findings: &mut Findings) {
        let with_roof = cells | self.roof;
        let victims = self.position.select(digits, with_roof.common_peers());
        let size = Size::of_cells(4 + cells.len());
        findings.offer(UniqueRectangle, Conclusions::removing(victims), size, |_| {
            let graph = self.graph(victims, |graph| {
                graph.add_set(SetRole::Base, Member::of_cells(cells));
                graph.add_set(SetRole::Cover, Member::of_houses(digits, with_roof.shared_houses()));
                self.add_extras(graph)
            });
            graph.into_proof(Variant::Type3)
        });
    }

    /// Types 4 and 6 and the hidden rectangle, where some houses have `digit` only in the corners.
    fn offer_confined(&self, digit: Digit, findings: &mut Findings) {
        let position = self.position;
        let is_confined = |house: House| {
            let places = position.places(digit) & house.cells();
            places.len() == 2 && places.is_subset(self.corners)
        };
        let mut offer =
            |technique: Technique, variant: Option<Variant>, victims: CandidateSet, houses: HouseSet| {
                if houses.iter().all(is_confined) {
                    self.offer(technique, variant, victims, findings, |graph| {
                        self.add_links(graph, digit, houses)
                    });
                }
            };
        let other = self.digits.without(digit);
        if self.roof.len() == 2 {
            for house in self.roof.shared_houses() {
                offer(UniqueRectangle, Some(Variant::Type4), position.select(other, self.roof), house.into());
            }
            let lines: HouseSet = self.roof.iter().map(Cell::houses).collect();
            for parallel in [HouseSet::ROWS, HouseSet::COLUMNS]
                .into_iter()
                .filter(|_| self.roof.shared_houses().is_empty())
            {
                offer(
                    UniqueRectangle,
                    Some(Variant::Type6),
                    position.select(digit.into(), self.roof),
                    lines & parallel,
                );
            }
        }
        for corner in self.corners {
            let lines = corner.houses() - HouseSet::BOXES;
            if !(self.corners - lines.cells()).meets(self.roof) {
                offer(HiddenRectangle, None, position.select(other, corner.into()), lines);
            }
        }
    }

    fn add_extras(&self, graph: &mut Graph) -> Vec<usize> {
        let extras = |cell: Cell| self.position.select(self.extras(), cell.into());
        self.roof.iter().map(|cell| graph.add_node(extras(cell), None, NodeRole::Extra)).collect()
    }

    fn add_links(&self, graph: &mut Graph, digit: Digit, houses: HouseSet) -> Vec<usize> {
        for house in houses {
            let ends = self.position.group(digit, house.cells()).candidates().map(|end| {
                let known =
                    graph.nodes.iter().position(|node| node.role.is_none() && node.candidates.contains(end));
                known.unwrap_or_else(|| graph.add_node(end, None, None))
            });
            if let [from, to] = ends.collect::<Vec<usize>>()[..] {
                graph.add_strong(from, to, Because::Member(Member::House(digit, house)));
            }
        }
        Vec::new()
    }

    /// `detail` adds what is special to the type, and returns the nodes that cause the eliminations.
    fn graph(&self, victims: CandidateSet, detail: impl FnOnce(&mut Graph) -> Vec<usize>) -> Graph {
        let mut graph = Graph::default();
        let deadly = graph.add_set(SetRole::Deadly, Member::of_cells(self.corners));
        graph.add_node(self.position.select(self.digits, self.corners), None, NodeRole::Deadly);
        let nodes = detail(&mut graph);
        graph.add_cause(victims, &nodes, &[deadly]);
        graph
    }

    fn offer(
        &self,
        technique: Technique,
        variant: impl Into<Option<Variant>>,
        victims: CandidateSet,
        findings: &mut Findings,
        detail: impl FnOnce(&mut Graph) -> Vec<usize>,
    ) {
        if !victims.is_empty() {
            let graph = self.graph(victims, detail);
            let size = Size { links: graph.links.len(), cells: 4 };
            findings.offer(technique, Conclusions::removing(victims), size, |_| graph.into_proof(variant));
        }
    }
}

/// BUG+1. If every open cell had two candidates and every digit two places or none in each house,
/// swapping all the pairs would turn one solution into another. So the one candidate too many is true.
pub(super) fn bug(survey: &Survey, findings: &mut Findings) {
    let position = survey.position;
    let Some(cell) =
        (position.open() - position.cells_with(2)).single().filter(|&cell| position.marks(cell).len() == 3)
    else {
        return;
    };
    let leaves_only_pairs = |&extra: &Digit| {
        let rest = *position.candidates() - extra.at(cell).into();
        rest.groups()
            .all(|group| House::all().all(|house| matches!((group.cells & house.cells()).len(), 0 | 2)))
    };
    let Some(extra) = position.marks(cell).iter().find(leaves_only_pairs).filter(|_| survey.digits_suffice())
    else {
        return;
    };
    findings.offer(Bug, Conclusions::placing(extra.at(cell)), Size::of_cells(position.open().len()), |_| {
        let mut graph = Graph::default();
        let deadly = graph.add_set(SetRole::Deadly, Member::of_cells(position.open()));
        let node = graph.add_node(extra.at(cell), None, NodeRole::Extra);
        graph.add_cause(extra.at(cell), &[node], &[deadly]);
        graph.into_proof(None)
    });
}
