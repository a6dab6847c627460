//! Follows one written line across the board, a node at a time.

use super::faults;
use super::statement::{Sense, Statement, as_group};
use super::strong::{Strong, hidden_sets};
use crate::draw::{Ground, Joint, Truth, so_far};
use crate::refusal::{Objection, Refusal};
use crate::tree::{Lack, Line, Node, Saying, Setting};
use lens_grid::{CandidateSet, CellSet, DigitSet, Member, Position};
use lens_messages::msg;
use lens_proof::argument::{Reason, StrongLink};
use lens_proof::graph::{LinkKind, State};

/// The board, and how a move's nodes are to be taken.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub position: &'a Position,
    pub setting: &'a Setting,
    pub sense: Sense,
}

pub(super) struct Fact {
    pub statement: Statement,
    pub state: State,
    pub at: usize,
}

/// A line whose links all hold.
#[derive(Default)]
pub(super) struct Followed {
    pub facts: Vec<Fact>,
    /// One for each strong link.
    pub joints: Vec<Joint>,
    /// All that its links rest on.
    pub truths: Vec<Truth>,
    /// All that it shows to be false, given its first node.
    pub lost: CandidateSet,
    /// Its first node leads to a contradiction.
    pub fails: bool,
}

impl Judge<'_> {
    pub fn follow(self, line: &Line) -> Result<Followed, Refusal> {
        self.follow_given(line, CandidateSet::EMPTY)
    }

    /// `given` is false throughout, as the node before a bracket is for the chain inside it.
    fn follow_given(self, line: &Line, given: CandidateSet) -> Result<Followed, Refusal> {
        let mut follower =
            Follower { judge: self, line, given, followed: Followed { lost: given, ..Followed::default() } };
        let outcome =
            (0..line.nodes.len()).try_for_each(|index| follower.reach(index)).and_then(|()| follower.close());
        match outcome {
            Ok(()) => Ok(follower.followed),
            Err(refusal) => Err(follower.followed.with_partial(refusal)),
        }
    }

    pub fn strong(
        &self,
        from: CandidateSet,
        to: CandidateSet,
        lost: CandidateSet,
        cells: CellSet,
    ) -> Strong<'_> {
        Strong { position: self.position, setting: self.setting, from, to, lost, cells, is_partial: false }
    }

    fn statement(self, node: &Node) -> Result<Statement, Refusal> {
        let Saying::Chain(inner) = &node.saying else {
            return Statement::of(self.position, node, self.sense);
        };
        match &inner.nodes[..] {
            [first, .., last] if (first.state, last.state) == (State::Off, State::On) => {
                Ok(self.statement(first)?.or(&self.statement(last)?))
            }
            _ => {
                let message = msg!(weak_ended_brackets);
                Err(Objection::Unreadable.because(message, CellSet::EMPTY).at(node.at))
            }
        }
    }
}

impl Followed {
    /// The refusal, with as much of the line as can be drawn.
    pub fn with_partial(&self, refusal: Refusal) -> Refusal {
        let simple = |fact: Option<&Fact>, state| fact.filter(|it| it.state == state)?.statement.simple();
        let graph = so_far(
            simple(self.facts.first(), State::On),
            &self.joints,
            simple(self.facts.last(), State::Off),
        );
        Refusal { held: Some(Box::new(graph)), ..refusal }
    }
}

struct Follower<'a> {
    judge: Judge<'a>,
    line: &'a Line,
    given: CandidateSet,
    followed: Followed,
}

