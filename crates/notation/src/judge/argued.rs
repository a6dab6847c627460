//! What lines that hold prove between them.

use super::faults;
use super::line::{Fact, Followed, Judge};
use super::statement::Statement;
use crate::draw::{Case, Ground, Plan, reach_of_chains};
use crate::refusal::{Objection, Refusal};
use crate::tree::{Line, Node, Saying};
use lens_grid::{CandidateSet, CellSet};
use lens_messages::msg;
use lens_proof::argument::Stem;
use lens_proof::graph::State;

/// Reasoning whose links all hold.
pub(super) struct Argued {
    /// All that it rules out, whether or not it is still pencilled in.
    pub reach: CandidateSet,
    /// What it is about if the writer does not say.
    pub point: CandidateSet,
    /// What it removes is named among its own nodes.
    pub victims: CandidateSet,
    /// One of these is true.
    pub ends: Vec<Statement>,
    pub is_loop: bool,
    pub plan: Plan,
    /// Its first line, to show when a conclusion is wrong.
    pub shown: Followed,
}

impl Argued {
    fn new(reach: CandidateSet, ends: Vec<Statement>, plan: Plan, shown: Followed) -> Self {
        Self { reach, point: reach, victims: CandidateSet::EMPTY, ends, is_loop: false, plan, shown }
    }
}

fn rivals_of<'a>(facts: impl Iterator<Item = &'a Fact>, state: State) -> CandidateSet {
    facts
        .filter(|fact| fact.state == state)
        .fold(CandidateSet::EMPTY, |all, fact| all | fact.statement.rivals())
}

