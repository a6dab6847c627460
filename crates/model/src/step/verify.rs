//! Checks a deduction that came from outside before it is applied, told or drawn.

use super::Deduction;
use super::refute::{Clause, Refuter, TooLarge};
use crate::graph::{Because, Graph, Link, LinkKind, SetRole, Strike, Table};
use crate::{CandidateSet, CellSet, Error, Member, Position, Technique};

/// No list in a step may be longer. It is the most that the stored form can count.
const MOST_PARTS: usize = 4095;
/// Twice what any technique needs. Drawing a link compares every pair of its ends' candidates.
const LARGEST_NODE: usize = 18;
const LONGEST_LABEL: usize = 15;
const MOST_TABLE_CELLS: usize = 7;

type Verdict = Result<(), Error>;

fn demand(holds: bool, fault: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(Error::bad_step(fault())) }
}

impl From<TooLarge> for Error {
    fn from(_: TooLarge) -> Self {
        Self::bad_step("its proof is too large to follow")
    }
}

impl Deduction {
    /// Succeeds if the step holds in `position` and concludes something. It takes bounded time.
    pub fn verify(&self, position: &Position) -> Verdict {
        demand(!self.conclusions().is_empty(), || "it places nothing and removes nothing".into())?;
        self.verify_partial(position)
    }

    /// Like [`Self::verify`], but accepts a graph that has not reached a conclusion.
    pub fn verify_partial(&self, position: &Position) -> Verdict {
        self.check_references()?;
        self.check_presence(position)?;
        let mut verifier = Verifier::new(position, &self.graph);
        let premises = verifier.premises()?;
        if let Some(table) = &self.table {
            verifier.check_table(table)?;
        }
        if self.technique.assumes_uniqueness() || self.technique == Technique::Guess {
            return self.check_against_solution(position);
        }
        let none = CandidateSet::EMPTY;
        for target in self.eliminations.iter() {
            let proven = verifier.refuter.impossible(&premises, target.into(), none)?;
            demand(proven, || format!("its graph does not rule out {target}"))?;
        }
        for target in self.placements.iter() {
            let proven = verifier.refuter.impossible(&premises, none, target.into())?;
            demand(proven, || format!("its graph does not force {target}"))?;
        }
        Ok(())
    }

    /// After this, every index in the step is safe to follow.
    fn check_references(&self) -> Verdict {
        let Graph { nodes, links, sets, causes } = &self.graph;
        let rows = self.table.as_ref().map_or(&[][..], |table| &table.rows);
        let members: usize = sets.iter().map(|set| set.members.len()).sum();
        let cited: usize =
            causes.iter().map(|cause| cause.nodes.len().max(cause.sets.len())).max().unwrap_or(0);
        let sizes = [nodes.len(), links.len(), sets.len(), causes.len(), rows.len(), members, cited];
        demand(sizes.iter().all(|&size| size <= MOST_PARTS), || "it is too large".into())?;
        demand(sets.iter().all(|set| set.label.len() <= LONGEST_LABEL), || {
            "a set's label is too long".into()
        })?;
        demand(nodes.iter().all(|node| !node.candidates.is_empty()), || "a node is empty".into())?;
        demand(nodes.iter().all(|node| node.candidates.len() <= LARGEST_NODE), || {
            "a node is too large".into()
        })?;
        demand(sets.iter().all(|set| !set.members.is_empty()), || "a set is empty".into())?;
        for (index, link) in links.iter().enumerate() {
            let joins = link.from != link.to && link.from.max(link.to) < nodes.len();
            demand(joins, || format!("link {index} does not join two nodes"))?;
            let grounded = match link.because {
                Some(Because::Set(set)) => set < sets.len(),
                Some(Because::Member(_)) => true,
                None => link.kind != LinkKind::Strong,
            };
            demand(grounded, || format!("link {index} does not say why it holds"))?;
        }
        let targets = self.conclusions().targets();
        for cause in causes {
            let known =
                cause.nodes.iter().all(|&i| i < nodes.len()) && cause.sets.iter().all(|&i| i < sets.len());
            demand(known && targets.contains(cause.target), || {
                format!("the cause of {} is damaged", cause.target)
            })?;
        }
        let width = self.table.as_ref().map_or(1, |table| table.cells.len());
        let whole = rows.iter().all(|row| {
            row.digits.len() == width && !matches!(row.struck, Some(Strike::Set(set)) if set >= sets.len())
        });
        demand(whole && (1..=MOST_TABLE_CELLS).contains(&width), || "its table is damaged".into())
    }