impl Follower<'_> {
    /// What a link may take to be false beside its own ends.
    fn remembered(&self) -> CandidateSet {
        if self.line.remembers { self.followed.lost } else { self.given }
    }

    fn reach(&mut self, index: usize) -> Result<(), Refusal> {
        let node = &self.line.nodes[index];
        if let Saying::Clash(lack) = node.saying {
            return self.clash(lack).map_err(|refusal| refusal.at(node.at));
        }
        let statement = self.judge.statement(node)?;
        if let Some(previous) = index.checked_sub(1).map(|before| &self.line.nodes[before]) {
            let link = match node.state {
                State::Off => self.exclude(&statement, node.sign),
                State::On => self.force(previous, node, &statement),
            };
            if link.is_err() && self.is_refutation(index, &statement) && self.clash(Lack::Unsaid).is_ok() {
                return Ok(());
            }
            link.map_err(|refusal| self.placed(refusal, [previous, node]))?;
        }
        let Followed { facts, lost, fails, .. } = &mut self.followed;
        *lost |= match node.state {
            State::On => statement.rivals(),
            State::Off => statement.simple().unwrap_or_default(),
        };
        facts.push(Fact { statement, state: node.state, at: node.at });
        *fails |= facts.iter().any(|fact| fact.state == State::On && fact.statement.fails_without(*lost));
        Ok(())
    }

    /// Whether an implication's last node says just what follows if its first is false.
    fn is_refutation(&self, index: usize, statement: &Statement) -> bool {
        let supposed = self.followed.facts.first().filter(|it| it.state == State::On);
        let (Some(supposed), Some(said)) =
            (supposed.and_then(|it| it.statement.simple()), statement.simple())
        else {
            return false;
        };
        let is_all_that_is_left = |member: Member| self.judge.position.options(member) - supposed == said;
        let follows = match self.line.nodes[index].state {
            State::Off => said.is_subset(&supposed),
            State::On => said.iter().flat_map(|it| it.members()).any(is_all_that_is_left),
        };
        self.line.remembers && index + 1 == self.line.nodes.len() && follows
    }

    /// A link beside a node whose meaning is in doubt is not called false.
    fn placed(&self, refusal: Refusal, ends: [&Node; 2]) -> Refusal {
        let is_doubtful = |node: &&Node| {
            let is_crowded =
                matches!(&node.saying, Saying::Digits(digits, cells) if digits.len() > cells.len());
            let has_no_use =
                !matches!(self.judge.sense, Sense::Each(_)) && self.judge.setting.deadly.is_empty();
            node.is_unfamiliar || (is_crowded && !node.is_half && has_no_use && !self.line.remembers)
        };
        let Some(node) = ends.into_iter().find(is_doubtful) else {
            let at = refusal.at.max(ends[1].at);
            return refusal.at(at);
        };
        let named = node.saying.named();
        let written = format!("({}){}", named.digits(), named.cells());
        let message = match node.is_unfamiliar {
            true => msg!(unknown_label, written),
            false => msg!(digits_without_set, written),
        };
        Objection::Unreadable.because(message, named.cells()).at(node.at)
    }

    fn exclude(&self, statement: &Statement, sign: Option<LinkKind>) -> Result<(), Refusal> {
        let Some(previous) = self.followed.facts.last() else { return Ok(()) };
        let (from, remembered) = (&previous.statement, self.remembered());
        let is_direct = previous.state == State::On
            && (statement.fails_without(from.rivals() | remembered)
                || from.fails_without(statement.rivals()));
        if !is_direct && !statement.fails_without(remembered) {
            return Err(match self.line.remembers && sign.is_none() {
                true => faults::not_ruled_out(statement.candidates() - remembered),
                false => faults::not_weak(from, statement),
            });
        }
        // A link that serves as a weak one may be written `=` only if it is strong as well.
        if sign == Some(LinkKind::Strong) {
            self.grounds(from, statement, self.given)
                .map_err(|refusal| refusal.adding(msg!(weak_would_do)))?;
        }
        Ok(())
    }

    fn force(&mut self, previous: &Node, node: &Node, statement: &Statement) -> Result<(), Refusal> {
        let Some(from) = self.followed.facts.last().map(|fact| fact.statement.clone()) else { return Ok(()) };
        if node.sign == Some(LinkKind::Weak) {
            return Err(faults::two_weak_links(&from));
        }
        let is_known = |fact: &Fact| fact.state == State::On && fact.statement.clauses == statement.clauses;
        let is_implied = self.line.remembers && node.sign.is_none();
        let truths = match (&previous.saying, &node.saying) {
            (Saying::Chain(inner), _) => self.inside(inner, statement)?,
            (_, Saying::Chain(inner)) => self.inside(inner, &from)?,
            _ if is_implied && self.followed.facts.iter().any(is_known) => return Ok(()),
            _ if is_implied => {
                let nothing = Statement { clauses: vec![CandidateSet::EMPTY], cells: CellSet::EMPTY };
                // What was just ruled out is the likeliest reason, and the one to draw.
                let direct =
                    self.grounds(&from, statement, self.given).ok().filter(|_| previous.state == State::Off);
                direct.map_or_else(|| self.grounds(&nothing, statement, self.remembered()), Ok)?
            }
            _ => self.grounds(&from, statement, self.remembered())?,
        };
        let is_nested = [previous, node].iter().any(|it| matches!(it.saying, Saying::Chain(_)));
        self.followed.joints.push(Joint {
            links: truths.iter().filter(|_| !is_nested).flat_map(plain_links).collect(),
            hidden: hidden_sets(self.judge.setting, [&from, statement]),
        });
        self.followed.truths.extend(truths);
        Ok(())
    }

    /// A chain in brackets has to hold whenever the node beside it is false.
    fn inside(&self, inner: &Line, outer: &Statement) -> Result<Vec<Truth>, Refusal> {
        let mut truths = Vec::new();
        for &clause in &outer.clauses {
            truths.extend(self.judge.follow_given(inner, clause | self.remembered())?.truths);
        }
        Ok(truths)
    }

    /// Both statements are false if any clause of each is, so every such pair needs a reason.
    fn grounds(&self, from: &Statement, to: &Statement, lost: CandidateSet) -> Result<Vec<Truth>, Refusal> {
        let is_partial = from.clauses.len() * to.clauses.len() > 1;
        let mut truths = Vec::new();
        for &own in &from.clauses {
            for &other in &to.clauses {
                let link =
                    Strong { is_partial, ..self.judge.strong(own, other, lost, from.cells | to.cells) };
                let turned = || {
                    Strong { from: other, to: own, ..link }
                        .grounds()
                        .filter(|_| is_partial && !own.is_empty())
                };
                truths.extend(link.grounds().or_else(turned).ok_or_else(|| faults::not_strong(&link))?);
            }
        }
        Ok(truths)
    }

    fn clash(&mut self, lack: Lack) -> Result<(), Refusal> {
        let (position, lost) = (self.judge.position, self.followed.lost);
        let is_empty = |member: &Member| {
            let options = position.options(*member);
            !options.is_empty() && options.is_subset(&lost)
        };
        let of_member = |member: Member| vec![Truth::of_member(position, member)];
        let nothing = || {
            let message = msg!(no_contradiction);
            Objection::Link.because(message, CellSet::EMPTY)
        };
        let truths = match lack {
            Lack::Member(member) if is_empty(&member) => of_member(member),
            Lack::Member(member) if !position.options(member).is_empty() => {
                let (fault, cells) = faults::what_is_left(member, position.options(member) - lost);
                return Err(Objection::Link.because(msg!(option_survives, fault), cells));
            }
            Lack::Member(_) => return Err(nothing()),
            Lack::Guardians => {
                super::guardians::guarded(position, self.judge.setting, lost, lost).ok_or_else(nothing)?
            }
            Lack::Digits(cells) => {
                let gone = position.marks_in(cells) - (position.select(DigitSet::ALL, cells) - lost).digits();
                let last = gone.first().map(|digit| position.group(digit, cells)).ok_or_else(nothing)?;
                self.judge
                    .strong(CandidateSet::EMPTY, last.into(), lost, cells)
                    .in_cells()
                    .ok_or_else(nothing)?
            }
            Lack::Unsaid if self.followed.fails => Vec::new(),
            Lack::Unsaid => of_member(Member::all().find(is_empty).ok_or_else(nothing)?),
        };
        self.followed.truths.extend(truths);
        self.followed.fails = true;
        Ok(())
    }

    /// A line that says that it is a loop needs a link from its end to its start.
    fn close(&mut self) -> Result<(), Refusal> {
        let (Some(sign), [first, .., last]) = (self.line.closing, &self.followed.facts[..]) else {
            return Ok(());
        };
        let is_open = (first.state, last.state) == (State::Off, State::On);
        if is_open { self.exclude(&first.statement, Some(sign)).map_err(|it| it.at(last.at)) } else { Ok(()) }
    }
}

/// The truth as a link of a plain chain. Where both ends name a box's corner, either may keep it.
fn plain_links(truth: &Truth) -> Vec<StrongLink> {
    let reason = match truth.ground {
        Ground::Member(member) => Reason::Member(member),
        Ground::Set(cells) => Reason::Set(cells),
        Ground::Guardians(_) | Ground::Lock(_) => return Vec::new(),
    };
    let link = |to: CandidateSet| {
        Some(StrongLink { from: as_group(truth.options - to)?, to: as_group(to)?, reason })
    };
    let without_corner =
        (truth.written != truth.written - truth.shared).then(|| truth.written - truth.shared);
    [Some(truth.written), without_corner].into_iter().flatten().filter_map(link).collect()
}