impl Judge<'_> {
    /// Any false node of a chain, and any true one after it, are not both false.
    pub fn chain(self, line: &Line) -> Result<Argued, Refusal> {
        if line.remembers {
            return self.memory_chain(line);
        }
        let followed = self.follow(line)?;
        let facts = &followed.facts;
        let first = facts.iter().position(|fact| fact.state == State::Off).unwrap_or(facts.len());
        let last = facts.iter().rposition(|fact| fact.state == State::On).map_or(0, |last| last + 1);
        let inner = facts.get(first..last).unwrap_or_default();
        let plan = Plan {
            joints: followed.joints.clone(),
            truths: followed.truths.clone(),
            cases: Vec::new(),
            stem: None,
        };
        let [start, .., end] = inner else {
            return Ok(Argued::new(CandidateSet::EMPTY, Vec::new(), plan, followed));
        };
        let (start, end) = (start.statement.clone(), end.statement.clone());

        let is_loop = inner.len() > 2 && start.fails_without(end.rivals());
        let whole = reach_of_chains(self.position, &followed.joints);
        let point = match is_loop {
            true => whole | (rivals_of(inner.iter(), State::Off) & rivals_of(inner.iter(), State::On)),
            false => whole | (start.rivals() & end.rivals()),
        };
        let (mut reach, mut before) = (point, CandidateSet::EMPTY);
        for fact in inner {
            match fact.state {
                State::Off => before |= fact.statement.rivals(),
                State::On => reach |= before & fact.statement.rivals(),
            }
        }
        // A node outside the strong links is the candidate that the writer means to remove, or an end again.
        let mut victims = CandidateSet::EMPTY;
        for outer in facts[..first].iter().chain(&facts[last..]) {
            if is_loop && [&start, &end].iter().any(|it| it.clauses == outer.statement.clauses) {
                continue;
            }
            if !outer.statement.fails_without(start.rivals() & end.rivals()) {
                let message = msg!(outer_node_stays, node = outer.statement.phrase());
                let refusal = Objection::Conclusion.because(message, outer.statement.cells);
                return Err(followed.with_partial(refusal.at(outer.at)));
            }
            victims |= outer.statement.candidates() & point;
        }
        Ok(Argued { point, victims, is_loop, ..Argued::new(reach, vec![start, end], plan, followed) })
    }

    /// Unless its writer says more, it is about its two ends, and not what its first links remove by themselves.
    fn memory_chain(self, line: &Line) -> Result<Argued, Refusal> {
        let argued = self.cases(std::slice::from_ref(line))?;
        let point = match &argued.ends[..] {
            [end, start] => argued.reach & end.rivals() & start.rivals(),
            _ => argued.point,
        };
        Ok(Argued { point, ..argued })
    }

    /// Supposes a candidate that a whip claims to remove, and follows the whip from there.
    pub fn whip(self, line: &Line, target: CandidateSet) -> Result<Argued, Refusal> {
        let mut line = line.clone();
        line.nodes.insert(0, Node::new(Saying::Any(target), State::On, 0));
        self.cases(&[line])
    }

    /// A supposition that fails is false. Where the suppositions leave no other way, so is all that each
    /// of them rules out.
    pub fn cases(self, lines: &[Line]) -> Result<Argued, Refusal> {
        let mut lines: Vec<Followed> =
            lines.iter().map(|line| self.follow(line)).collect::<Result<_, _>>()?;
        let mut plan = Plan::default();
        let (mut refuted, mut supposed, mut cells) =
            (CandidateSet::EMPTY, CandidateSet::EMPTY, CellSet::EMPTY);
        let (mut common, mut at_ends) = (*self.position.candidates(), *self.position.candidates());
        let mut ends = Vec::new();
        for line in &lines {
            let Some(Fact { statement, state, .. }) = line.facts.first() else { continue };
            let own = statement.simple().unwrap_or_default();
            plan.truths.extend(line.truths.iter().cloned());
            match state {
                State::On => plan.cases.push(Case { supposed: own, truths: line.truths.clone() }),
                // The other way is that it is true.
                State::Off => {
                    refuted |= statement.rivals() & if line.fails { statement.rivals() } else { line.lost }
                }
            }
            if *state == State::On {
                (supposed, cells) = (supposed | own, cells | statement.cells);
                refuted |= if line.fails { own } else { CandidateSet::EMPTY };
            }
            let end = line.facts.iter().rfind(|fact| fact.state == State::On).filter(|_| !line.fails);
            ends.extend(end.map(|end| end.statement.clone()));
            if !line.fails {
                common &= line.lost;
                at_ends &= line.facts.last().map_or(line.lost, |last| match last.state {
                    State::On => last.statement.rivals(),
                    State::Off => last.statement.candidates(),
                });
            }
        }
        if let [line] = &lines[..] {
            plan.joints = line.joints.clone();
            ends.extend(
                line.facts.first().filter(|it| it.state == State::Off).map(|it| it.statement.clone()),
            );
        }
        let is_denied = |line: &Followed| {
            line.facts
                .first()
                .is_some_and(|it| it.state == State::Off && it.statement.fails_without(supposed))
        };
        let choice = match lines.iter().any(is_denied) {
            true => Ok(common),
            false => self.choice(supposed, cells, &mut plan).map(|reach| common & reach),
        };
        let shown = lines.swap_remove(0);
        let (reach, point) = match choice {
            Ok(common) if !ends.is_empty() => (
                refuted | common,
                refuted | if (common & at_ends).is_empty() { common } else { common & at_ends },
            ),
            Err(refusal) if refuted.is_empty() && plan.cases.len() > 1 => {
                let at = lines.iter().filter_map(|line| line.facts.last()).map(|fact| fact.at).max();
                return Err(shown.with_partial(refusal.at(at.unwrap_or(0))));
            }
            _ => (refuted, refuted),
        };
        Ok(Argued { point, ..Argued::new(reach, ends, plan, shown) })
    }

    /// Checks that one of the suppositions has to be true, and returns what cases on them could remove.
    fn choice(
        self,
        supposed: CandidateSet,
        cells: CellSet,
        plan: &mut Plan,
    ) -> Result<CandidateSet, Refusal> {
        let position = self.position;
        let mut link =
            self.strong(CandidateSet::EMPTY, supposed, CandidateSet::EMPTY, cells | self.setting.stem);
        if let Some(fish) = self.setting.fish.filter(|fish| fish.is_balanced()) {
            let stem = Stem::Fins(fish);
            let missed = stem.options(position) - supposed;
            if !missed.is_empty() {
                let message = msg!(missed_fin, cells = missed.cells().compact());
                return Err(Objection::Link.because(message, missed.cells()));
            }
            plan.stem = Some(stem);
            return Ok(stem.reach(position));
        }
        // Two digits of an almost locked set are a choice too.
        link.lost = supposed;
        let Some(truths) = link.grounds() else { return Err(faults::no_choice(&link)) };
        plan.stem = match &truths[..] {
            [truth] => match &truth.ground {
                Ground::Member(member) => Some(Stem::Member(*member)),
                Ground::Guardians(deadly) => Some(Stem::Guardians(**deadly)),
                Ground::Set(_) | Ground::Lock(_) => None,
            },
            _ => None,
        };
        plan.truths.extend(truths);
        Ok(*position.candidates())
    }
}