    fn check_presence(&self, position: &Position) -> Verdict {
        let mut named = self.conclusions().targets();
        self.graph.nodes.iter().for_each(|node| named |= node.candidates);
        if let Some(table) = &self.table {
            table.rows.iter().for_each(|row| named |= table.candidates(row));
        }
        if let Some(missing) = (named - *position.candidates()).iter().next() {
            let fault = format!("{} has no pencil mark {} in this position", missing.cell, missing.digit);
            return Err(Error::bad_step(fault).with_cells(missing.cell.into()));
        }
        let proving =
            self.graph.sets.iter().filter(|set| !matches!(set.role, SetRole::Cover | SetRole::Deadly));
        for &member in proving.flat_map(|set| &set.members) {
            demand(!position.options(member).is_empty(), || format!("{member} is already solved"))?;
        }
        Ok(())
    }

    fn check_against_solution(&self, position: &Position) -> Verdict {
        let clues = match self.technique {
            Technique::Guess => position.clone(),
            Technique::AvoidableRectangle => position.keeping(position.givens()),
            _ => position.keeping(CellSet::ALL),
        };
        let solution = clues.solutions().unique();
        let solution =
            solution.ok_or_else(|| Error::bad_step("it needs a puzzle with exactly one solution"))?;
        let wrong = (self.eliminations & solution) | (self.placements - solution);
        demand(wrong.is_empty(), || "it contradicts the solution".into())
            .map_err(|e| e.with_cells(wrong.cells()))
    }
}

struct Verifier<'a> {
    position: &'a Position,
    graph: &'a Graph,
    /// What each set asserts; nothing for a set that is only shown.
    sets: Vec<Vec<Clause>>,
    refuter: Refuter,
}

impl<'a> Verifier<'a> {
    fn new(position: &'a Position, graph: &'a Graph) -> Self {
        let clause = |&member: &Member| position.options(member).iter().collect();
        let sets = graph.sets.iter().map(|set| match set.role {
            SetRole::Cover | SetRole::Deadly => Vec::new(),
            _ => set.members.iter().map(clause).collect(),
        });
        Self { position, graph, sets: sets.collect(), refuter: Refuter::new() }
    }

    /// Checks every link, and returns all that the graph asserts.
    fn premises(&mut self) -> Result<Vec<Clause>, Error> {
        let mut premises = self.sets.concat();
        for (index, link) in self.graph.links.iter().enumerate() {
            let ends = self.ends(link);
            let holds = match link.kind {
                LinkKind::Weak => self.is_weak(link)?,
                LinkKind::Strong | LinkKind::Forced => {
                    premises.push(ends.iter().collect());
                    self.one_is_true(ends, link.because)?
                }
            };
            demand(holds, || format!("link {index} does not hold in this position"))
                .map_err(|error| error.with_cells(ends.cells()))?;
        }
        let mut distinct: Vec<Clause> = Vec::new();
        for premise in premises {
            if !distinct.contains(&premise) {
                distinct.push(premise);
            }
        }
        Ok(distinct)
    }

    /// The candidates of a link's nodes; for a forced link, with those of its siblings.
    fn ends(&self, link: &Link) -> CandidateSet {
        let candidates = |node: usize| self.graph.nodes[node].candidates;
        let own = candidates(link.from) | candidates(link.to);
        if link.kind != LinkKind::Forced {
            return own;
        }
        let siblings = self.graph.links.iter().filter(|other| other.kind == link.kind && other.to == link.to);
        siblings.fold(own, |all, sibling| all | candidates(sibling.from))
    }

    fn one_is_true(&mut self, ends: CandidateSet, because: Option<Because>) -> Result<bool, TooLarge> {
        let covered = |member: Member| {
            let options = self.position.options(member);
            !options.is_empty() && options.is_subset(&ends)
        };
        match because {
            Some(Because::Member(member)) => Ok(covered(member)),
            Some(Because::Set(set)) => self.refuter.impossible(&self.sets[set], CandidateSet::EMPTY, ends),
            None => Ok(ends.iter().flat_map(|candidate| candidate.members()).any(covered)
                || self.breaks_a_set(CandidateSet::EMPTY, ends)?),
        }
    }

    fn is_weak(&mut self, link: &Link) -> Result<bool, TooLarge> {
        let [from, to] = [link.from, link.to].map(|node| self.graph.nodes[node].candidates);
        for a in from.iter() {
            for b in (to - a.rivals()).iter() {
                if a == b || !self.breaks_a_set(CandidateSet::from_iter([a, b]), CandidateSet::EMPTY)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn breaks_a_set(&mut self, on: CandidateSet, off: CandidateSet) -> Result<bool, TooLarge> {
        for set in &self.sets {
            if self.refuter.impossible(set, on, off)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn check_table(&mut self, table: &Table) -> Verdict {
        for (index, row) in table.rows.iter().enumerate() {
            let clauses = match row.struck {
                None => continue,
                Some(Strike::Repeat) => &[][..],
                Some(Strike::Set(set)) => &self.sets[set],
            };
            let struck = self.refuter.impossible(clauses, table.candidates(row), CandidateSet::EMPTY)?;
            demand(struck, || format!("row {index} of its table is struck without reason"))?;
        }
        Ok(())
    }
}
